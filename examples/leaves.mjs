// A bot for either game that values the tiles that it keeps. It needs Node, and no packages.
//
//     wordnet arena "node examples/leaves.mjs" hard --rules hex-1.0

import { createInterface } from "node:readline";

const KEEP = { wild: 5, key: 5, pivot: 7, X: 10, Z: 10, H: 5, J: 5, K: 4, Y: 4 };
for (const letter of "BCFMPQSW") KEEP[letter] = 1.5;
for (const letter of "AGILNORTU") KEEP[letter] = -2;

function equity({ score, leave }) {
  const repeats = leave.length - new Set(leave).size;
  return leave.reduce((sum, tile) => sum + (KEEP[tile] ?? 0), score - 2.5 * repeats);
}

function choose({ plays }) {
  if (plays.length === 0) return { type: "pass" };
  const best = plays.reduce((one, other) => (equity(other) > equity(one) ? other : one));
  return { type: "play", tiles: best.tiles };
}

console.log(JSON.stringify({ type: "ready", plays: 30 }));
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(choose(JSON.parse(line))));
}
