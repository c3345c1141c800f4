import assert from "node:assert/strict";
import { test } from "node:test";
import { MyGamesStore, NetworkError, eachItem, eachPage, isEvent } from "../src/index.js";
import { SOLO, collect, fetchOneEvent, guest, member, mount, offer } from "./support.js";

const ids = (games) => games?.map(({ id }) => id).join();

test("a feed that is cut before its first entry, and after each, misses nothing", async () => {
  const rival = await guest();
  let game;
  const me = await member({
    async fetch(url, init) {
      if (game || !url.includes("/stream")) return fetchOneEvent(url, init);
      let text = "";
      for await (const piece of (await fetch(url, init)).body) {
        if ((text += Buffer.from(piece)).includes("\n\n")) break;
      }
      game = await offer(rival, me);
      await me.joinGame(game.id);
      await rival.takeAction(game.id, { type: "resign" });
      return new Response(text);
    },
  });
  await offer(rival, me);
  const heard = [];
  for await (const entry of me.streamFeed()) {
    heard.push(entry);
    if (entry.type === "game_ended") break;
  }
  assert.deepEqual(
    heard.map(({ type }) => type),
    ["offer", "game_started", "game_ended"],
  );
  assert.deepEqual(heard, (await me.listFeed({ after: 0 })).events.slice(1));
  await assert.rejects(collect(me.streamFeed({ after: 99 })), { code: "cursor_expired" });
});

test("my games and offers stay live on one connection, and start no clock", async (t) => {
  let streams = 0;
  const me = await member({
    fetch: (url, init) => ((streams += url.includes("/stream")), fetch(url, init)),
  });
  const rival = await guest();
  const solo = await me.createGame({ starter: 0 }, { background: true });
  const store = new MyGamesStore(me);
  const seen = mount(t, store);
  const first = await seen(({ connection }) => connection === "live");
  assert.equal(ids(first.games), solo.id);

  const { id } = await offer(rival, me);
  assert.equal((await seen(({ offers }) => ids(offers) === id)).games, first.games);
  await me.joinGame(id);
  await rival.takeAction(id, { type: "pass", turn: 1 });
  const running = await seen(({ games }) => games[0].turn === 2);
  assert.deepEqual([ids(running.games), running.offers], [`${id},${solo.id}`, []]);
  await store.refresh();
  assert.equal(store.getSnapshot(), running);
  await rival.takeAction(id, { type: "resign" });
  const { games } = await seen(({ games }) => ids(games) === solo.id);
  assert.deepEqual([games[0].clock.state, streams], ["waiting", 1]);
});

test("the store reads its lists again when its place has expired", async (t) => {
  const rival = await guest();
  let game;
  const me = await member({
    async fetch(url, init) {
      if (game || !url.includes("/stream")) return fetch(url, init);
      game = await offer(rival, me);
      return fetch(url.replace("after=0", "after=99"), init);
    },
  });
  const seen = mount(t, new MyGamesStore(me));
  assert.equal(ids((await seen(({ connection }) => connection === "live")).offers), game.id);
});

test("the store tells each entry once, from a given place or else from now", async (t) => {
  const [me, rival] = [await member(), await guest()];
  const games = [await offer(rival, me), await offer(rival, me)];
  const [first] = (await me.listFeed({ after: 0 })).events;
  const heard = [first.seq, undefined, 99].map((after) => {
    const entries = [];
    const store = new MyGamesStore(me, { after, onEntry: (entry) => entries.push(entry.game_id) });
    return { entries, seen: mount(t, store) };
  });
  for (const { seen } of heard) await seen(({ connection }) => connection === "live");
  games.push(await offer(rival, me));
  for (const { seen } of heard) await seen(({ offers }) => offers.length === 3);
  await new Promise(setImmediate);
  const [, second, third] = games.map(({ id }) => id);
  assert.deepEqual(
    heard.map(({ entries }) => entries),
    [[second, third], [third], [third]],
  );
});

test("paging reaches every item, and an export that is cut short says so", async () => {
  let cut = false;
  const me = await guest({
    async fetch(url, init) {
      const response = await fetch(url, init);
      return cut ? new Response((await response.text()).slice(0, -9)) : response;
    },
  });
  for (let made = 0; made < 3; made++) {
    await me.takeAction((await me.createGame(SOLO)).id, { type: "resign" });
  }
  const read = (cursor) => me.listGames({ cursor, limit: 2 });
  const { games } = await me.listGames();
  assert.equal(ids(await collect(eachItem("games", read))), ids(games));
  assert.equal((await collect(eachPage(read))).length, 2);
  const { events } = await me.listEvents(games[0].id);
  assert.deepEqual(
    events.filter((e) => isEvent(e, "resign", "finished")),
    events.slice(-2),
  );

  cut = true;
  const lines = me.exportGames();
  assert.equal((await lines.next()).value.game.id, games[0].id);
  assert.equal((await lines.next()).value.game.id, games[1].id);
  await assert.rejects(lines.next(), NetworkError);
});
