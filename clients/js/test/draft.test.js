import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft, GameStore } from "../src/index.js";
import { SOLO, guest, mount, until } from "./support.js";
import { BRIDGE, HEX, client, parse, table } from "./table.js";

test("select and place, replace, and take back", (t) => {
  const { draft, now, id, expect } = table(t, BRIDGE, "C A T", { board: "B1=X" });
  draft.tapTile(id("C"));
  draft.tapCell("B1");
  assert.equal(now().selected, id("C"));
  draft.tapCell("A1");
  expect("A1=C");
  draft.tapTile(id("A"));
  draft.tapCell("A1");
  expect("A1=A");
  draft.tapCell("A1");
  expect("");
  assert.throws(() => draft.place("Z9", id("C")), /no cell Z9/);
});

test("a cell and then each tile; taps on the cursor turn it and put it away", (t) => {
  const { draft, now, id, expect } = table(t, BRIDGE, "C A T");
  draft.tapCell("C3");
  draft.tapCell("C3");
  for (const tile of "CAT") draft.tapTile(id(tile));
  expect("C3=C C4=A C5=T");
  draft.tapCell("C6");
  assert.equal(now().cursor, null);
});

test("typing begins at the seat's start, and stops at the edge", (t) => {
  const { type, expect } = table(t, BRIDGE, "C A T", { you: 1 });
  assert.deepEqual(type("z c a"), [false, true, false]);
  expect("M13=C");
});

test("typing steps over old tiles, and backspace comes back over them", (t) => {
  const { draft, now, type, expect } = table(t, BRIDGE, "A T S C", { board: "A1=C C1=R" });
  type("c a t");
  expect("B1=A D1=T");
  draft.backspace();
  draft.backspace();
  expect("");
  assert.deepEqual(now().cursor, { cell: "B1", direction: 0 });
});

test("a letter on the board may be typed or left out, and spends no wild", (t) => {
  for (const keys of ["c o d g e r", "c o d e r"]) {
    for (const rack of ["C O D E R G", "C O D E R wild", "C O D E R"]) {
      const { type, expect } = table(t, BRIDGE, rack, { board: "D1=G" });
      assert(type(keys).every(Boolean));
      expect("A1=C B1=O C1=D E1=E F1=R");
    }
  }
});

test("a whole word can double a letter on the board, or end on some at the edge", (t) => {
  const egg = table(t, BRIDGE, "E G", { board: "B1=G" });
  egg.type("e g g");
  egg.expect("A1=E C1=G");
  const cat = table(t, BRIDGE, "C A T", { board: "L1=wild:A M1=T" });
  cat.draft.setCursor("K1");
  assert.deepEqual(cat.type("c a t"), [true, true, true]);
  cat.expect("K1=C");
});

test("the cursor waits on each letter of the board, so a doubled one is never in doubt", (t) => {
  const { now, type, expect } = table(t, BRIDGE, "B E G E D", { board: "C1=G" });
  const cursors = [..."begged"].map((key) => (type(key), now().cursor.cell));
  assert.deepEqual(cursors, ["B1", "C1", "D1", "E1", "F1", "G1"]);
  expect("A1=B B1=E D1=G E1=E F1=D");
  for (const keys of ["b e e t", "b e t", "b t"]) {
    const beet = table(t, BRIDGE, "B E T", { board: "B1=E C1=E" });
    beet.type(keys);
    beet.expect("A1=B D1=T");
  }
});

test("a key goes on a key space when the word needs it, and not otherwise", (t) => {
  const typed = (keys, board) => {
    const { draft, type, now } = table(t, HEX, "P I N N G key wild", { board });
    draft.setCursor("O5", 0);
    assert(type(keys).every(Boolean));
    return now().placements.map(({ tile }) => tile);
  };
  assert.deepEqual(typed("p i n", ""), ["P", "key", "N"]);
  assert.deepEqual(typed("p i n", "O4=S"), ["P", "I", "N"]);
  assert.deepEqual(typed("p i n i n g", "O4=S"), ["P", "key", "N", "I", "N", "G"]);
});

test("a tile and then a cell works though the board was tapped first", (t) => {
  const { draft, id, expect } = table(t, HEX, "A T");
  draft.tapCell("N4");
  draft.tapTile(id("A"));
  draft.tapCell("M3");
  draft.tapTile(id("T"));
  draft.tapCell("M4");
  expect("M3=A M4=T");
});

