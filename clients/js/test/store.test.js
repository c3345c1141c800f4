import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, GameStore } from "../src/index.js";
import { SERVER, SOLO, fetchOneEvent, guest, mount, sharedGame, until } from "./support.js";

const live = ({ connection }) => connection === "live";

/** Stands in for the browser's document. Returns the function that shows or hides it. */
function page(t, visibilityState) {
  globalThis.document = Object.assign(new EventTarget(), { visibilityState });
  t.after(() => delete globalThis.document);
  return (state) => {
    document.visibilityState = state;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("it follows the other player, however often its stream is cut", async (t) => {
  const { host, friend, game } = await sharedGame({ fetch: fetchOneEvent });
  const store = new GameStore(host, game.id);
  const when = mount(t, store);
  await when(live);
  for (const turn of [2, 4]) {
    await store.pass();
    await friend.takeAction(game.id, { type: "pass", turn });
    await when(({ game }) => game.turn === turn + 1);
  }
  await friend.takeAction(game.id, { type: "resign" });
  const end = await when(({ connection }) => connection === "closed");
  assert.deepEqual(end.events, (await host.listEvents(game.id)).events);
  assert.deepEqual([end.game.status, end.secondsLeft, end.error], ["finished", null, null]);
});

test("mounted twice it has one stream, and unmounted none", async () => {
  const streams = [];
  const fetch = (url, init) => {
    if (url.includes("/stream")) streams.push(init.signal);
    return globalThis.fetch(url, init);
  };
  const { host, game } = await sharedGame({ fetch });
  const store = new GameStore(host, game.id);
  const { subscribe, getSnapshot } = store;
  const listener = () => {};
  subscribe(listener)();
  const [first, second] = [subscribe(listener), subscribe(listener)];
  await until(() => live(getSnapshot()));
  assert.equal(getSnapshot(), getSnapshot());
  first();
  first();
  await store.pass();
  assert.deepEqual(
    streams.map(({ aborted }) => aborted),
    [false],
  );
  second();
  await until(() => streams[0].aborted);

  const third = subscribe(listener);
  await until(() => streams.length === 2);
  third();
});

test("it counts down by the server's clock when the device's is five minutes off", async (t) => {
  for (const skew of [-300_000, 300_000]) {
    const client = await guest();
    const { id } = await client.createGame({ ...SOLO, turn_seconds: 200 });
    t.mock.timers.enable({ apis: ["Date"], now: Date.now() + skew });
    const when = mount(t, new GameStore(client, id));
    const { secondsLeft } = await when(live);
    assert(secondsLeft > 140 && secondsLeft <= 200, `${secondsLeft} seconds left`);
    await when((snapshot) => snapshot.secondsLeft < secondsLeft);
    t.mock.timers.reset();
  }
});

test("a hidden page starts no clock until it is shown", async (t) => {
  const show = page(t, "hidden");
  const client = await guest();
  const { id } = await client.createGame({ ...SOLO, turn_seconds: 200 }, { background: true });
  const when = mount(t, new GameStore(client, id));
  const { game } = await when(live);
  assert.deepEqual([game.clock.state, game.rack], ["waiting", null]);
  show("visible");
  assert.equal((await when(({ game }) => game.rack)).game.clock.state, "running");
});

test("a window learns of a clock that another browser started", async (t) => {
  page(t, "visible");
  const client = await guest();
  const { id } = await client.createGame({ ...SOLO, turn_seconds: 200 });
  const when = mount(t, new GameStore(client, id));
  await when(live);
  await client.takeAction(id, { type: "pass", turn: 1 }, { background: true });
  await when(({ game }) => game.turn === 3 && game.clock.state === "waiting");
  const { clock } = await client.getGame(id);
  assert.equal((await when(({ game }) => game.rack)).game.clock.deadline, clock.deadline);
});

test("a hidden page holds no stream, and catches up when it is shown", async (t) => {
  const show = page(t, "visible");
  const streams = [];
  const fetch = (url, init) => {
    if (url.includes("/stream")) streams.push(init.signal);
    return globalThis.fetch(url, init);
  };
  const { host, game } = await sharedGame({ fetch });
  const when = mount(t, new GameStore(host, game.id));
  await when(live);
  show("hidden");
  await host.takeAction(game.id, { type: "pass", turn: 1 });
  assert(streams.every(({ aborted }) => aborted));
  show("visible");
  await when(({ game, events }) => game.turn === 2 && events.at(-1).type === "pass");
  await until(() => streams.length === 2);
});

test("an action that arrives after the deadline does not start the next clock", async (t) => {
  const fetch = async (url, init) => {
    if (url.includes("/actions")) await until(() => store.getSnapshot().events.length > 2);
    return globalThis.fetch(url, init);
  };
  const client = await guest({ fetch });
  const { id } = await client.createGame({ ...SOLO, turn_seconds: 1 }, { background: true });
  const store = new GameStore(client, id);
  await store.refresh();
  const passing = store.pass();
  const when = mount(t, store);
  await assert.rejects(passing, { code: "turn_expired" });
  await when(({ game }) => game.turn === 3);
  assert.equal((await client.getGame(id, { background: true })).clock.state, "waiting");
});

test("an action that landed succeeds though no reply to it ever comes", async () => {
  const fetch = async (url, init) => {
    const response = await globalThis.fetch(url, init);
    if (url.includes("/actions")) throw new TypeError("fetch failed");
    return response;
  };
  const client = await guest({ fetch, retries: 0 });
  const { id } = await client.createGame(SOLO);
  const [store, stale] = [new GameStore(client, id), new GameStore(client, id)];
  await Promise.all([store.refresh(), stale.refresh()]);
  const [best, second] = (await client.listPlays(id, { limit: 2 })).plays;
  const { events, game } = await store.play(best.tiles);
  assert.deepEqual([events.length, events[0].score, game.turn], [2, best.score, 3]);
  await assert.rejects(stale.play(second.tiles), { name: "NetworkError" });
});

test("walking away from an open page costs one turn", async (t) => {
  const client = await guest();
  const { id } = await client.createGame({ ...SOLO, turn_seconds: 1 }, { background: true });
  const store = new GameStore(client, id);
  const { game } = await mount(t, store)(({ game }) => game?.clock.state === "waiting");
  assert.equal(game.rack, null);
  assert.equal((await client.getGame(id, { background: true })).clock.state, "waiting");
  await store.refresh();
  assert.equal(store.getSnapshot().game.clock.state, "running");
});

test("an action whose reply is lost is applied once, and the next rack arrives", async (t) => {
  let lost = false;
  const fetch = async (url, init) => {
    if (lost || !url.includes("/actions")) return globalThis.fetch(url, init);
    lost = true;
    await globalThis.fetch(url.replace("background=false", "background=true"), init);
    throw new TypeError("fetch failed");
  };
  const client = await guest({ fetch });
  const store = new GameStore(client, (await client.createGame({ ...SOLO, turn_seconds: 200 })).id);
  const when = mount(t, store);
  await when(live);
  assert.equal((await store.pass()).game.rack, null);
  const { events } = await when(({ game }) => game.turn === 3 && game.rack);
  assert.equal(events.filter(({ type, seat }) => type === "pass" && seat === 0).length, 1);
});

test("a slow reply does not take the game back", async () => {
  let hold = null;
  const fetch = async (url, init) => {
    const gate = hold;
    const response = await globalThis.fetch(url, init);
    if (gate) await new Promise((resolve) => gate.push(resolve));
    return response;
  };
  const client = await guest({ fetch });
  const store = new GameStore(client, (await client.createGame(SOLO)).id);
  await store.refresh();
  const gate = (hold = []);
  const slow = store.refresh();
  await until(() => gate.length);
  hold = null;
  await store.pass();
  gate[0]();
  await slow;
  assert.equal(store.getSnapshot().game.turn, 3);
});

test("a stale action fails, and brings the game up to date", async () => {
  const client = await guest();
  const { id } = await client.createGame(SOLO);
  const store = new GameStore(client, id);
  await store.refresh();
  const { game } = await client.takeAction(id, { type: "pass", turn: 1 });
  await assert.rejects(store.play([{ cell: "A1", tile: "A" }]), { code: "stale_turn" });
  await until(() => store.getSnapshot().game.turn === game.turn);
});

test("a key is enough to watch, and a stranger gets an error", async (t) => {
  const { game } = await sharedGame();
  const watched = await mount(
    t,
    new GameStore(new Client(SERVER), game.id, { key: game.watch_key }),
  )(live);
  assert.deepEqual([watched.game.you, watched.game.rack], [null, null]);
  const refused = await mount(t, new GameStore(await guest(), game.id))(({ error }) => error);
  assert.deepEqual([refused.error.code, refused.connection], ["not_found", "closed"]);
});

test("a bank of thirty days counts down a second at a time, and overflows no timer", async (t) => {
  const [me, seconds, warnings] = [await guest(), 30 * 86400, []];
  process.on("warning", ({ name }) => warnings.push(name));
  const { id } = await me.createGame({ ...SOLO, time_bank: { seconds } });
  const when = mount(t, new GameStore(me, id));
  const first = await when(live);
  const later = await when(({ banks }) => banks[0] < first.banks[0]);
  assert(seconds - 600 < later.banks[0] && Math.abs(later.banks[0] - later.secondsLeft) <= 1);
  assert.deepEqual([later.banks[1], warnings], [null, []]);
});
