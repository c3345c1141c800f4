/** Lists of rows that can be read again and lengthened, and tables of figures. */

import { eachItem } from "../client/index.js";
import { h, refill } from "./dom.js";
import { refresher } from "./refresh.js";
import { attempt, card } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/** @typedef {{ limit: number, cursor: string | null }} Paging */

const FIRST_PAGE = 10;
const LARGEST_PAGE = 100;

/**
 * Reads page after page until it has that many items, or there are no more.
 * @template {string} Field
 * @template {{ next_cursor: string | null } & Record<Field, unknown[]>} Page
 * @param {number} count
 * @param {Field} field
 * @param {(query: Paging) => Promise<Page>} read
 * @param {(item: Page[Field][number]) => boolean} [wanted]
 */
export async function firstItems(count, field, read, wanted = () => true) {
  /** @param {string | null} cursor */
  const page = (cursor) =>
    read({ cursor, limit: cursor ? LARGEST_PAGE : Math.min(count + 1, LARGEST_PAGE) });
  /** @type {Page[Field][number][]} */
  const items = [];
  for await (const item of eachItem(field, page)) {
    if (!wanted(item)) continue;
    if (items.length === count) return { items, more: true };
    items.push(item);
  }
  return { items, more: false };
}

/**
 * A card of rows. It is empty until its first `refresh`.
 * @template Item
 * @param {string} title
 * @param {string | null} whenEmpty Null hides an empty list.
 * @param {(count: number) => Promise<{ items: readonly Item[], more?: boolean }>} read
 * @param {(item: Item) => HTMLElement} draw
 */
export function rowList(title, whenEmpty, read, draw) {
  let count = FIRST_PAGE;
  const list = h("ul", { class: "rows" });
  const showMore = attempt(() => {
    count *= 2;
    return refresh();
  });
  const button = h("button", { class: "link", onclick: showMore }, "Show more");
  const element = card(title, list, button);
  const refresh = refresher(
    () => read(count),
    ({ items, more }) => {
      refill(list, items.length ? items.map(draw) : h("li", { class: "none" }, whenEmpty));
      button.hidden = !more;
      element.hidden = !items.length && whenEmpty === null;
    },
  );
  return { element, refresh };
}

/**
 * @param {string} href
 * @param {Child} title
 * @param {(string | false | null)[]} notes
 * @param {string} status
 */
export function row(href, title, notes, status, lit = false) {
  return h(
    "li",
    {},
    h(
      "a",
      { href, "data-key": href },
      h(
        "span",
        {},
        h("strong", {}, title),
        h("span", { class: "quiet" }, notes.filter(Boolean).join(" · ")),
      ),
      h("span", { class: `pill ${lit ? "lit" : ""}` }, status),
    ),
  );
}

/**
 * @param {string[]} headings
 * @param {{ cells: Child[], own?: boolean }[]} rows
 * @param {number} nameColumn It heads each row, and takes the spare width.
 */
export function figureTable(headings, rows, nameColumn) {
  /** @param {number} column */
  const look = (column) => column === nameColumn && "name";
  return h(
    "table",
    { class: "figures" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text, column) => h("th", { scope: "col", class: look(column) }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(({ cells, own }) =>
        h(
          "tr",
          { class: own && "own" },
          cells.map((cell, column) =>
            look(column) ? h("th", { scope: "row", class: "name" }, cell) : h("td", {}, cell),
          ),
        ),
      ),
    ),
  );
}
