/** A tournament in large type, for a shared screen. Its link has the key, so nobody signs in. */

import { h, refill } from "../dom.js";
import { CODE_LINK, absolute, tournamentLink } from "../links.js";
import { card } from "../widgets.js";
import { counted } from "../wording.js";
import { linesPerPairing } from "./pairings.js";
import { qrCode } from "./qr.js";
import { results } from "./results.js";
import { progress } from "./wording.js";

/** @import { Tournament } from "../../client/index.js" */

const MOST_ROWS = 16;

/** @param {import("../main.js").Visit} visit */
export async function classroomScreen(visit) {
  const [header, ways] = [h("header"), h("div", { class: "ways" })];
  const entering = card("How to enter", ways);
  const element = h("div", { class: "page classroom" });
  /** @param {Tournament} tournament */
  const draw = (tournament) => {
    const { name, status, entrants } = tournament;
    const count = status === "waiting" && `${counted(entrants, "player")} so far. `;
    refill(header, h("h1", {}, h("bdi", {}, name)), h("p", {}, count, progress(tournament)));
    refill(ways, status === "waiting" && waysToEnter(tournament, visit.query));
    entering.hidden = !ways.hasChildNodes();
    const [isSplit, pairs] = [entrants > MOST_ROWS, Math.ceil(entrants / 2)];
    element.classList.toggle("split", isSplit);
    element.classList.toggle("finished", status === "finished");
    element.style.setProperty("--standings", String(isSplit ? pairs : entrants));
    element.style.setProperty("--pairings", String(pairs * linesPerPairing(tournament, MOST_ROWS)));
    document.title = `${name} · Word Net`;
  };
  const { standings, pairings, offline, refresh } = results(visit, draw, { mostRows: MOST_ROWS });
  await refresh();
  element.append(header, offline, h("div", { class: "columns" }, entering, standings, pairings));
  return element;
}

/**
 * @param {Tournament} tournament
 * @param {URLSearchParams} query
 */
function waysToEnter(tournament, query) {
  const invite = tournament.invite ?? query.get("invite");
  if (tournament.entry === "invite" && !invite) return null;
  const link = absolute(tournamentLink(tournament.id, invite));
  const code = tournament.code ?? query.get("code");
  const address = absolute(CODE_LINK).replace(/^https?:\/\//, "");
  return [
    qrCode(link),
    code && [
      h("p", {}, "Scan that, or go to ", h("strong", {}, address), " and type"),
      h("p", { class: "code" }, code),
    ],
    h("a", { class: "small", href: link }, link),
  ];
}
