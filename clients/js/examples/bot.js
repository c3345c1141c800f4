#!/usr/bin/env node
// Plays one game as a guest, always taking the highest score, and prints the result.

import { parseArgs } from "node:util";
import { ApiError, Client } from "../src/index.js";

const USAGE = "Usage: node bot.js URL [RULES] [--join GAME_ID [--invite CODE]]";

async function play(client, game) {
  while (game.status === "waiting" || game.status === "active") {
    if (game.to_move !== game.you) {
      await client.listEvents(game.id, { after: game.last_event, wait: 30 });
    } else if (game.rack) {
      try {
        ({ game } = await client.takeAction(game.id, await choose(client, game)));
        continue;
      } catch (error) {
        // A 409 means that the game moved on while we thought.
        if (!(error instanceof ApiError && error.status === 409)) throw error;
      }
    }
    game = await client.getGame(game.id);
  }
  return game;
}

async function choose(client, game) {
  const { rules, lexicon, board, rack, turn, you: seat } = game;
  // Unlike hints, analysis is open in every game that is not rated.
  const { plays } = await client.findPlays({ rules, lexicon, board, rack, seat, limit: 1 });
  return plays.length && game.allowed_actions.includes("play")
    ? { type: "play", turn, tiles: plays[0].tiles }
    : { type: "pass", turn };
}

function describe({ outcome, seats, you }) {
  if (!outcome) return "The game was cancelled.";
  const { winners, reason } = outcome;
  const result = !winners.includes(you) ? "Lost" : winners.length > 1 ? "Drew" : "Won";
  return `${result} (${reason}): ${seats.map((seat) => `${seat.name} ${seat.score}`).join(", ")}`;
}

try {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { join: { type: "string" }, invite: { type: "string" } },
  });
  const [url, rules, ...extra] = positionals;
  if (!url || extra.length || (values.invite && !values.join)) throw new Error(USAGE);

  const client = new Client(url);
  await client.createGuest({ name: "JavaScript bot" });
  const game = values.join
    ? await client.joinGame(values.join, { invite: values.invite })
    : await client.createGame({ rules });
  console.log(describe(await play(client, game)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
