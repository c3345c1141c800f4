import assert from "node:assert/strict";
import { Draft } from "../src/index.js";
import { Observable } from "../src/observable.js";
import { guest, mount } from "./support.js";

export const client = await guest();
const { rules: all } = await client.listRules();
const ENGLISH = await client.getLexicon("family-2");
export const [BRIDGE, HEX] = ["bridge-1.1", "hex-1.0"].map((id) =>
  all.find((rules) => rules.id === id),
);

export const parse = (text, seat) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((item) => {
      const [cell, tile, letter] = item.split(/[=:]/);
      return { cell, tile, ...(letter && { letter }), ...(seat !== undefined && { seat }) };
    });

/** A draft over a made-up position, since a real deal cannot be asked for a rack. */
export function table(t, rules, rack, { board = "", you = 0, lexicon = ENGLISH } = {}) {
  const game = {
    status: "active",
    turn: 1,
    last_event: 1,
    to_move: you,
    you,
    seats: [],
    options: { turn_seconds: 0 },
    rack: rack.split(" "),
    board: parse(board, 1),
  };
  const state = new Observable({ game, rules, lexicon }, () => {});
  const previews = [];
  const draft = new Draft({
    subscribe: (listener) => state.subscribe(listener),
    getSnapshot: () => state.snapshot,
    preview: (tiles) => new Promise((answer) => previews.push({ tiles, answer })),
  });
  mount(t, draft);
  const now = draft.getSnapshot;
  return {
    draft,
    now,
    previews,
    type: (text) => text.split(" ").map((tile) => draft.type(tile)),
    id: (tile) => now().rack.find((held) => held.tile === tile).id,
    order: () =>
      now()
        .rack.map(({ tile }) => tile)
        .join(" "),
    expect: (text) => assert.deepEqual(now().placements, parse(text)),
    connect: (connection) => state.update({ connection }),
    change(changes) {
      const { game } = state.snapshot;
      state.update({ game: { ...game, last_event: game.last_event + 1, ...changes } });
    },
  };
}
