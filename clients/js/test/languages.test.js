import assert from "node:assert/strict";
import { test } from "node:test";
import { Alphabet, GameStore } from "../src/index.js";
import { resultOf } from "../src/store/results.js";
import { SOLO, guest } from "./support.js";
import { BRIDGE, HEX, client, parse, table } from "./table.js";

const setOf = (language, letters, spellings = {}) => ({
  language,
  letters: letters.split(" ").map((letter) => ({ letter })),
  spellings,
});
const SPANISH = await client.getLexicon("spanish-1");
const FRENCH = await client.getLexicon("french-1");
const CATALAN = setOf("ca", "A L L·L", { "L.L": "L·L", ĿL: "L·L" });
const TURKISH = setOf("tr", "I İ K");

const spanish = (t, rack, board, rules = BRIDGE) =>
  table(t, rules, rack, { board, lexicon: SPANISH });

test("an alphabet spells as the server does", async () => {
  const words = ["chirrión", "an\u0303o", "PINGÜINO", "cœur", "Straße", "ça", "l·l", "дом"];
  for (const lexicon of [SPANISH, FRENCH]) {
    for (const text of words) {
      const { word } = await client.checkWord(lexicon.id, text);
      assert.equal(new Alphabet(lexicon).spell(text)?.join("") ?? text, word);
    }
  }
  assert.deepEqual(new Alphabet(SPANISH).spell("chirrión"), ["CH", "I", "RR", "I", "O", "N"]);
});

test("typed text is put in the set's capitals and spellings", (t) => {
  for (const [lexicon, rack, keys, laid] of [
    [TURKISH, "I İ K", "i k ı", "A1=İ B1=K C1=I"],
    [setOf("el", "Α Σ", { Ά: "Α" }), "Σ Α Σ", "σ ά ς", "A1=Σ B1=Α C1=Σ"],
    [setOf("de", "A S"), "S S A", "a ß", "A1=A B1=S C1=S"],
    [setOf("de", "S ẞ"), "S S ẞ", "ß", "A1=ẞ"],
    [FRENCH, "E E O", "œ é", "A1=O B1=E C1=E"],
    [SPANISH, "N Ñ Ñ", "n \u0303 n\u0303 n", "A1=Ñ B1=Ñ C1=N"],
    [setOf("uk", "М ʼ Я", { "'": "ʼ" }), "Я М ʼ", "м ' я", "A1=М B1=ʼ C1=Я"],
    [setOf("br", "C C'H H"), "C'H", "c ’ h", "A1=C'H"],
    [setOf("en", "𐐀 𐐁"), "𐐁 𐐀", "𐐨 𐐩", "A1=𐐀 B1=𐐁"],
    [setOf("hi", "क ि"), "ि क", "क ि", "A1=क B1=ि"],
    [SPANISH, "A CH O", "acho", "A1=A B1=CH C1=O"],
  ]) {
    const { type, expect } = table(t, BRIDGE, rack, { lexicon });
    assert(type(keys).every(Boolean), keys);
    expect(laid);
  }
});

test("text is laid whole or not at all, and a foreign letter spends no wild", (t) => {
  const { draft, type, expect } = table(t, HEX, "O wild", { lexicon: FRENCH });
  assert.deepEqual(type("ж 7 œuf"), [false, false, false]);
  assert.equal(draft.type(""), false);
  expect("");
});

test("C and then H lay the CH tile, whatever C laid", (t) => {
  for (const rack of ["CH A C H", "CH A", "CH A wild"]) {
    const { now, type, expect } = spanish(t, rack);
    assert.deepEqual(type("c h a"), [true, true, true]);
    expect("A1=CH B1=A");
    assert.equal(now().cursor.cell, "C1");
  }
  const { type, expect } = spanish(t, "C H wild", "", HEX);
  type("c h");
  expect("I9=wild:CH");
});

