// A program written against release 1.2.0, which calls all that its JavaScript client added.
// Usage: node tour.mjs URL PACKAGE_FOLDER. It prints the methods that it left uncalled.
// ADMIN_TOKEN is an admin's session, and MAIL_FOLDER has a file of the mail for each address.
// Never change it to pass: it stands for the programs that users have written.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const [url, folder] = process.argv.slice(2);
const entry = pathToFileURL(`${folder}/src/index.js`).href;
const { Alphabet, ApiError, Client, Draft, GameStore, MyGamesStore } = await import(entry);

const uncalled = new Set();
for (const { name: owner, prototype } of [Alphabet, Client, Draft, GameStore, MyGamesStore]) {
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name === "constructor" || typeof value !== "function") continue;
    uncalled.add(`${owner}.${name}`);
    prototype[name] = function (...values) {
      uncalled.delete(`${owner}.${name}`);
      return value.apply(this, values);
    };
  }
}

async function refused(call, status, code) {
  const error = await call.catch((error) => error);
  assert(error instanceof ApiError, `Expected ${code}`);
  assert.deepEqual([error.status, error.code], [status, code]);
  return error;
}

/** The first snapshot of a store or a draft that meets the condition. */
async function when(source, condition) {
  let unsubscribe;
  const snapshot = await new Promise((resolve) => {
    unsubscribe = source.subscribe((now) => condition(now) && resolve(now));
  });
  unsubscribe();
  return snapshot;
}

async function account(details) {
  const client = new Client(url);
  const login = { username: randomUUID().slice(0, 20), password: "seven tiles" };
  const { id, username } = (await client.createAccount({ ...login, ...details })).player;
  return Object.assign(client, { id, username, named: [{ type: "player", username }] });
}

