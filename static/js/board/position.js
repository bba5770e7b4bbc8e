/** Carries tiles from place to place as a move says, without asking whether it may. */

/** @import { Meld, Move, State, Tile } from "./types.js" */

/** @returns {State} */
export const emptyState = () => ({
  variant: "classic",
  pov: 0,
  playing: false,
  round: "",
  gosterge: null,
  stock: 0,
  racks: [null, null, null, null],
  discards: [[], [], [], []],
  series: [],
  pairs: [],
  openings: [null, null, null, null],
  thresholds: { series: 101, pairs: 5 },
  fullMelds: [],
  turn: null,
  can: [],
  taken: null,
  players: [null, null, null, null],
  clock: null,
  hint: null,
  instant: false,
  speed: 1,
  guide: null,
  onMove: null,
});

/** @param {number} seat */
export const leftOf = (seat) => (seat + 3) % 4;

/** Where every tile is. @param {State} state */
export const tilesIn = ({ stock, racks, discards, series, pairs }) => ({
  stock,
  racks,
  discards,
  series,
  pairs,
});

/** Equal for two states whose tiles lie alike. @param {State} state */
export const signature = ({ stock, racks, discards, series, pairs }) =>
  JSON.stringify([
    stock,
    racks.map((rack) => rack && [...rack].sort()),
    discards,
    [...series, ...pairs].map(({ tiles }) => tiles),
  ]);

/** A group as it lies on the table: runs ascend. @param {Tile[]} tiles @param {number} seat @param {State} state @returns {Meld} */
export function meldOf(tiles, seat, state) {
  const { kind, faces } = state.guide?.read(tiles, state) ?? {
    kind: tiles.length === 2 ? "pair" : "run",
    faces: tiles,
  };
  return Number(faces[0].slice(1)) > Number(faces.at(-1)?.slice(1))
    ? { seat, kind, tiles: [...tiles].reverse(), faces: [...faces].reverse() }
    : { seat, kind, tiles, faces };
}

/** The state after a move. Undoing moves need the past, and change nothing here. @param {State} state @param {Move} move @returns {State} */
export function applyMove(state, move) {
  const { type, seat = state.pov, tile = "", groups = [], index = 0, at } = move;
  const next = { ...state, ...structuredClone(tilesIn(state)) };
  const rack = next.racks[seat] ?? [];
  const give = (/** @type {Tile} */ given) =>
    rack.includes(given) && rack.splice(rack.indexOf(given), 1);
  const melds = type === "op" || type === "dop" ? next.pairs : next.series;
  if (type === "dm") {
    next.stock = Math.max(0, state.stock - 1);
    rack.push(tile);
  } else if (type === "dl") {
    const taken = next.discards[leftOf(seat)].pop() ?? tile;
    if (taken) rack.push(taken);
  } else if (type.startsWith("dd") && tile) {
    give(tile);
    next.discards[seat].push(tile);
  } else if (type === "os" || type === "op") {
    groups.flat().forEach(give);
    melds.push(...groups.map((tiles) => meldOf(tiles, seat, state)));
  } else if (at && melds[index]) {
    const { tiles, faces, seat: owner } = melds[index];
    give(tile);
    if (at === "p") {
      const lit = state.guide
        ?.layOffs(tile, state)
        .find((to) => to.type === type && to.index === index && to.at === at);
      const wild =
        lit?.position ?? tiles.findIndex((laid, i) => laid !== faces[i] && laid !== "f1");
      const named = faces.findIndex((face, i) => face === tile && tiles[i] !== tile);
      rack.push(...tiles.splice(named < 0 ? wild : named, 1, tile));
    } else melds[index] = meldOf(at === "l" ? [tile, ...tiles] : [...tiles, tile], owner, state);
  }
  return next;
}
