/** Where an invitation leads. It waits for a tap, since joining may start the clock. */

import { ApiError } from "../../client/index.js";
import { h } from "../dom.js";
import { takeName } from "../guest-name.js";
import { listName } from "../languages.js";
import { accountLink, gameLink } from "../links.js";
import { firstItems } from "../lists.js";
import { allLexicons, allRules, checkStill, client, currentPlayer } from "../session.js";
import { attempt, form, nameField, termList } from "../widgets.js";
import { counted, houseRules, mark, rulesName, timeAllowed } from "../wording.js";
import { lobbyRow } from "./game-lists.js";
import { openQuickGame } from "./quick-game.js";

/** @import { Lexicon, Player, Rules, Schemas } from "../../client/index.js" */

/** @typedef {Schemas["Invitation"]} Invitation */

const OTHER_GAMES = 3;

/** @type {Record<string, string | undefined>} */
const TOO_LATE = {
  active: "Every seat is taken, and the game has begun.",
  finished: "This game is over.",
  cancelled: "This game was cancelled.",
};

/** @param {import("../main.js").Visit} visit */
export async function joinScreen({ id, query, signal, reload }) {
  const invite = query.get("invite");
  const [player, all, lexicons] = await Promise.all([currentPlayer(), allRules(), allLexicons()]);
  const [own, invitation] = await Promise.all([
    unlessMissing(client.getGame(id, { background: true }, { signal })),
    unlessMissing(client.getInvitation(id, { invite }, { signal })),
  ]);
  // People come back to their game by the link that they were sent.
  if (own) {
    location.replace(gameLink(id));
    return h("p", { class: "loading" }, "Loading…");
  }
  if (!invitation) {
    const text = invite
      ? "It may have begun or been cancelled. If not, check that the link is whole."
      : "Someone else took the last seat, or the game was cancelled.";
    return page(
      "We can’t find a seat in that game",
      noSeat(text, player),
      !invite && (await otherGames(player, all, lexicons)),
    );
  }

  /** @param {Record<string, string>} values */
  const join = async ({ name }) => {
    await (name ? takeName(player, name) : checkStill(player));
    try {
      await client.joinGame(id, { invite });
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) return reload();
      throw error;
    }
    location.replace(gameLink(id));
  };
  const tooLate = TOO_LATE[invitation.status];
  const host = h("bdi", {}, invitation.host);
  return page(
    tooLate || !invite ? [host, "’s game"] : [host, " invites you to play"],
    terms(invitation, all, lexicons),
    tooLate ? noSeat(tooLate, player) : seatForm(invitation, player, join),
  );
}

/**
 * @template T
 * @param {Promise<T>} request
 */
function unlessMissing(request) {
  return request.catch((error) => {
    if (error instanceof ApiError && error.code === "not_found") return null;
    throw error;
  });
}

/** @type {(title: import("../dom.js").Child, ...contents: import("../dom.js").Child[]) => HTMLElement} */
const page = (title, ...contents) =>
  h(
    "section",
    { class: "page narrow" },
    h("h1", {}, title),
    h("div", { class: "card" }, ...contents),
  );

/**
 * @param {Invitation} invitation
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 */
function terms({ host, host_id, host_username, rules, lexicon, options }, all, lexicons) {
  const { opponents, forfeit_after, word_check, hints, rated } = options;
  // Among more than two, which seat a newcomer will get is not known yet.
  const party = { seats: [{ name: host }], you: opponents.length === 1 ? 1 : null };
  return termList({
    From:
      mark({ player_id: host_id, username: host_username }) + (host_username ? "" : ", a guest"),
    Game: `${rulesName(rules, all)}, for ${opponents.length + 1} players`,
    Clock: timeAllowed(options),
    "House rules": houseRules(options.house_rules, party).join(" · "),
    Forfeit: forfeit_after && `After ${counted(forfeit_after, "missed turn")} in a row`,
    "Word list": listName(lexicon, lexicons),
    Words: word_check === "challenge" && "Stand unless challenged",
    Hints: hints && "Allowed",
    Rating: rated && "Rated, so it needs an account",
  });
}

/**
 * @param {Invitation} invitation
 * @param {Player} player
 * @param {(values: Record<string, string>) => Promise<unknown>} join
 */
function seatForm({ free_seats, options }, player, join) {
  const guest = player.kind === "guest";
  if (guest && options.rated) {
    return [
      h("p", {}, "This game is rated, so you need an account to join it."),
      h("a", { class: "button primary", href: accountLink() }, "Sign in or register"),
    ];
  }
  const start =
    free_seats > 1
      ? `${free_seats} seats are free. Play starts as soon as they are taken.`
      : "Play starts as soon as you join, and so does the clock.";
  return [
    form(
      "Join the game",
      join,
      h("p", {}, start),
      guest
        ? nameField(player.name)
        : h("p", {}, "You will play as ", h("strong", {}, h("bdi", {}, player.name)), "."),
    ),
    guest && signIn("Have an account?", "Use it for this game"),
  ];
}

/**
 * @param {string} reason
 * @param {Player} player
 */
function noSeat(reason, player) {
  return [
    h("p", { class: "problem", role: "alert" }, reason),
    h("a", { class: "button primary", href: "#/" }, "Start a game of your own"),
    player.kind === "guest" && signIn("Is the game yours?", "Open it with your account"),
  ];
}

/**
 * For someone who came from the lobby: what is still there, and a way to be matched.
 * @param {Player} player
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 */
async function otherGames(player, all, lexicons) {
  const { items } = await firstItems(
    OTHER_GAMES,
    "games",
    (query) => client.listLobby(query),
    ({ you }) => you === null,
  );
  return [
    h("h2", {}, "Play another game"),
    items.length > 0 &&
      h(
        "ul",
        { class: "rows" },
        items.map((game) => lobbyRow(game, all, lexicons)),
      ),
    h("button", { onclick: attempt(() => openQuickGame(player)) }, "Quick game"),
  ];
}

/** @type {(question: string, label: string) => HTMLElement} */
const signIn = (question, label) =>
  h("p", { class: "quiet" }, `${question} `, h("a", { href: accountLink() }, label), ".");