async function eventually(look) {
  for (const giveUp = Date.now() + 90_000; Date.now() < giveUp; await setTimeout(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail("It never came.");
}

function mailedToken(address, page) {
  return eventually(async () => {
    const mail = await readFile(`${process.env.MAIL_FOLDER}/${address}`, "utf8").catch(() => "");
    const text = mail.replaceAll("=\r\n", "").replaceAll("=3D", "=");
    return text.match(new RegExp(`/#/${page}\\?token=(\\w+)\\s`))?.[1];
  });
}

async function puzzlesAndTheDailyRound(me) {
  const { id, rules, lexicon, board, seat, rack } = await me.nextPuzzle({ theme: "bonus" });
  const [{ tiles }] = (await me.findPlays({ rules, lexicon, board, seat, rack })).plays;
  assert((await me.previewAttempt(id, tiles)).legal);
  assert((await me.getPuzzleHint(id)).hint.length);
  assert.equal((await me.attemptPuzzle(id, tiles)).puzzle.status, "solved");
  assert((await me.getPuzzle(id)).best);
  for (const puzzle of (await me.getDailyRound("bridge")).puzzles) await me.giveUpPuzzle(puzzle.id);
  const { players } = await me.getDailyLeaderboard("bridge", { limit: 100 });
  assert(players.some(({ player }) => player.id === me.id));
}

async function typingInSpanish(me) {
  const alphabet = new Alphabet(await me.getLexicon("spanish-1"));
  assert.equal(alphabet.upper("año"), "AÑO");
  assert.deepEqual(alphabet.spell("coché"), ["C", "O", "CH", "E"]);
  assert(alphabet.completions("C").includes("CH"));
  assert(alphabet.uses("Ñ"));

  const { id } = await me.createGame({ starter: 0, turn_seconds: 0, lexicon: "spanish-1" });
  const store = new GameStore(me, id);
  const draft = new Draft(store);
  const unsubscribe = draft.subscribe(() => {});
  const { rack } = await when(draft, ({ rack }) => rack.length);
  assert.deepEqual(await eventually(() => draft.lettersFor("a")), ["A"]);
  assert.equal((await store.preview([{ cell: "G7", tile: rack[0].tile }])).legal, false);
  unsubscribe();
}

async function aGameOfTheirOwn(me, friend) {
  const own = { house_rules: { target: 200 }, time_bank: { seconds: 3600, increment: 5 } };
  const { id } = await me.createGame({ opponents: friend.named, starter: 0, ...own });
  await friend.joinGame(id);
  assert.equal((await friend.sendMessage(id, { phrase: "good_luck" })).left, 9);
  await me.takeAction(id, { type: "pass", turn: 1 });
  await friend.takeAction(id, { type: "resign" });
  assert.match(await me.drawBoard(id), /<svg/);
  assert(Array.isArray((await me.makeGamePuzzles(id)).puzzles));
  assert((await me.getMyData()).games.some(({ game }) => game.id === id));

  await friend.followPlayer(me.id);
  assert.equal((await friend.listFollowing()).players[0].id, me.id);
  await friend.unfollowPlayer(me.id);
  const made = await me.createTournament({ name: "By code", format: "swiss" });
  assert.equal((await friend.findTournament(made.code)).id, made.id);
  await me.cancelTournament(made.id);
}

/** Returns the id of the running game that the reminder was for. */
async function email(me, friend) {
  const stranger = new Client(url);
  const address = `${me.username}@example.org`;
  assert((await stranger.getServer()).email);
  await me.updateMe({ email: address, reminders: true, current_password: "seven tiles" });
  await stranger.confirmEmail({ token: await mailedToken(address, "confirm-email") });
  await stranger.requestPasswordReset({ email: address });
  const token = await mailedToken(address, "reset-password");
  await stranger.resetPassword({ token, password: "eight tiles" });
  await me.signIn({ username: me.username, password: "eight tiles" });
  const { id } = await me.createGame({ opponents: friend.named, starter: 0, turn_seconds: 3600 });
  await friend.joinGame(id);
  await stranger.unsubscribe({ token: await mailedToken(address, "unsubscribe") });
  assert.equal((await me.getMe()).reminders, false);
  return id;
}

async function staff(admin, reporter, player, gameId) {
  const report = await reporter.createReport({ player_id: player.id, reason: "stalling" });
  assert((await admin.getOverview()).open_reports >= 1);
  assert.equal((await admin.closeReport(report.id, { note: "Warned." })).status, "closed");
  assert.equal((await admin.listReports({ status: "closed" })).reports[0].id, report.id);
  assert.equal((await admin.cancelGame(gameId, {})).status, "cancelled");

  await admin.renamePlayer(player.id, { name: "Quiet Jay" });
  assert((await admin.listManagedPlayers({ q: player.id })).players[0].name_locked);
  assert.equal((await admin.releaseName(player.id, {})).name_locked, false);
  await admin.suspendPlayer(player.id, { reason: "Stalling." });
  await refused(player.getMe(), 403, "suspended");
  assert.equal((await admin.restorePlayer(player.id, {})).standing, "active");
  assert.equal((await admin.getManagedPlayer(player.id)).sanctions.length, 4);
  assert((await admin.createResetLink(player.id, {})).mailed);
  assert.equal((await admin.setRole(reporter.id, { role: "moderator" })).role, "moderator");

  assert.deepEqual(await admin.setNotice({ text: "Back at six." }), await player.getNotice());
  await admin.clearNotice();
  const list = { id: `pets-${player.id}`, files: [{ name: "pets.txt", text: "cat\ndog\n" }] };
  const job = await admin.uploadLexicon(list);
  await eventually(async () => (await admin.getJob(job.id)).status !== "running");
  await admin.deleteLexicon(list.id);
  assert.equal((await admin.listLog({ limit: 1 })).entries[0].action, "remove_lexicon");
}

const [first, second] = [await account(), await account()];
await puzzlesAndTheDailyRound(first);
await typingInSpanish(first);
await aGameOfTheirOwn(first, second);
const admin = new Client(url, { token: process.env.ADMIN_TOKEN });
await staff(admin, second, first, await email(first, second));
console.log(JSON.stringify({ uncalled: [...uncalled] }));
