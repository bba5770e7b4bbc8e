// The least that can be called Okey: take, discard, hidden racks, and a new deal when the stock
// runs out. There is no winning, scoring, clock or sign-in, and matches live in memory.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";

const TILES = Array.from({ length: 106 }, (_, tile) => tile);
const RACK_SIZE = 14;

function deal(random) {
  const stock = random.Shuffle(TILES);
  const racks = [0, 1, 2, 3].map(() => stock.splice(0, RACK_SIZE));
  return { gosterge: stock.pop(), racks, stock, piles: [[], [], [], []] };
}

function take({ G, playerID }) {
  const rack = G.racks[playerID];
  if (rack.length > RACK_SIZE) return INVALID_MOVE;
  rack.push(G.stock.pop());
}

function discard({ G, playerID, events, random }, tile) {
  const rack = G.racks[playerID];
  if (rack.length === RACK_SIZE || !rack.includes(tile)) return INVALID_MOVE;
  G.piles[playerID].push(...rack.splice(rack.indexOf(tile), 1));
  if (G.stock.length === 0) Object.assign(G, deal(random));
  events.endTurn();
}

const okey = {
  name: "okey",
  disableUndo: true,
  setup: ({ random }) => deal(random),
  moves: { take: { move: take, client: false }, discard: { move: discard, client: false } },
  playerView: ({ G, playerID }) => ({
    gosterge: G.gosterge,
    rack: G.racks[playerID],
    stock: G.stock.length,
    piles: G.piles,
  }),
};

const port = { host: "127.0.0.1", port: Number(process.argv[2]) };
Server({ games: [okey], origins: [Origins.LOCALHOST] }).run({ port });
