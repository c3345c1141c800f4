/** The player's tournaments, the open ones, and the dialog that organises another. */

import { fill, h } from "../dom.js";
import { otherLanguage } from "../languages.js";
import { CODE_LINK, accountLink, go, tournamentLink } from "../links.js";
import { firstItems, row, rowList } from "../lists.js";
import { poll } from "../refresh.js";
import { houseFields, houseRulesOf } from "../screens/house-fields.js";
import {
  clockField,
  clockOf,
  gameField,
  lexiconField,
  ratedField,
} from "../screens/setup-fields.js";
import { allLexicons, allRules, client, currentPlayer } from "../session.js";
import { attempt, choiceField, form, openDialog, textField } from "../widgets.js";
import { counted, duration, rulesName } from "../wording.js";
import { stillOpen } from "./withdrawals.js";
import { FORMATS, stage } from "./wording.js";

/** @import { NewTournament, TournamentSummary } from "../../client/index.js" */

const POLL_SECONDS = 10;
const USUAL_CLOCK = "60";
const USUAL_BREAK_SECONDS = 60;
const BREAKS = [0, 30, 60, 300, 900, 86400].map((seconds) => [
  seconds,
  seconds ? duration(seconds) : "None",
]);
const FORMAT_CHOICES = [
  ["swiss", "Swiss: like scores meet"],
  ["round_robin", "Round robin: all meet"],
];
const ENTRIES = [
  ["invite", "Those who have the link"],
  ["open", "Anyone: list it for everyone"],
];

/** @param {import("../main.js").Visit} visit */
export async function tournamentListScreen({ signal }) {
  const [player, all, lexicons] = await Promise.all([currentPlayer(), allRules(), allLexicons()]);
  /** @param {TournamentSummary} tournament */
  const draw = (tournament) => {
    const { id, name, game, format, entrants, status } = tournament;
    const notes = [
      rulesName(game.rules ?? "", all),
      otherLanguage(game.lexicon, lexicons),
      FORMATS[format],
      counted(entrants, "player"),
      Boolean(game.rated) && "Rated",
    ];
    return row(
      tournamentLink(id),
      h("bdi", {}, name),
      notes,
      stage(tournament),
      status === "active",
    );
  };
  /** @param {boolean} mine */
  const reader = (mine) => (/** @type {number} */ count) =>
    firstItems(
      count,
      "tournaments",
      (query) => client.listTournaments({ ...query, mine }, { signal }),
      ({ status }) => mine || status !== "cancelled",
    );
  const lists = [
    rowList(
      "Your tournaments",
      "Those that you enter or organise are listed here.",
      reader(true),
      draw,
    ),
    rowList(
      "You withdrew, and can enter again",
      null,
      async () => ({ items: await stillOpen(player, signal) }),
      draw,
    ),
    rowList("Open to everyone", "There are none just now.", reader(false), draw),
  ];
  const refresh = () => Promise.all(lists.map((list) => list.refresh()));
  await refresh();
  signal.throwIfAborted();
  poll(POLL_SECONDS, refresh, signal);
  document.title = "Tournaments · Word Net";

  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Tournaments"),
    h(
      "p",
      { class: "lead" },
      "For a club or a class. The organiser needs an account, and players need only its link or its code.",
    ),
    h(
      "p",
      { class: "buttons" },
      player.kind === "guest"
        ? h("a", { class: "button primary", href: accountLink() }, "Sign in to organise one")
        : h("button", { class: "primary", onclick: attempt(organise) }, "Organise a tournament"),
      h("a", { class: "button", href: CODE_LINK }, "Enter with a code"),
    ),
    h(
      "div",
      { class: "columns" },
      lists.map(({ element }) => element),
    ),
  );
}

async function organise() {
  const [all, lexicons] = await Promise.all([allRules(), allLexicons()]);
  const rounds = textField("Rounds", {
    name: "rounds",
    type: "number",
    min: 1,
    max: 255,
    required: false,
    placeholder: "Enough to find a winner",
  });
  const format = choiceField("Format", "format", FORMAT_CHOICES);
  format.addEventListener("change", ({ target }) => {
    const isSwiss = /** @type {HTMLSelectElement} */ (target).value === "swiss";
    rounds.hidden = !isSwiss;
    // A hidden field would still be checked, and stop the form without a word.
    rounds.control?.toggleAttribute("disabled", !isSwiss);
  });
  const [game, house] = [gameField(all), h("div", { class: "fields" })];
  /** @param {string} [id] */
  const showHouse = (id) =>
    fill(house, houseFields(all.find((rules) => rules.id === id) ?? all[0], {}));
  game.addEventListener("change", ({ target }) =>
    showHouse(/** @type {HTMLSelectElement} */ (target).value),
  );
  showHouse();
  const extras = h(
    "div",
    { class: "fields" },
    rounds,
    choiceField(
      "Games in each round",
      "games",
      [1, 2, 3, 4].map((count) => [count, count]),
    ),
    choiceField("Break between rounds", "pause", BREAKS, USUAL_BREAK_SECONDS),
    textField("Start by itself at", { name: "start", type: "datetime-local", required: false }),
    house,
    ratedField(),
  );
  openDialog(
    "New tournament",
    form(
      "Create it",
      create,
      textField("Its name", { name: "name", maxlength: 40, autocomplete: "off" }),
      game,
      lexiconField(lexicons),
      format,
      clockField(USUAL_CLOCK),
      choiceField("Who may enter", "entry", ENTRIES),
      h("details", {}, h("summary", {}, "More options"), extras),
    ),
  );
}

/** @param {Record<string, string>} values */
async function create(values) {
  const { name, game, format, clock, entry, rounds, games, pause, start, rated, lexicon } = values;
  const house_rules = houseRulesOf(values);
  if (rated && house_rules) throw new Error("A tournament with house rules can’t be rated.");
  const { id } = await client.createTournament({
    name,
    format: /** @type {NewTournament["format"]} */ (format),
    entry: /** @type {NewTournament["entry"]} */ (entry),
    rounds: rounds ? Number(rounds) : null,
    games_per_pairing: Number(games),
    break_seconds: Number(pause),
    starts_at: start ? new Date(start).toISOString() : null,
    game: { rules: game, lexicon, ...clockOf(clock), house_rules, rated: Boolean(rated) },
  });
  go(tournamentLink(id));
}
