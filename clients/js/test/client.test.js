import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { Client } from "../src/index.js";
import { needsAdminOrMail, recorded } from "./operations.js";
import {
  SERVER,
  SOLO,
  collect,
  fetchOneEvent,
  guest,
  member,
  offer,
  sharedGame,
} from "./support.js";

async function useCommunity(client, me) {
  const rival = await member();
  const { id: rivalId, username } = rival.player;
  const { last_event: after } = await client.listFeed();
  const declined = await offer(rival, { player: me });
  await client.leaveGame(declined.id, { reason: "too_slow" });
  assert.equal((await rival.listEvents(declined.id)).events.at(-1).decline_reason, "too_slow");
  for await (const entry of client.streamFeed({ after })) {
    assert.deepEqual([entry.type, entry.game_id], ["offer", declined.id]);
    break;
  }

  const seek = { rated: true, turn_seconds: 4321 };
  const { id } = await client.findMatch(seek);
  assert.equal((await rival.findMatch(seek)).id, id);
  await client.takeAction(id, { type: "resign" });
  assert.equal((await client.getPlayer(rivalId)).ratings[0].rating, 1579);
  assert.equal((await client.listPlayers({ username })).players[0].id, rivalId);
  assert.equal((await client.listPlayerGames(rivalId)).games[0].id, id);
  assert.equal((await client.getRatingHistory(me.id, "bridge")).history[0].rating, 1421);
  assert.deepEqual((await client.getLeaderboard("hex", { kind: "bot" })).players, []);
  assert.equal((await client.getStats()).pools[0].lost, 2);
  const exported = await collect(client.exportGames());
  assert.deepEqual([exported.length, exported[0].record], [2, await client.getRecord(id)]);

  await client.followPlayer(rivalId);
  assert.equal((await client.listFollowing()).players[0].id, rivalId);
  await client.unfollowPlayer(rivalId);
  assert.equal((await client.sendMessage(id, { phrase: "good_game" })).left, 9);
  assert.equal((await client.createReport({ player_id: rivalId, reason: "name" })).reason, "name");
  assert.equal((await client.getMyData()).stored.messages[0].phrase, "good_game");
  assert.equal((await client.getServer()).analysis, true);
  assert("text" in (await client.getNotice()));

  await client.blockPlayer(rivalId);
  await assert.rejects(offer(rival, { player: me }), { code: "not_accepting" });
  await client.unblockPlayer(rivalId);
  assert.deepEqual((await client.listBlocks()).blocks, []);
}

async function usePuzzles(client, finishedGameId) {
  const { id, rules, board, seat, rack } = await client.nextPuzzle({ theme: "bonus" });
  const [{ tiles, score }] = (await client.findPlays({ rules, board, seat, rack })).plays;
  assert.equal((await client.previewAttempt(id, tiles)).score, score);
  assert.equal((await client.getPuzzleHint(id)).hint.length, tiles.length);
  assert.deepEqual((await client.attemptPuzzle(id, tiles)).puzzle, await client.getPuzzle(id));
  const { puzzles, date } = await client.getDailyRound("bridge");
  assert.equal((await client.giveUpPuzzle(puzzles[0].id)).score, 0);
  assert.deepEqual((await client.getDailyLeaderboard("hex", { date })).players, []);
  assert.deepEqual(await client.makeGamePuzzles(finishedGameId), { puzzles: [] });
}

async function useTournaments(client, me) {
  const { code } = await client.createTournament({ name: "Friday", format: "swiss" });
  const { id, invite } = await client.findTournament(code);
  const [stays, removed] = [await guest(), await guest()];
  for (const each of [client, stays, removed]) await each.joinTournament(id, { invite });
  await client.removeEntrant(id, (await removed.getMe()).id);
  assert.equal((await client.startTournament(id)).entrants, 2);
  assert((await client.listPairings(id)).pairings[0].players.includes(me.id));
  await client.leaveTournament(id);
  assert.equal((await client.getTournament(id)).status, "finished");
  assert.match(await client.exportStandings(id), /Blue Fox/);
  assert.equal((await collect(client.exportTournamentGames(id)))[0].game.tournament_id, id);
  const other = await client.createTournament({ name: "Saturday", format: "round_robin" });
  assert.equal((await client.cancelTournament(other.id)).status, "cancelled");
  assert.equal((await client.listTournaments({ mine: true })).tournaments.length, 2);
}