test("a cell and then its tile, for each tile, works in every direction", (t) => {
  for (const [rules, taps, board] of [
    [BRIDGE, "A1 C B1 A C1 T"],
    [BRIDGE, "A1 C A2 A A3 T"],
    [BRIDGE, "A1 A1 C A2 A A3 T"],
    [BRIDGE, "A1 C A3 A A4 T", "A2=H"],
    [BRIDGE, "C1 T B1 A A1 C"],
    [HEX, "I9 C J9 A K9 T"],
    [HEX, "I9 C J8 A K7 T"],
  ]) {
    const { draft, id, expect } = table(t, rules, "C A T", { board });
    for (const tap of taps.split(" ")) tap[1] ? draft.tapCell(tap) : draft.tapTile(id(tap));
    expect(
      taps
        .match(/\w\d \w\b/g)
        .map((pair) => pair.replace(" ", "="))
        .join(" "),
    );
  }
});

test("after one tile, a tap on the arrow turns it, and one on the tile takes it back", (t) => {
  const { draft, now, id, expect } = table(t, BRIDGE, "C A T");
  draft.tapCell("A1");
  draft.tapTile(id("C"));
  draft.tapCell("B1");
  expect("A1=C");
  assert.deepEqual(now().cursor, { cell: "B1", direction: 1 });
  draft.recall();
  draft.tapTile(id("C"));
  draft.tapCell("A1");
  expect("");
});

test("a turn lost to an outage keeps its tiles, if the rack still has them all", async (t) => {
  const { type, change, connect, expect, previews } = table(t, BRIDGE, "A T");
  connect("reconnecting");
  type("a t");
  change({ turn: 3 });
  expect("A1=A B1=T");
  await until(() => previews.length === 1);
  connect("live");
  await until(() => previews.length === 2);
  connect("reconnecting");
  change({ turn: 5, rack: ["A", "Z"] });
  expect("");
});

test("after two tiles at the cursor, a tap on a cell moves only the cursor", (t) => {
  const { draft, now, id, expect } = table(t, BRIDGE, "A T");
  draft.tapCell("A1");
  for (const tile of "AT") draft.tapTile(id(tile));
  draft.tapCell("G7");
  expect("A1=A B1=T");
  assert.equal(now().cursor.cell, "G7");
});

test("a pivot after an old word turns it, whichever way the cursor pointed", (t) => {
  const after = (cell, direction) => HEX.cells.find(({ name }) => name === cell).next[direction];
  for (const word of [0, 1, 2]) {
    for (const pointing of [0, 1, 2]) {
      const second = after("I9", word);
      const { draft, now } = table(t, HEX, "pivot", { board: `I9=G ${second}=O` });
      draft.setCursor(after(second, word), pointing);
      draft.type("pivot");
      for (let turns = 0; turns < 3; turns++, draft.turnCursor()) {
        assert.notEqual(now().cursor.direction, word);
      }
    }
  }
});

test("arrows keep to a row of hexagons, come back the same way, and stop at the edge", (t) => {
  const { draft, now } = table(t, HEX, "A");
  const walk = (...arrows) =>
    arrows.map((arrow) => (draft.moveCursor(arrow), now().cursor.cell)).join(" ");
  assert.equal(
    walk("up", "right", "right", "left", "left", "left", "left"),
    "I9 J8 K8 J8 I9 H8 G8",
  );
  draft.setCursor("I2");
  assert.equal(walk("up", "up", "down"), "I1 I1 I2");
});

test("a missing letter uses a wild, and a key only where it may go", (t) => {
  const { draft, type, expect } = table(t, HEX, "key wild A");
  assert.deepEqual(type("a a a"), [true, true, false]);
  expect("I9=A I10=wild:A");
  draft.recall();
  draft.setCursor("O6");
  type("g");
  expect("O6=key:G");
  const spaces = HEX.cells.filter(({ kind }) => kind === "key_space");
  const late = table(t, HEX, "key", { board: spaces.map(({ name }) => `${name}=A`).join(" ") });
  late.type("g");
  late.expect("I9=key:G");
});

test("a wild waits for its letter, and forgets it in the rack", (t) => {
  const { draft, now, id, expect } = table(t, HEX, "wild");
  draft.place("I9", id("wild"));
  assert.equal(now().declaring, "I9");
  assert.throws(() => draft.declare("ß"), /Expected a letter/);
  draft.declare("q");
  draft.place("I8", id("wild"));
  expect("I8=wild:Q");
  draft.recall();
  draft.place("I9", id("wild"));
  expect("I9=wild");
});

test("the cursor turns at a pivot, and never goes straight on", (t) => {
  const { draft, now, type, expect } = table(t, HEX, "G pivot O");
  type("g pivot");
  const ways = [0, 1, 2].map(() => (draft.turnCursor(), now().cursor.cell));
  assert.deepEqual(ways, ["J9", "J10", "J9"]);
  type("o");
  expect("I9=G I10=pivot J9=O");
  draft.backspace();
  draft.backspace();
  assert.deepEqual(now().cursor, { cell: "I10", direction: 0 });
});