test("H after C is refused without a tile for CH, since the two would spell no word", (t) => {
  const { draft, type, expect } = spanish(t, "C H A");
  assert.deepEqual(type("c h"), [true, false]);
  assert.deepEqual(draft.lettersFor("h"), ["CH"]);
  type("a h");
  expect("A1=C B1=A C1=H");
  assert.deepEqual(spanish(t, "A").type("c"), [false]);
});

test("a third L begins a new tile", (t) => {
  const { type, expect } = spanish(t, "L L LL");
  type("l l l");
  expect("A1=LL B1=L");
});

test("a tile of three characters may be typed in each of its spellings", (t) => {
  for (const keys of ["l · l", "l . l", "ŀ l", "L·L"]) {
    for (const rack of ["A L·L", "A L L L·L"]) {
      const { type, expect } = table(t, BRIDGE, rack, { lexicon: CATALAN });
      assert(type(`a ${keys}`).every(Boolean));
      expect("A1=A B1=L·L");
    }
  }
});

test("backspace drops a half-typed letter, or else takes back a whole tile", (t) => {
  const { draft, now, type, expect } = spanish(t, "A CH H");
  type("a c");
  assert.equal(now().pending, "C");
  draft.backspace();
  assert.equal(now().pending, "");
  expect("A1=A");
  type("c h");
  draft.backspace();
  type("h");
  expect("A1=A B1=H");
});

test("a slip between C and H can be taken back", (t) => {
  const { draft, type, expect } = spanish(t, "C J CH");
  type("c j");
  draft.backspace();
  type("h");
  expect("A1=CH");
});

test("moving the cursor ends a letter", (t) => {
  const { draft, type, expect } = spanish(t, "C H CH");
  type("c");
  draft.setCursor("G7");
  type("h");
  expect("A1=C G7=H");
});

test("a CH on the board may be typed or left out", (t) => {
  for (const keys of ["o c h o", "o o"]) {
    for (const rack of ["O O", "O O C", "O O CH wild"]) {
      const { type, expect } = spanish(t, rack, "B1=CH");
      assert(type(keys).every(Boolean));
      expect("A1=O C1=O");
    }
  }
  const { type, expect } = spanish(t, "C A", "A1=CH");
  type("c h a");
  expect("B1=A");
});

test("a wild stands for any letter of the set, and only for one", (t) => {
  const { draft, type, expect } = spanish(t, "wild CH", "", HEX);
  type("wild c h");
  expect("I9=wild:CH");
  for (const [text, letter] of Object.entries({ ñ: "Ñ", rr: "RR", á: "A", k: "K" })) {
    draft.declare(text, "I9");
    expect(`I9=wild:${letter}`);
  }
  assert.throws(() => draft.declare("ab", "I9"), /one of A B C CH D/);
});

test("a play whose reply was lost is recognised in the set's capitals", () => {
  const event = { type: "play", seq: 1, seat: 0, turn: 1, tiles: parse("I9=İ") };
  const result = (text) =>
    resultOf({ ...event, tiles: parse(text) }, { you: 0, last_event: 1 }, [event], TURKISH);
  assert(result("i9=i"));
  assert.equal(result("I9=I"), null);
});

test("each store has the tiles of its own game, and so do the rules if asked", async () => {
  const valueOfK = ({ tiles }) => tiles.find(({ tile }) => tile === "K").value;
  for (const [lexicon, value] of Object.entries({ "family-2": 5, "french-1": 10 })) {
    const store = new GameStore(client, (await client.createGame({ ...SOLO, lexicon })).id);
    await store.refresh();
    assert.equal(store.getSnapshot().lexicon.id, lexicon);
    assert.equal(valueOfK(store.getSnapshot().rules), value);
    assert.equal(valueOfK((await client.listRules({ lexicon })).rules[0]), value);
  }
});

test("the lobby can be asked for one language", async () => {
  const host = await guest();
  const { id } = await host.createGame({ lexicon: "french-1", opponents: [{ type: "open" }] });
  const lists = async (language) =>
    (await client.listLobby({ language })).games.some((game) => game.id === id);
  assert.deepEqual([await lists("fr"), await lists("es")], [true, false]);
  await host.leaveGame(id);
});