test("every operation has a method of its name, which the server accepts", async () => {
  const { client, real, checkReached } = recorded(new Map());

  const login = { username: randomUUID().slice(0, 20), password: "seven tiles" };
  const { player } = await client.createGuest({ name: "blue_fox" });
  await client.createAccount(login);
  await client.signOut();
  await assert.rejects(client.getMe(), { code: "unauthenticated" });
  await client.signIn(login);
  await client.updateMe({ name: "Blue Fox" });
  assert.deepEqual(await client.getMe(), {
    id: player.id,
    name: "Blue Fox",
    kind: "account",
    username: login.username,
    ...{ role: null, name_locked: false, has_password: true },
    ...{ email: null, pending_email: null, reminders: false },
  });
  const { id: tokenId, token } = await client.createToken({ name: "bot" });
  assert.equal((await new Client(SERVER, { token }).getMe()).id, player.id);
  await client.revokeToken(tokenId);
  assert.deepEqual(await client.listTokens(), { tokens: [] });

  const [rules] = (await client.listRules()).rules;
  assert.deepEqual(await client.getRules(rules.id), rules);
  const [lexicon] = (await client.listLexicons()).lexicons;
  assert.equal(
    (await client.listWords(lexicon.id)).length,
    (await client.getLexicon(lexicon.id)).size,
  );
  const { word, valid, definitions } = await client.checkWord(lexicon.id, "cat");
  assert.deepEqual([word, valid, definitions?.[0].lemma], ["CAT", true, "cat"]);

  const { id, rack, turn } = await client.createGame(SOLO);
  assert.equal((await client.listGames({ my_turn: true })).games[0].id, id);
  const [best] = (await client.listPlays(id, { limit: 1 })).plays;
  const position = { rules: rules.id, board: [] };
  assert.deepEqual((await client.findPlays({ ...position, rack, limit: 1 })).plays, [best]);
  assert.deepEqual(
    await client.judgePlay({ ...position, tiles: best.tiles }),
    await client.previewPlay(id, best.tiles),
  );
  await client.takeAction(id, { type: "play", turn, tiles: best.tiles });
  await client.takeAction(id, { type: "resign" });
  assert.deepEqual(await collect(client.streamEvents(id)), (await client.listEvents(id)).events);
  assert.match(await client.drawBoard(id), /^<svg .*Blue Fox/);
  assert.equal((await client.getRecord(id)).seed, SOLO.seed);
  assert.equal((await client.getReview(id)).turns[0].missed, 0);
  assert.equal((await client.requestRematch(id)).id, (await client.getGame(id)).rematch_id);

  const open = await (
    await guest()
  ).createGame({ rules: "hex-1.0", opponents: [{ type: "open" }, { type: "open" }] });
  assert((await client.listLobby()).games.some((game) => game.id === open.id));
  assert.equal((await client.joinGame(open.id)).you, 1);
  await client.leaveGame(open.id);
  const invited = await client.createGame({ opponents: [{ type: "invite" }] });
  assert.equal((await client.getInvitation(invited.id, { invite: invited.invite })).free_seats, 1);
  await usePuzzles(client, id);
  await useCommunity(client, player);
  await useTournaments(client, player);
  await client.checkHealth();
  await client.checkReadiness();
  await assert.rejects(client.getMetrics(), { code: "unauthenticated" });
  const operator = new Client(SERVER, { token: "only-for-the-operator" });
  assert.match(await operator.getMetrics(), /^# HELP/);
  await client.deleteMe();
  assert.equal(real.token, null);

  checkReached((operation) => !needsAdminOrMail(operation));
});

test("errors carry the cells and the fields at fault", async () => {
  const client = await guest();
  const { id, turn, rack } = await client.createGame(SOLO);
  const tiles = [
    { cell: "G7", tile: rack[0] },
    { cell: "H7", tile: rack[1] },
  ];
  await assert.rejects(
    client.takeAction(id, { type: "play", turn, tiles }),
    (error) => error.code === "illegal_play" && error.violations[0].kind === "placement",
  );
  await assert.rejects(
    client.createGame({ turn_seconds: -1 }),
    (error) => error.errors[0].field === "body.turn_seconds",
  );
});

test("a stream that is cut after every event has no gap and no duplicate", async () => {
  const { host, friend, game } = await sharedGame({ fetch: fetchOneEvent });
  const streamed = collect(host.streamEvents(game.id));
  await host.takeAction(game.id, { type: "pass", turn: 1 });
  await friend.takeAction(game.id, { type: "resign" });
  const { events } = await host.listEvents(game.id);
  assert.deepEqual(await streamed, events);
  assert.deepEqual(await collect(host.streamEvents(game.id, { after: events.length })), []);
});

test("a stream stops when it is aborted or refused", async () => {
  const { host, game } = await sharedGame();
  const signal = AbortSignal.timeout(50);
  await assert.rejects(collect(host.streamEvents(game.id, {}, { signal })), {
    name: "TimeoutError",
  });
  await assert.rejects(collect((await guest()).streamEvents(game.id)), { code: "not_found" });
});
