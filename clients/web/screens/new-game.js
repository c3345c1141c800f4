/** The dialog that sets a game up. Its choices come from the rules and the word lists. */

import { fill, h } from "../dom.js";
import { takeName } from "../guest-name.js";
import { gameLink, go } from "../links.js";
import { allLexicons, allRules, client } from "../session.js";
import { choiceField, form, nameField, openDialog, textField } from "../widgets.js";
import { isolated, rulesName } from "../wording.js";
import {
  applyPreset,
  headStartFields,
  houseFields,
  houseRulesOf,
  presetField,
} from "./house-fields.js";
import { clockField, clockOf, gameField, lexiconField, ratedField } from "./setup-fields.js";

/** @import { NewGame, Opponent, Player, Profile, Rules } from "../../client/index.js" */

// A friend may open a link hours after it was sent, and the clock starts when they join.
const INVITATION_SECONDS = 86400;
const PEOPLE = ["invite", "player", "open"];

/**
 * @param {Rules} usual
 * @param {Player} player
 * @param {Profile | ""} [rival] Whom to offer it to, or "" to ask. The game is then a choice too.
 */
export async function openNewGame(usual, player, rival) {
  const [all, lexicons] = await Promise.all([allRules(), allLexicons()]);
  const [basics, extras] = [h("div", { class: "fields" }), h("div", { class: "fields" })];
  /** @type {Record<string, string | undefined>} Only what the player has changed. */
  const chosen = rival === undefined ? {} : { seat0: "player" };

  const opponents = () =>
    Array.from(
      { length: Number(chosen.seats ?? usual.seat_counts[0]) - 1 },
      (_, index) => chosen[`seat${index}`] ?? "medium",
    );
  const shared = () => opponents().some((type) => PEOPLE.includes(type));
  const mayRate = () =>
    player.kind !== "guest" &&
    opponents().every((type) => PEOPLE.includes(type)) &&
    !houseRulesOf(chosen);
  const invites = () => opponents().includes("invite");
  const clock = () => {
    const { default_turn_seconds: alone, default_shared_turn_seconds: together } = usual.limits;
    if (!shared()) return chosen.clock ?? String(alone);
    if (chosen.clock && chosen.clock !== "0") return chosen.clock;
    return String(invites() ? INVITATION_SECONDS : together);
  };

  const draw = () => {
    const versions = all.filter(({ game }) => game === usual.game);
    const rated = mayRate() && Boolean(chosen.rated);
    const rules = versions.find(({ id }) => id === chosen.rules) ?? usual;
    const kinds = [
      ...rules.levels.map((level) => [level, `Computer: ${level}`]),
      ["invite", "A friend, by invitation link"],
      ["player", "Someone, by username"],
      ["open", "Anyone, from the lobby"],
    ];
    const checks = [
      ["immediate", "Checked as you play"],
      ["challenge", "Stand unless challenged"],
    ];
    const hints = chosen.hints ?? (shared() ? "off" : "on");
    const isForAChild = chosen.preset === "child";
    // Whoever sets up a game with other people is taken to be the stronger player.
    const favoured = chosen.favoured ?? (shared() ? "1" : "0");
    const headStart = headStartFields(opponents().length + 1, { ...chosen, favoured });
    fill(
      basics,
      rival !== undefined && gameField(all, usual.id),
      rules.seat_counts.length > 1 &&
        choiceField(
          "Players",
          "seats",
          rules.seat_counts.map((n) => [n, n]),
          opponents().length + 1,
        ),
      opponents().map((type, index, { length }) => {
        const number = length > 1 ? ` ${index + 1}` : "";
        const name = `username${index}`;
        const settled = index === 0 && rival !== undefined;
        return [
          !settled && choiceField(`Opponent${number}`, `seat${index}`, kinds, type),
          type === "player" &&
            !(settled && rival) &&
            textField(`Their username${number}`, {
              name,
              value: chosen[name],
              autocapitalize: "none",
              autocomplete: "off",
              spellcheck: "false",
            }),
        ];
      }),
      presetField(rules, chosen),
      isForAChild && headStart,
      lexiconField(lexicons, chosen.lexicon),
      clockField(clock(), { optional: !shared() }),
      mayRate() && ratedField(chosen.rated),
      invites() &&
        h(
          "p",
          { class: "quiet" },
          "The clock starts when your friend joins. Choose a short one only if you are both ready to play.",
        ),
      shared() && player.kind === "guest" && nameField(chosen.name ?? player.name),
    );
    fill(
      extras,
      choiceField(
        "Version",
        "rules",
        versions.map(({ id }) => [id, rulesName(id, all)]),
        rules.id,
      ),
      h("p", { class: "quiet" }, rules.summary),
      houseFields(rules, chosen),
      !isForAChild && headStart,
      rules.word_checks.length > 1 && choiceField("Words", "check", checks, chosen.check),
      !rated &&
        chosen.check !== "challenge" &&
        choiceField(
          "Hints",
          "hints",
          [
            ["on", "Allowed"],
            ["off", "Not allowed"],
          ],
          hints,
        ),
      !rated &&
        choiceField(
          "First to play",
          "starter",
          [
            ["", "By chance"],
            ["0", "Me"],
          ],
          chosen.starter,
        ),
    );
  };

  /** @param {Record<string, string>} values */
  const start = async (values) => {
    const { name, rules, check, hints, starter, lexicon, rated } = values;
    if (name) await takeName(player, name);
    const game = await client.createGame(
      {
        rules,
        lexicon,
        opponents: opponents().map((type, index) =>
          rival && index === 0
            ? { type: "player", player_id: rival.id }
            : asOpponent(type, values[`username${index}`]),
        ),
        rated: Boolean(rated),
        ...clockOf(clock()),
        house_rules: houseRulesOf(values, opponents().length + 1),
        word_check: /** @type {NewGame["word_check"]} */ (check),
        hints: hints === "on",
        starter: starter ? Number(starter) : null,
      },
      { background: true },
    );
    go(gameLink(game.id));
  };

  const element = form(
    rival === undefined ? "Start game" : "Send the offer",
    start,
    basics,
    h("details", {}, h("summary", {}, "More options"), extras),
  );
  element.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLSelectElement || target instanceof HTMLInputElement)) return;
    if (target.name === "preset") applyPreset(chosen, target.value);
    chosen[target.name] = target.value;
    if (target.name === "game") {
      usual = all.find(({ id }) => id === target.value) ?? usual;
      for (const name of ["seats", "rules", "check", "target", "bonuses", "bag"])
        delete chosen[name];
      applyPreset(chosen, "");
    }
    if (target instanceof HTMLSelectElement) draw();
  });
  draw();
  const whom = rival ? isolated(rival.name) : "someone by name";
  openDialog(rival === undefined ? `New game of ${usual.title}` : `Play ${whom}`, element);
}

/**
 * @param {string} choice
 * @param {string} username
 * @returns {Opponent}
 */
function asOpponent(choice, username) {
  if (choice === "player") return { type: choice, username: username.trim() };
  return choice === "invite" || choice === "open"
    ? { type: choice }
    : { type: "computer", level: /** @type {Opponent["level"]} */ (choice) };
}
