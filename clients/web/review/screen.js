/** A finished game, a turn at a time, beside the best plays that each rack had. */

import { Board } from "../board/board.js";
import { looseTile } from "../board/tile.js";
import { definitions, wordButtons } from "../definitions.js";
import { byId, fill, h } from "../dom.js";
import { icon, seatMark } from "../icons.js";
import { inLanguage } from "../languages.js";
import { gameLink, helpLink, reviewLink } from "../links.js";
import { client, currentPlayer } from "../session.js";
import { openNextGame } from "../tournaments/next-game.js";
import { counted, deed, result, seatName, whereabouts, who, wordList } from "../wording.js";
import { scoreChart } from "./chart.js";

/** @import { Game, Play, Review, ReviewTurn } from "../../client/index.js" */

/** @param {import("../main.js").Visit} visit */
export async function reviewScreen({ id, query, signal }) {
  const key = query.get("key") ?? undefined;
  if (!key) await currentPlayer();
  const [game, review] = await Promise.all([
    client.getGame(id, { key, background: true }, { signal }),
    client.getReview(id, { key }, { signal }),
  ]);
  const [described, lexicon] = await Promise.all([
    client.getRules(game.rules, { lexicon: game.lexicon, signal }),
    client.getLexicon(game.lexicon, { signal }),
  ]);
  const rules = { ...described, language: lexicon.language };
  signal.throwIfAborted();
  if (game.tournament_id) await openNextGame(game.tournament_id, signal);
  const { turns } = review;
  const board = new Board(rules, { role: "group", "aria-label": `${rules.title} board` });
  const chart = scoreChart(game, turns, show);
  const caption = h("p", { class: "caption", role: "status" });
  const detail = h("div", { class: "detail" });
  const slider = h("input", {
    type: "range",
    min: 1,
    max: turns.length,
    "aria-label": "Move",
    oninput: (event) => show(event.target.valueAsNumber - 1),
  });
  let current = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let remembering;

  /** Put the move in the address, for a reload. Browsers limit how often that may be done. */
  function rememberMove() {
    clearTimeout(remembering);
    const address = reviewLink(id, key, current + 1);
    remembering = setTimeout(() => signal.aborted || history.replaceState(null, "", address), 150);
  }

  /**
   * @param {number} index
   * @param {Play} [instead] An alternative to lay out in place of what was played.
   */
  function show(index, instead) {
    current = Math.max(0, Math.min(turns.length - 1, index));
    const turn = turns[current];
    const before = boardBefore(turns, current);
    const laid = (instead ?? turn).tiles.map((tile) => ({ ...tile, seat: turn.seat }));
    const words = (instead ?? turn).words.filter(({ path, cells }) => path.length > cells.length);
    board.show(
      instead
        ? { tiles: before, draft: laid, words, score: instead.score }
        : { tiles: [...before, ...laid], recent: laid.map(({ cell }) => cell), words },
    );
    if (instead) board.element.scrollIntoView({ block: "nearest" });
    rememberMove();
    chart.point(current);
    slider.valueAsNumber = current + 1;
    const upheld = challengedOff(turns, current) >= 0;
    fill(
      caption,
      h("span", { class: "quiet" }, `Move ${current + 1} of ${turns.length}`),
      h(
        "span",
        {},
        `${who(game, turn.seat)} `,
        turn.type === "play"
          ? ["played ", wordButtons(lexicon, turn.words, "played"), ` for ${turn.score}`]
          : deed({ ...turn, upheld, count: turn.exchanged.length }),
      ),
    );
    const option = (/** @type {Play} */ play, /** @type {number} */ rank) =>
      h(
        "li",
        {},
        h(
          "button",
          {
            class: "move",
            "data-key": rank,
            "aria-pressed": String(play === instead),
            onclick: () => show(current, play === instead ? undefined : play),
          },
          h(
            "span",
            { class: "words" },
            inLanguage(lexicon.language, wordList(play.words)),
            h("span", { class: "quiet" }, whereabouts(rules, play)),
          ),
          h("span", { class: "points" }, play.score),
        ),
        play === instead &&
          definitions(
            lexicon,
            play.words.map(({ text }) => text),
          ),
      );
    fill(
      detail,
      h(
        "div",
        { class: "held", role: "img", "aria-label": `Rack: ${turn.rack.join(", ")}` },
        turn.rack.map((tile) => looseTile(rules, tile, turn.seat)),
      ),
      turn.best.length > 0 && [
        h(
          "h2",
          {},
          "Best plays",
          h("span", { class: `pill ${turn.missed ? "" : "lit"}` }, judgement(turn)),
        ),
        h("ol", { class: "options" }, turn.best.map(option)),
      ],
    );
  }

  /** @param {KeyboardEvent} event */
  const onKey = ({ key, target, altKey, metaKey }) => {
    if (target === slider || document.querySelector("dialog") || altKey || metaKey) return;
    if (key === "ArrowLeft" || key === "ArrowRight") show(current + (key === "ArrowLeft" ? -1 : 1));
  };
  document.addEventListener("keydown", onKey, { signal });
  byId("help").setAttribute("href", helpLink(rules.game, lexicon.id));
  document.title = `Review · ${rules.title} · Word Net`;
  show((Number.parseInt(query.get("move") ?? "") || 1) - 1);

  return h(
    "div",
    { class: "review" },
    h(
      "header",
      {},
      h("h1", {}, game.outcome && result(game, game.outcome)),
      h("a", { href: gameLink(id, key) }, "Back to the game"),
    ),
    h("div", { class: "viewport" }, board.element),
    h(
      "div",
      { class: "stepper" },
      h(
        "button",
        { class: "round", "aria-label": "Previous move", onclick: () => show(current - 1) },
        icon("previous"),
      ),
      h("div", {}, caption, slider),
      h(
        "button",
        { class: "round", "aria-label": "Next move", onclick: () => show(current + 1) },
        icon("next"),
      ),
    ),
    h(
      "aside",
      {},
      h("section", { class: "card" }, detail),
      h(
        "section",
        { class: "card" },
        h("h2", {}, "Scores"),
        chart.element,
        summary(game, review, lexicon.language, show),
      ),
    ),
  );
}

