// Of all who are waiting, those with whom a game would start soonest.

/**
 * @import { Listing } from "./tables.js"
 * @import { Queue } from "../matchmaking/rated.js"
 * @typedef {{kind: "waiting" | "queue" | "playing", game: string, names: string[], missing: number,
 *   href?: string}} Chance `missing` is how many more it would take once the player has come
 */

/** People who wait for one more go before a game that is running, and that before a longer wait. */
const rank = (/** @type {Chance} */ { kind, missing }) => (kind === "playing" ? 0.5 : missing);

/** With partners the seat matters, so the waiting room is shown first. @param {Listing} table */
const joinAddress = ({ id, pairs, stage }) =>
  `/t/${id}/${pairs && stage === "waiting" ? "" : "?sit"}`;

/** @param {Listing} table @returns {Chance} */
function atTable(table) {
  const { players, stage, game_type: game } = table;
  const names = players.flatMap((name) => (name === null || name === "bot" ? [] : [name]));
  const missing = players.filter((name) => name === null).length - 1;
  const kind = stage === "waiting" && !table.lobby_game ? "waiting" : "playing";
  return { kind, game, names, missing, href: joinAddress(table) };
}

/** @param {Queue} queue @returns {Chance} */
function inQueue({ game_type: game, names, waiting }) {
  return { kind: "queue", game, names, missing: Math.max(0, 3 - waiting) };
}

/**
 * @param {Listing[]} tables
 * @param {Queue[]} queues those that the player may join
 * @returns {Chance | undefined}
 */
export function quickest(tables, queues) {
  const open = tables.filter((it) => !it.mine && (it.stage === "waiting" || it.joinable));
  return [...open.map(atTable), ...queues.map(inQueue)]
    .filter(({ names }) => names.length)
    .sort((a, b) => rank(a) - rank(b) || b.names.length - a.names.length)[0];
}
