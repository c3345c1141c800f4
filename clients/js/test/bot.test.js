import assert from "node:assert/strict";
import { test } from "node:test";
import { SOLO, guest, member, offer, until } from "./support.js";

const pass = () => ({ type: "pass" });

/** Runs a bot for the rest of the test. Returns a function that stops it sooner. */
function run(t, client, choose, options) {
  const stop = new AbortController();
  const running = client.playForever(choose, { ...options, signal: stop.signal });
  const stopped = assert.rejects(running, { name: "AbortError" });
  const end = () => (stop.abort(), stopped);
  t.after(end);
  return end;
}

const count = async (client, status) => (await client.listGames({ status })).games.length;

test("it thinks about as many games at once as it may, and no more", async (t) => {
  const me = await guest();
  for (let made = 0; made < 3; made++) await me.createGame(SOLO);
  let [thinking, most] = [0, 0];
  const choose = async () => {
    most = Math.max(most, ++thinking);
    await until(() => most > 1);
    await me.getMe();
    thinking--;
    return { type: "resign" };
  };
  run(t, me, choose, { concurrency: 2 });
  await until(async () => (await count(me, "finished")) === 3);
  assert.equal(most, 2);
});

test("it answers offers and rematches", async (t) => {
  const [me, rival] = [await member(), await guest()];
  run(t, me, pass, { accept: ({ options }) => options.turn_seconds >= 60 || "too_fast" });
  const [fast, slow] = [await offer(rival, me, { turn_seconds: 30 }), await offer(rival, me)];
  await until(async () => (await count(rival, "waiting")) === 0);
  assert.equal((await rival.listEvents(fast.id)).events.at(-1).decline_reason, "too_fast");
  await rival.takeAction(slow.id, { type: "pass", turn: 1 });
  await until(async () => (await rival.getGame(slow.id)).turn === 3);
  await rival.takeAction(slow.id, { type: "resign" });
  const { id } = await rival.requestRematch(slow.id);
  await until(async () => (await rival.getGame(id)).status === "active");
});

test("seekers keep finding each other, and stop seeking when they are stopped", async (t) => {
  const bots = [await guest(), await guest()];
  const stops = bots.map((bot) => run(t, bot, pass, { seek: { turn_seconds: 4322 } }));
  await until(async () => (await count(bots[0], "finished")) >= 2);
  for (const stop of stops) await stop();

  const alone = await guest();
  const stop = run(t, alone, pass, { seek: { turn_seconds: 4323 } });
  await until(async () => (await count(alone, "waiting")) === 1);
  await stop();
  assert.equal(await count(alone, "waiting"), 0);
});

test("an error in one game stops the rest only if nothing handles it", async (t) => {
  const me = await guest();
  const [bad, good] = [await me.createGame(SOLO), await me.createGame(SOLO)];
  const choose = ({ id, rack }) =>
    id === bad.id ? { type: "play", tiles: [{ cell: "G7", tile: rack[0] }] } : { type: "resign" };
  await assert.rejects(me.playForever(choose), { code: "illegal_play" });

  const heard = [];
  run(t, me, choose, { onError: (error, game) => heard.push([error.code, game.id]) });
  await until(async () => (await me.getGame(good.id)).status === "finished");
  assert.deepEqual(heard[0], ["illegal_play", bad.id]);
  await assert.rejects(me.playForever(pass, { concurrency: 0 }), RangeError);
  const seek = { rated: true };
  await assert.rejects((await guest()).playForever(pass, { seek }), { code: "account_required" });
});

test("a rate limit on seeking holds up no turn", async (t) => {
  let limited = false;
  const me = await guest({
    async fetch(url, init) {
      if (!url.endsWith("/matchmaking")) return fetch(url, init);
      limited = true;
      return Response.json(
        { code: "rate_limited" },
        { status: 429, headers: { "Retry-After": "100" } },
      );
    },
  });
  const { id } = await me.createGame(SOLO);
  const choose = async ({ turn }) => (
    await until(() => limited),
    turn > 1 ? { type: "resign" } : pass()
  );
  run(t, me, choose, { seek: {}, concurrency: 2 });
  await until(async () => (await me.getGame(id)).status === "finished");
});

test("it tells the chooser its time, which runs down as it thinks", async (t) => {
  const me = await guest();
  const banked = await me.createGame(
    { ...SOLO, turn_seconds: 600, time_bank: { seconds: 3000 } },
    { background: true },
  );
  const untimed = await me.createGame(SOLO);
  const told = new Map();
  run(t, me, async ({ id }, time) => {
    const before = { ...time };
    await me.getMe();
    told.set(id, [before, { ...time }]);
    return { type: "resign" };
  });
  await until(() => told.size === 2);
  assert.deepEqual(told.get(untimed.id)[1], { secondsLeft: null, bankSeconds: null });
  const [before, after] = told.get(banked.id);
  assert(
    500 < after.secondsLeft && after.secondsLeft < before.secondsLeft && before.secondsLeft <= 600,
  );
  assert.equal(Math.round(after.bankSeconds - after.secondsLeft), 2400);
});
