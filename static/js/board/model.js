/** All that the board remembers, with no DOM: the table, the rack's slots, the unanswered move. */

import { parseFen, writeFen } from "./notation.js";
import {
  COLUMNS,
  columnsOf,
  emptyRack,
  groupsOf,
  pack,
  piecesOf,
  reconcile,
  refold,
  remove,
  tilesOf,
} from "./rack.js";
import { loadRack, saveRack } from "./stored-racks.js";

/** @import { Meld, Move, MoveType, Options, Piece, Side, Slots, State, Tile } from "./types.js" */

/** @returns {State} */
const emptyState = () => ({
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
  endRoom: [],
  declared: false,
  wildGosterge: false,
  turn: null,
  can: [],
  taken: null,
  players: [null, null, null, null],
  clock: null,
  revealed: null,
  hint: null,
  aids: true,
  large: false,
  instant: false,
  speed: 1,
  guide: null,
  onMove: null,
});

/** @param {number} seat */
export const leftOf = (seat) => (seat + 3) % 4;

/** Where every tile is. @param {State} state */
const tilesIn = ({ stock, racks, discards, series, pairs }) => ({
  stock,
  racks,
  discards,
  series,
  pairs,
});

/** Equal for two states whose tiles lie alike. @param {State} state */
const signature = ({ stock, racks, discards, series, pairs }) =>
  JSON.stringify([
    stock,
    racks.map((rack) => rack && [...rack].sort()),
    discards,
    [...series, ...pairs].map(({ tiles }) => tiles),
  ]);

/** A group as it lies on the table: runs ascend. @param {Tile[]} tiles @param {number} seat @param {State} state @returns {Meld} */
function meldOf(tiles, seat, state) {
  const { kind, faces } = state.guide?.read(tiles, state) ?? {
    kind: tiles.length === 2 ? "pair" : "run",
    faces: tiles,
  };
  return Number(faces[0].slice(1)) > Number(faces.at(-1)?.slice(1))
    ? { seat, kind, tiles: [...tiles].reverse(), faces: [...faces].reverse() }
    : { seat, kind, tiles, faces };
}

