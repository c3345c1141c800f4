/** The choices of house rules, and the presets that make several choices at once. */

import { choiceField } from "../widgets.js";

/** @import { Rules, Schemas } from "../../client/index.js" */

/** @typedef {Record<string, string | undefined>} Choices */

const TARGETS = [200, 300, 750, 1000];
const HEAD_STARTS = [25, 50, 100, 150];
const BAG_SIZES = [40, 60, 80];

/** @type {{ name: string, text: string, game?: string, sets: Choices }[]} */
const PRESETS = [
  { name: "", text: "The usual game", sets: {} },
  { name: "five", text: "A five-minute game", sets: { clock: "300+0" } },
  { name: "days", text: "A three-day bank", sets: { clock: "259200+0" } },
  { name: "quick", text: "A quick game to 200", game: "bridge", sets: { target: "200" } },
  { name: "short", text: "A short game with 60 tiles", game: "hex", sets: { bag: "60" } },
  { name: "child", text: "A head start for a child", sets: { head_start: "100" } },
  {
    name: "new",
    text: "A board that is new each time",
    game: "bridge",
    sets: { bonuses: "shuffled" },
  },
];

/**
 * @param {Rules} rules
 * @param {Choices} chosen
 */
export function presetField({ game }, chosen) {
  const choices = PRESETS.filter((preset) => (preset.game ?? game) === game).map(
    ({ name, text }) => [name, text],
  );
  return choiceField("Kind of game", "preset", choices, chosen.preset);
}

/**
 * Undoes the choices of one preset, and makes those of another.
 * @param {Choices} chosen
 * @param {string} name
 */
export function applyPreset(chosen, name) {
  /** @param {string | undefined} wanted */
  const sets = (wanted) => PRESETS.find((preset) => preset.name === wanted)?.sets ?? {};
  for (const field of Object.keys(sets(chosen.preset))) delete chosen[field];
  Object.assign(chosen, sets(name), { preset: name });
}

/**
 * @param {Rules} rules
 * @param {Choices} chosen
 */
export function houseFields({ game, numbers }, chosen) {
  if (game === "hex") {
    const sizes = BAG_SIZES.map((size) => [String(size), `Only ${size}`]);
    return [choiceField("Tiles in play", "bag", [["", "All of them"], ...sizes], chosen.bag)];
  }
  const targets = [numbers.target, ...TARGETS]
    .sort((a, b) => a - b)
    .map((target) => [target === numbers.target ? "" : String(target), target]);
  const bonuses = [
    ["", "The usual ones"],
    ["shuffled", "Shuffled for each game"],
  ];
  return [
    choiceField("Play to", "target", targets, chosen.target ?? ""),
    choiceField("Bonus cells", "bonuses", bonuses, chosen.bonuses),
  ];
}

/**
 * @param {number} seats
 * @param {Choices} chosen
 */
export function headStartFields(seats, chosen) {
  const sizes = HEAD_STARTS.map((points) => [String(points), `${points} points`]);
  const players = Array.from({ length: seats }, (_, seat) => [
    String(seat),
    seat ? (seats > 2 ? `Opponent ${seat}` : "My opponent") : "Me",
  ]);
  return [
    choiceField("Head start", "head_start", [["", "None"], ...sizes], chosen.head_start),
    chosen.head_start && choiceField("Who gets it", "favoured", players, chosen.favoured),
  ];
}

/**
 * @param {Choices} values Of the form's fields.
 * @param {number} [seats]
 * @returns {Schemas["HouseRules"] | null} Null if all is as usual.
 */
export function houseRulesOf({ target, bonuses, bag, head_start, favoured }, seats = 0) {
  /** @type {(nothing: unknown, seat: number) => number} */
  const start = (_, seat) => (seat === Number(favoured) ? Number(head_start) : 0);
  const house = {
    ...(target && { target: Number(target) }),
    ...(bonuses && { bonus_cells: /** @type {const} */ ("shuffled") }),
    ...(bag && { bag_tiles: Number(bag) }),
    ...(head_start && { handicap: Array.from({ length: seats }, start) }),
  };
  return Object.keys(house).length ? house : null;
}
