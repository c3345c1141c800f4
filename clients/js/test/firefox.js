// Run by tests/web/elements/test_firefox.py, which serves the pages from another origin.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { SERVER, guest, until } from "./support.js";

const { FIREFOX, GAME_PAGE, DAILY_PAGE } = process.env;
const BLOCK_ALL = 2;
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: FIREFOX,
  timeout: 120_000,
  extraPrefsFirefox: { "network.cookie.cookieBehavior": BLOCK_ALL },
});
after(() => browser.close());
const solver = await guest();

async function open(t, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 1100, height: 900 });
  await page.evaluateOnNewDocument(() => {
    addEventListener("update", ({ detail }) => (window.latest = detail), true);
  });
  await page.goto(url);
  const text = async (selector) =>
    (await page.$(`>>> ${selector}`))?.evaluate((each) => each.textContent);
  return {
    page,
    latest: (name) => page.evaluate((name) => window.latest?.[name], name),
    reads: (selector, pattern) => until(async () => pattern.test((await text(selector)) ?? "")),
    async click(selector) {
      const target = await page.waitForSelector(`>>> ${selector}`);
      await until(() =>
        target.evaluate(
          (each) => !each.disabled && getComputedStyle(each).pointerEvents !== "none",
        ),
      );
      await target.click();
    },
    async faults() {
      await page.evaluate(axe.source);
      return page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
    },
  };
}

async function bestPlay({ rules, lexicon, board, rack }, seat) {
  return (await solver.findPlays({ rules, lexicon, board, rack, seat, limit: 1 })).plays[0];
}

/** With the cursor put away, an arrow key brings it to blue's start. */
async function typeBridgePlay({ keyboard }, { words: [{ cells, text }] }) {
  const [column, row] = [cells[0].charCodeAt(0) - 65, Number(cells[0].slice(1)) - 1];
  const keys = ["ArrowUp", ...Array(column).fill("ArrowRight"), ...Array(row).fill("ArrowDown")];
  for (const key of cells[0][0] === cells[1][0] ? [...keys, " "] : keys) await keyboard.press(key);
  await keyboard.type(text.toLowerCase());
}

test("a whole game by keyboard, on another origin, with cookies blocked", async (t) => {
  const { page, latest, reads, faults } = await open(t, GAME_PAGE);
  assert.equal(await page.evaluate(() => ((document.cookie = "probe=1"), document.cookie)), "");
  const options = { seed: "page", starter: 0, house_rules: { target: 250 } };
  await page.$eval("wordnet-game", (game, options) => (game.options = options), options);
  await reads(".facts", /Playing to 250/);
  assert.deepEqual(await faults(), []);
  await page.keyboard.press("Tab");
  let game = await latest("game");
  while (game.status === "active") {
    const [play, { turn }] = [await bestPlay(game, 0), game];
    await typeBridgePlay(page, play);
    await reads(".guidance", new RegExp(`for ${play.score} points`));
    await page.keyboard.press("Enter");
    await until(async () => (game = await latest("game")).turn !== turn || game.outcome);
    await reads(".guidance", /^(?!Sending|.*thinking)/);
  }
  await reads(".announcer", /won|drew/);
  assert.deepEqual(await faults(), []);
});

test("a daily puzzle by mouse", async (t) => {
  const { latest, reads, click, faults } = await open(t, DAILY_PAGE);
  await reads(".guidance", /Find the best play/);
  const puzzle = await latest("puzzle");
  for (const { tile, cell } of (await bestPlay(puzzle, puzzle.seat)).tiles) {
    await click(`[data-tile=${tile}]:not(.laid)`);
    await click(`[data-cell=${cell}]`);
  }
  await click(".submit");
  await reads(".notice", /Solved!/);
  assert.deepEqual(await faults(), []);
});

test("the page, from the front to the review", async (t) => {
  const { page, reads, click } = await open(t, SERVER);
  await page.waitForSelector("wordnet-board >>> .tile");
  for (const selector of [".cover:last-child button", "dialog .primary", ".tool.hint", ".submit"]) {
    await click(selector);
  }
  await reads(".moves", /\+\d+/);
  for (const selector of [".extras > :nth-child(4)", "dialog .danger", ".notice a"])
    await click(selector);
  await reads(".caption", /Move 1 of/);
  await page.keyboard.press("ArrowRight");
  await reads(".caption", /Move 2 of/);
});
