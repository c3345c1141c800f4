/** What things are called: players, tiles, directions, languages and lengths of time. */

/** @import { Placement, Seat, Word } from "../../types.js" */
/** @import { Translator } from "./translator.js" */

/**
 * Those at a game, and which of them is looking.
 * @typedef {{ seats: readonly (Pick<Seat, "name"> & { kind?: string })[], you: number | null }} Party
 */

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/**
 * Unicode isolates around a name stop a right-to-left one from reordering its sentence.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/**
 * What tells a player from others of the same name: their username, or else the end of their id.
 * @param {Pick<Seat, "player_id" | "username">} player
 */
export function mark({ player_id, username }) {
  return username ? `@${username}` : `#${player_id?.slice(-4).toUpperCase()}`;
}

/**
 * A name to put in a sentence that asks for trust. Anyone can take another's name, but not their mark.
 * @param {Pick<Seat, "name" | "player_id" | "username">} player
 */
export function identified(player) {
  return `${isolated(player.name ?? "")} (${mark(player)})`;
}

/**
 * Short facts on one line. Those with nothing to say are left out.
 * @param {unknown[]} notes
 */
export function dotted(notes) {
  return notes.filter(Boolean).join(" · ");
}

/**
 * Seats with the same name, such as two computers, are numbered.
 * @param {Translator} t
 * @param {Party} party
 * @param {number} seat
 */
export function seatName(t, { seats }, seat) {
  const { name, kind } = seats[seat];
  if (name === null) return t("seat.empty");
  const shown = kind === "computer" ? t("seat.computer") : name;
  const namesakes = seats.filter((other) => other.name === name);
  return namesakes.length > 1 ? `${shown} ${namesakes.indexOf(seats[seat]) + 1}` : shown;
}

/**
 * A name to put in a sentence, or "You".
 * @param {Translator} t
 * @param {Party} party
 * @param {number} seat
 */
export function who(t, party, seat) {
  return seat === party.you ? t("seat.you") : isolated(seatName(t, party, seat));
}

/**
 * @param {Translator} t
 * @param {Pick<Placement, "tile" | "letter">} placement
 */
export function tileName(t, { tile, letter }) {
  const name = t.maybe(`tile.${tile}`) || tile;
  return letter ? t("tile.as", { tile: name, letter }) : name;
}

/** @param {readonly Pick<Word, "text">[]} words */
export function wordList(words) {
  return words.map(({ text }) => text).join(", ");
}

/**
 * @param {Translator} t
 * @param {string} name
 */
export function directionName(t, name) {
  return t.maybe(`direction.${name}`) || name;
}

/**
 * @param {Translator} t
 * @param {string} tag
 */
export function languageName(t, tag) {
  try {
    const names = new Intl.DisplayNames(t.language, {
      type: "language",
      languageDisplay: "standard",
    });
    return names.of(tag) ?? tag;
  } catch {
    // The server takes some tags that browsers do not.
    return tag;
  }
}

/**
 * @param {Translator} t
 * @param {number} seconds
 */
export function duration(t, seconds) {
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60 });
  const [unit, size] = units.find(([, size]) => seconds && seconds % size === 0) ?? ["second", 1];
  const format = new Intl.NumberFormat(t.language, { style: "unit", unit, unitDisplay: "long" });
  return format.format(seconds / size);
}

/**
 * @param {Translator} t
 * @param {number} seconds
 */
export function countdown(t, seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return t("clock.days", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return t("clock.hours", { hours, minutes });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
