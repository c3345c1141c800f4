/** What a player would want to know before sitting down. */

import { dotted, duration, isolated, seatName } from "./names.js";

/** @import { GameSummary, Schemas } from "../../types.js" */
/** @import { Party } from "./names.js" */
/** @import { Translator } from "./translator.js" */

/**
 * @param {Translator} t
 * @param {Pick<Schemas["GameSettings"], "turn_seconds" | "time_bank">} options
 */
export function timeAllowed(t, { turn_seconds, time_bank: bank }) {
  const limits = [
    bank &&
      t(bank.increment ? "terms.increment" : "terms.bank", {
        time: duration(t, bank.seconds),
        increment: duration(t, bank.increment ?? 0),
      }),
    turn_seconds && t("terms.turn", { time: duration(t, turn_seconds) }),
  ];
  return dotted(limits) || t("terms.untimed");
}

/**
 * A phrase for each of a game's house rules.
 * @param {Translator} t
 * @param {Schemas["HouseRules"] | null | undefined} house
 * @param {Party} party
 */
export function houseRules(t, house, party) {
  const { target, handicap, bonus_cells, bag_tiles } = house ?? {};
  const headStarts = (handicap ?? []).map((points, seat) => {
    const isTaken = Boolean(party.seats[seat]?.name);
    const name = isTaken
      ? isolated(seatName(t, party, seat))
      : t("seat.numbered", { number: seat + 1 });
    return (
      points && t(seat === party.you ? "terms.handicap.you" : "terms.handicap", { points, name })
    );
  });
  const phrases = [
    target && t("terms.target", { target }),
    ...headStarts,
    bonus_cells && t(bonus_cells === "shuffled" ? "terms.shuffled" : "terms.bonuses"),
    bag_tiles && t("terms.bag", { count: bag_tiles }),
  ];
  return phrases.filter((phrase) => typeof phrase === "string");
}

/**
 * @param {Translator} t
 * @param {GameSummary} game
 * @param {string | null | undefined} list The name of its word list.
 */
export function conditions(t, game, list) {
  const { opponents, word_check, rated, hints, house_rules } = game.options;
  return dotted([
    rated && t("terms.rated"),
    opponents.length > 1 && t("terms.players", { count: opponents.length + 1 }),
    timeAllowed(t, game.options),
    ...houseRules(t, house_rules, game),
    word_check === "challenge" && t("terms.challenges"),
    hints && t("terms.hints"),
    list,
  ]);
}

/**
 * The seat that an offer came from. A rematch may be asked for from any.
 * @param {GameSummary} offer
 */
export function sender({ seats }) {
  return seats.find(({ ready, player_id }) => ready && player_id) ?? seats[0];
}
