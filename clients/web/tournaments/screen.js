/** One tournament, for its organiser, its entrants and those who are invited. */

import { h, icon, refill } from "../dom.js";
import { followMyGames } from "../feed.js";
import { someoneNewButton, takeName } from "../guest-name.js";
import {
  CODE_LINK,
  absolute,
  accountLink,
  classroomLink,
  gameLink,
  tournamentLink,
} from "../links.js";
import { titleNews } from "../my-games.js";
import { allLexicons, allRules, checkStill, client, currentPlayer } from "../session.js";
import { attempt, card, confirmed, copyField, form, nameField, termList } from "../widgets.js";
import { counted } from "../wording.js";
import { results } from "./results.js";
import { noteWithdrawal, withdrawals } from "./withdrawals.js";
import { entrantName, hasResults, progress, terms, withHalves } from "./wording.js";

/** @import { Pairing, Player, Standing, Tournament } from "../../client/index.js" */

/** @typedef {{ player: Player, invite: string | null, refresh: () => Promise<void>, reload: () => void }} Viewer */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {import("../main.js").Visit} visit */
export async function tournamentScreen(visit) {
  const [player, all, lexicons] = await Promise.all([currentPlayer(), allRules(), allLexicons()]);
  const [heading, lead] = [h("h1"), h("p", { class: "lead", role: "status" })];
  const [yours, organising, about] = [
    h("div", { class: "fields" }),
    h("div", { class: "fields" }),
    h("div", { class: "fields" }),
  ];
  const [yourCard, organiserCard] = [card("Your part", yours), card("Organising", organising)];
  const aboutCard = card("About it", about);
  const [left, right] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  /** @type {Viewer} */
  const viewer = {
    player,
    invite: visit.query.get("invite"),
    refresh: () => refresh(),
    reload: visit.reload,
  };
  let news = "";
  const showTitle = () => (document.title = `${news}${heading.textContent} · Word Net`);

  /** @type {(tournament: Tournament, latest: Pairing[]) => void} */
  const draw = (tournament, latest) => {
    refill(heading, h("bdi", {}, tournament.name));
    refill(lead, progress(tournament));
    refill(yours, yourPart(tournament, latest, viewer));
    refill(organising, isRunBy(tournament, player) && controls(tournament, viewer));
    refill(about, termList(terms(tournament, all, lexicons)), links(tournament));
    yourCard.hidden = !yours.hasChildNodes();
    organiserCard.hidden = !organising.hasChildNodes();
    // Someone who is deciding whether to enter wants the terms first. Later the results matter more.
    const column = tournament.round ? right : left;
    if (!column.contains(aboutCard)) column.append(aboutCard);
    showTitle();
  };
  const { standings, pairings, offline, refresh } = results(visit, draw, {
    you: player,
    key: withdrawals(player)[visit.id],
    beside: (standing, tournament) => removeButton(standing, tournament, viewer),
  });
  left.append(yourCard, organiserCard, pairings);
  right.append(standings);
  await refresh();

  await followMyGames(visit.signal, (now) => {
    news = titleNews(now);
    showTitle();
  });

  return h(
    "div",
    { class: "page tournament" },
    heading,
    lead,
    offline,
    h("div", { class: "columns" }, left, right),
  );
}

/** @type {(tournament: Tournament, player: Player) => boolean} */
const isRunBy = ({ organiser, status }, { id }) =>
  organiser.id === id && (status === "waiting" || status === "active");

/**
 * @param {Tournament} tournament
 * @param {Pairing[]} latest
 * @param {Viewer} viewer
 */
function yourPart(tournament, latest, viewer) {
  const { id, status, standings, round, rounds } = tournament;
  const { player, refresh, reload } = viewer;
  if (tournament.removed) return h("p", {}, "The organiser has removed you from this tournament.");
  const own = standings.find(({ player_id }) => player_id === player.id);
  if (!own)
    return status === "waiting"
      ? entry(tournament, viewer)
      : status === "active" &&
          !isRunBy(tournament, player) &&
          h("p", {}, "It has begun, so entry is closed. Tap a score to watch its game.");
  if (own.withdrawn) return h("p", {}, "You are no longer in this tournament.");
  if (status === "cancelled") return null;
  if (status === "finished") {
    if (!hasResults(tournament)) return null;
    return h(
      "p",
      {},
      `You came in place ${own.rank} of ${standings.length}, with ${withHalves(own.points)} ${own.points === 1 ? "point" : "points"}.`,
    );
  }

  const pairing = latest.find(({ players }) => players.includes(player.id));
  const game = pairing?.games.find(({ status }) => status === "active");
  const rival = standings.find(
    ({ player_id }) => player_id !== player.id && pairing?.players.includes(player_id),
  );
  const stay =
    round === rounds ? "" : " Keep Word Net open, and your next game will open by itself.";
  let text = `${rival ? "You have played this round." : "You have a bye this round."}${stay}`;
  if (status === "waiting")
    text = `You are entered as ${entrantName(own, tournament)}. Keep Word Net open, and your first game will open by itself.`;
  if (game && rival) text = `Your game with ${entrantName(rival, tournament)} is running.`;
  const withdraw = attempt(async () => {
    const loss =
      status === "waiting"
        ? "You can enter again until it starts."
        : "A running game will be resigned, and you cannot come back.";
    if (!(await confirmed("Withdraw?", loss, "Withdraw", { danger: true }))) return;
    await client.leaveTournament(id);
    if (status === "waiting") noteWithdrawal(player, id, tournament.watch_key);
    await refresh();
  });
  return [
    h("p", {}, text),
    h(
      "p",
      { class: "buttons" },
      game &&
        h(
          "a",
          { class: "button primary", href: gameLink(game.id), "data-key": "play" },
          "Go to your game",
        ),
      h("button", { "data-key": "withdraw", onclick: withdraw }, "Withdraw"),
      status === "waiting" && player.kind === "guest" && someoneNewButton(player, reload),
    ),
  ];
}