/**
 * If that turn is a challenge that was upheld, the index of the play that it took off.
 * @param {ReviewTurn[]} turns
 * @param {number} index
 */
function challengedOff(turns, index) {
  if (turns[index].type !== "challenge") return -1;
  const play = turns.findLastIndex(({ type }, earlier) => type === "play" && earlier < index);
  return turns[play]?.withdrawn ? play : -1;
}

/**
 * A withdrawn play is shown only on its own turn.
 * @param {ReviewTurn[]} turns
 * @param {number} index
 */
function boardBefore(turns, index) {
  const stood = turns.slice(0, index).filter(({ withdrawn }) => !withdrawn);
  return stood.flatMap(({ tiles, seat }) => tiles.map((tile) => ({ ...tile, seat })));
}

/** @param {ReviewTurn} turn */
function judgement({ missed, withdrawn }) {
  if (withdrawn) return `Challenged off, ${missed} missed`;
  return missed ? `${counted(missed, "point")} missed` : "Nothing missed";
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {string} language
 * @param {(index: number) => void} show
 */
function summary(game, { players, turns }, language, show) {
  const rows = players.map(({ seat, score, accuracy, missed, best_plays, plays, highest_turn }) => {
    const index = turns.findIndex(({ turn, type }) => turn === highest_turn && type === "play");
    const highest = turns[index];
    return h(
      "li",
      {},
      h(
        "p",
        { class: "move" },
        seatMark(seat),
        h("bdi", { class: "words" }, seatName(game, seat)),
        h("span", { class: "points" }, score),
      ),
      h(
        "p",
        { class: "quiet" },
        `Took ${Math.round(accuracy * 100)}% of the points on offer and missed ${missed}. `,
        plays > 0 && `Found the best play ${best_plays} of ${counted(plays, "time")}. `,
        highest && [
          "Highest: ",
          h(
            "button",
            { class: "link", onclick: () => show(index) },
            h("span", {}, inLanguage(language, highest.words[0]?.text), ` for ${highest.score}`),
          ),
        ],
      ),
    );
  });
  return h("ul", { class: "summary", "aria-label": "How each player did" }, rows);
}