test("recall puts the cursor back as it began, even after a pivot", (t) => {
  const { draft, now, type } = table(t, HEX, "G pivot O");
  type("g pivot o");
  draft.recall();
  assert.deepEqual(now().cursor, { cell: "I9", direction: 0 });
});

test("the rack keeps its order, and loses the very tile that was played", (t) => {
  const { draft, id, order, change, expect } = table(t, BRIDGE, "A E B E");
  draft.reorder(id("A"), 3);
  assert.equal(order(), "E B E A");
  draft.place("A1", id("E"));
  change({ turn: 2, rack: null, board: parse("A1=E", 0) });
  assert.equal(order(), "");
  change({ rack: ["A", "B", "E", "Z"] });
  assert.equal(order(), "B E A Z");
  expect("");
});

test("tiles tried out of turn stay, unless their cell is taken", (t) => {
  const { type, change, expect } = table(t, BRIDGE, "A T");
  change({ turn: 2, to_move: 1 });
  type("a t");
  change({ turn: 3, to_move: 0, board: parse("B1=T", 1) });
  expect("A1=A");
  change({ turn: 4, to_move: 1 });
  expect("");
});

test("shuffling always changes the order, and nothing else", (t) => {
  const { draft, type, order, expect } = table(t, BRIDGE, "A T");
  type("a");
  for (const expected of ["T A", "A T", "T A"]) {
    draft.shuffle();
    assert.equal(order(), expected);
  }
  expect("A1=A");
});

test("a play that does not fit is not loaded", (t) => {
  const { draft, expect } = table(t, BRIDGE, "A T", { board: "C1=X" });
  const loaded = ["A1=T B1=A", "A1=A B1=A", "C1=A", "A1=A A1=T"].map((play) =>
    draft.load(parse(play)),
  );
  assert.deepEqual(loaded, [true, false, false, false]);
  expect("A1=T B1=A");
});

test("fast typing makes one preview, and a late verdict is dropped", async (t) => {
  const { now, type, previews } = table(t, BRIDGE, "C A T");
  type("c a");
  await until(() => previews.length);
  type("t");
  await until(() => previews.length === 2);
  assert.deepEqual(
    previews.map(({ tiles }) => tiles.length),
    [2, 3],
  );
  previews[1].answer("CAT");
  previews[0].answer("CA");
  await until(() => now().verdict);
  assert.equal(now().verdict, "CAT");
});

for (const setup of [{}, { rules: "hex-1.0", word_check: "challenge" }]) {
  test(`a verdict that is asked for late starts no clock: ${JSON.stringify(setup)}`, async (t) => {
    let late = Promise.resolve();
    const fetch = async (url, init) => {
      if (!url.includes("/preview")) return globalThis.fetch(url, init);
      // Once a request is on its way, aborting it does not stop it from arriving.
      const waits = () => store.getSnapshot().game.clock.state === "waiting";
      return (late = until(waits).then(() => globalThis.fetch(url, { ...init, signal: null })));
    };
    const slow = await guest({ fetch });
    const { id } = await slow.createGame(
      { ...SOLO, ...setup, turn_seconds: 2 },
      { background: true },
    );
    const store = new GameStore(slow, id);
    const draft = new Draft(store);
    const { rack } = await mount(t, draft)(({ rack }) => rack.length);
    draft.place("I9", rack.find(({ tile }) => tile.length === 1).id);
    await until(() => !draft.getSnapshot().rack.length);
    assert.equal((await late).status, 422);
    assert.equal((await slow.getGame(id, { background: true })).clock.state, "waiting");
  });
}

for (const rules of [BRIDGE, HEX]) {
  test(`${rules.id}: a refusal keeps the tiles, and a play scores what its preview said`, async (t) => {
    const { id } = await client.createGame({ ...SOLO, rules: rules.id });
    const draft = new Draft(new GameStore(client, id));
    const when = mount(t, draft);
    const { rack } = await when(({ rack }) => rack.length);
    draft.place("C5", rack.find(({ tile }) => tile.length === 1).id);
    await assert.rejects(draft.submit(), { code: "illegal_play" });
    assert.equal(draft.getSnapshot().placements.length, 1);
    assert.equal(draft.getSnapshot().verdict.legal, false);

    const [best] = (await client.listPlays(id, { limit: 1 })).plays;
    draft.load(best.tiles);
    assert.equal((await when(({ verdict }) => verdict)).verdict.score, best.score);
    const kept = draft.getSnapshot().rack.filter(({ cell }) => !cell);
    assert.equal((await draft.submit()).events[0].score, best.score);
    assert.deepEqual(draft.getSnapshot().rack.slice(0, kept.length), kept);
    assert.deepEqual(draft.getSnapshot().placements, []);
  });
}