/**
 * @param {Tournament} tournament
 * @param {Viewer} viewer
 */
function entry(tournament, { player, invite, refresh }) {
  const guest = player.kind === "guest";
  const code = tournament.invite ?? invite;
  if (tournament.entry === "invite" && !code && !withdrawals(player)[tournament.id])
    return h("p", {}, "To enter, ask the organiser for the link.");
  if (guest && tournament.game.rated) {
    return h("a", { class: "button primary", href: accountLink() }, "Sign in to enter");
  }
  /** @param {Record<string, string>} values */
  const enter = async ({ name }) => {
    await (name ? takeName(player, name) : checkStill(player));
    await client.joinTournament(tournament.id, { invite: code });
    await refresh();
  };
  const text = isRunBy(tournament, player)
    ? "You need not play, but you may."
    : "Games start by themselves once it begins, so stay close by.";
  return form("Enter the tournament", enter, h("p", {}, text), guest && nameField(player.name));
}

/**
 * @param {Tournament} tournament
 * @param {Viewer} viewer
 */
function controls({ id, invite, code, status, entrants }, { refresh }) {
  const start = attempt(async () => {
    // The buttons are not redrawn for each entrant, so the count may be newer than they are.
    const text = `${counted((await client.getTournament(id)).entrants, "player")} will be paired, and the clocks will start. Nobody can enter after this.`;
    if (!(await confirmed("Start now?", text, "Start"))) return;
    await client.startTournament(id);
    await refresh();
  });
  const cancel = attempt(async () => {
    const text = "Running games are cancelled too, unless they are rated. This cannot be undone.";
    if (!(await confirmed("Call the tournament off?", text, "Call it off", { danger: true })))
      return;
    await client.cancelTournament(id);
    await refresh();
  });
  const waiting = status === "waiting";
  return [
    waiting && h("p", {}, "Send this link to the players. It can start once two have entered."),
    waiting && copyField("Link for entering", absolute(tournamentLink(id, invite))),
    code &&
      h(
        "p",
        {},
        "Or they can type the code ",
        h("strong", {}, code),
        ` at ${absolute(CODE_LINK)}. The classroom screen shows it, with a QR code.`,
      ),
    waiting &&
      LOOPBACK.includes(location.hostname) &&
      h(
        "p",
        { class: "quiet small" },
        "This address works only on this computer. For other devices, open Word Net by its address on the network.",
      ),
    h(
      "p",
      { class: "buttons" },
      waiting &&
        h(
          "button",
          { class: "primary", disabled: entrants < 2, "data-key": "start", onclick: start },
          "Start",
        ),
      h("button", { "data-key": "cancel", onclick: cancel }, "Call it off"),
    ),
  ];
}

/**
 * @param {Standing} standing
 * @param {Tournament} tournament
 * @param {Viewer} viewer
 */
function removeButton(standing, tournament, { player, refresh }) {
  const { player_id, withdrawn } = standing;
  if (!isRunBy(tournament, player) || withdrawn || player_id === player.id) return null;
  const name = entrantName(standing, tournament);
  const onclick = attempt(async () => {
    const text = "They will lose a running game, and cannot enter again.";
    if (!(await confirmed(`Remove ${name}?`, text, "Remove", { danger: true }))) return;
    await client.removeEntrant(tournament.id, player_id);
    await refresh();
  });
  return h(
    "button",
    { class: "remove", "aria-label": `Remove ${name}`, "data-key": player_id, onclick },
    icon("close"),
  );
}

/** @param {Tournament} tournament */
function links(tournament) {
  const { id, watch_key: key } = tournament;
  const spreadsheet = `v1/tournaments/${id}/standings.csv?${new URLSearchParams({ key })}`;
  return h(
    "p",
    { class: "buttons" },
    h(
      "a",
      { class: "button", href: classroomLink(tournament), target: "_blank" },
      "Classroom screen",
    ),
    h("a", { class: "button", href: spreadsheet, download: "standings.csv" }, "Spreadsheet"),
  );
}