/** Carries tiles as a move says, without asking whether it may. @param {State} state @param {Move} move @returns {State} */
function applyMove(state, move) {
  const { type, seat = state.pov, tile = "", groups = [], index = 0, at } = move;
  /** @type {State} */
  const next = { ...state, ...JSON.parse(JSON.stringify(tilesIn(state))) };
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

export class Model {
  /** The table as the page last told it. */
  state = emptyState();
  /** The same, with the pending move made. */
  shown = this.state;
  /** @type {Move | null} */
  pending = null;
  slots = emptyRack(COLUMNS);
  /** Groups that wait on the table until they are enough to open. @type {Piece[][]} */
  staged = [];
  /** @type {import("./rack.js").Home[]} */
  #homes = [];
  /** What `lt` and `co` go back to. @type {{lt?: Options, co?: Options}} */
  #undo = {};
  /** The rack before and after it was last folded. @type {Slots[]} */
  #folded = [];
  #ids = 0;
  #saved = "";

  /** @param {Tile} tile @returns {Piece} */
  newPiece = (tile) => ({ id: this.#ids++, tile });

  /** @param {MoveType} type */
  can(type) {
    return this.state.playing && !this.pending && this.state.can.includes(type);
  }

  /** @param {Options} options */
  set({ fen, ...options }) {
    const before = this.state;
    const position = fen === undefined ? null : parseFen(fen);
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    /** @type {State} */
    const state = { ...before, ...Object.fromEntries(given) };
    if (position) {
      const { rack, series, pairs, ...rest } = position;
      Object.assign(state, rest);
      const tiles = rack.filter((tile) => tile !== null);
      state.racks = [0, 1, 2, 3].map((seat) => (seat === rest.pov && tiles.length ? tiles : null));
      state.series = series.map((group) => meldOf(group, rest.pov, state));
      state.pairs = pairs.map((group) => meldOf(group, rest.pov, state));
    }
    this.state = state;
    const fresh = position || state.round !== before.round || state.pov !== before.pov;
    if (fresh) {
      if (position) this.#restore(position.rack);
      else this.slots = emptyRack(columnsOf(this.slots));
      this.#homes = [];
      this.#undo = {};
    }
    if (fresh || signature(state) !== signature(before)) {
      this.pending = null;
      this.staged = [];
    }
    if (!state.can.includes("os") && !state.can.includes("op")) this.staged = [];
    this.#sync();
    if (state.turn !== before.turn && !this.pending) this.#homes = [];
  }

  /** A move that the server has made. @param {Move & {seat: number}} move @param {Options} [after] */
  apply(move, after) {
    const { type, seat } = move;
    const moved = tilesIn(applyMove(this.state, move));
    const undone = type === "lt" || type === "co" ? this.#undo[type] : undefined;
    if (type === "dm" || type === "dl") this.#undo = { lt: tilesIn(this.state), co: moved };
    else if (type.startsWith("dd")) this.#undo = {};
    else this.#undo.co ??= tilesIn(this.state);
    if (seat === this.state.pov && type !== "ss") this.pending = null;
    this.set(after ?? undone ?? moved);
  }

  /** Shows the viewer's move before it is answered. @param {Move} move @param {Piece[]} leaving */
  propose(move, leaving) {
    this.#lift(leaving);
    this.pending = move;
    this.staged = [];
    this.#sync();
  }

  withdraw() {
    this.pending = null;
    this.staged = [];
    this.#sync();
  }

  /** Sets a group aside for opening. Runs and sets never wait beside pairs. @param {Piece[]} group */
  stage(group) {
    this.#lift(group);
    const alike = this.staged.filter((other) => (other.length === 2) === (group.length === 2));
    this.staged = [...alike, group];
    this.#sync();
  }

  /** @param {Slots} slots */
  rearrange(slots) {
    this.slots = slots;
    this.#save();
  }

  /** Racks the tiles as these groups. @param {Tile[][]} melds @param {Tile[][]} [rest] */
  arrange(melds, rest = []) {
    const left = piecesOf(this.slots);
    const pick = (/** @type {Tile} */ tile) => {
      const at = tilesOf(left).indexOf(tile);
      return at < 0 ? [] : left.splice(at, 1);
    };
    const [first, second] = [melds, rest].map((groups) =>
      groups.map((group) => group.flatMap(pick)),
    );
    this.rearrange(
      pack(
        first,
        [...second, left].filter((group) => group.length),
        columnsOf(this.slots),
      ),
    );
  }

  /** @param {Side} side */
  sort(side) {
    const tiles = tilesOf(piecesOf(this.slots)).filter(Boolean);
    const sorted = this.state.guide?.sort(tiles, side, this.state);
    this.arrange(sorted?.melds ?? [], sorted?.rest ?? [tiles.sort()]);
  }

  /** @param {number} columns */
  fold(columns) {
    if (columns === columnsOf(this.slots)) return;
    // A phone that is turned and turned back has its rack as it was.
    const [before, after] = this.#folded;
    const untouched = after?.every((piece, slot) => piece === this.slots[slot]);
    const back = untouched && columnsOf(before) === columns;
    this.#folded = [this.slots, back ? before : refold(this.slots, columns)];
    this.slots = this.#folded[1];
    this.#homes = [];
  }

  /** The rack as two rows of 16, however it is shown. */
  rows() {
    const slots = refold(this.slots, COLUMNS).map((piece) => piece?.tile || null);
    return [slots.slice(0, COLUMNS), slots.slice(COLUMNS)];
  }

  groups() {
    return groupsOf(this.slots).map(tilesOf);
  }

  fen() {
    const { gosterge, series, pairs, ...rest } = this.shown;
    if (!gosterge) return "";
    const [runs, twins] = [series, pairs].map((melds) => melds.map(({ tiles }) => tiles));
    return writeFen({ ...rest, gosterge, rack: this.rows().flat(), series: runs, pairs: twins });
  }

  /** @param {Piece[]} pieces */
  #lift(pieces) {
    for (const piece of pieces) {
      const slot = this.slots.indexOf(piece);
      if (slot >= 0) this.#homes.push({ piece, slot });
    }
    this.slots = remove(this.slots, pieces);
  }

  /** In the rows that they had: the view folds the rack once it knows its width. @param {(Tile | null)[]} tiles */
  #restore(tiles) {
    const slots = emptyRack(tiles.length > 32 ? columnsOf(tiles) : COLUMNS);
    this.slots = slots.map((_, slot) => (tiles[slot] ? this.newPiece(tiles[slot]) : null));
  }

  get #name() {
    const { round, pov, playing } = this.state;
    return playing && round ? `${round}/${pov}` : "";
  }

  #sync() {
    this.shown = this.pending ? applyMove(this.state, this.pending) : this.state;
    const { racks, pov, playing, openings, guide, aids } = this.shown;
    const tiles = [...(racks[pov] ?? [])];
    for (const { tile } of this.staged.flat()) tiles.splice(tiles.indexOf(tile), 1);
    const stored = !this.slots.some(Boolean) && this.#name && loadRack(this.#name);
    if (stored) this.#restore(stored);
    const before = piecesOf(this.slots);
    this.slots = reconcile(this.slots, tiles, this.#homes, this.newPiece);
    const arrived = piecesOf(this.slots).filter((piece) => !before.includes(piece)).length;
    // Nobody arranges a watched rack, so it keeps itself in order.
    const dealt = arrived === tiles.length && !this.#homes.length;
    if (arrived && dealt && playing && !aids) this.arrange([]);
    else if ((arrived && dealt) || (!playing && guide)) this.sort(openings[pov]?.kind ?? "series");
    this.#save();
  }

  /** Tiles that are out on approval are saved in the slots they came from. */
  #save() {
    const rack = this.state.racks[this.state.pov];
    if (!this.#name || !rack?.length) return;
    const slots = reconcile(this.slots, rack, this.#homes, this.newPiece);
    const tiles = slots.map((piece) => piece?.tile ?? null);
    const text = this.#name + tiles.join();
    if (text !== this.#saved) saveRack(this.#name, tiles);
    this.#saved = text;
  }
}
