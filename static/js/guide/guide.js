/** The rules as the board needs them to guide a player. This is advice: the server judges. */

import { goingOut, roomAt, winningDiscards } from "./finishing.js";
import { faceOf, numberOf, okeyOf, readMeld } from "./melds.js";
import { sortByPairs, sortByRuns, tidied, without } from "./sorting.js";

/** @import { Guide, LayOff, Plan, Side, State, Tile } from "../board/types.js" */

/** Every place on the table that the tile fits, whoever holds it. @param {Tile} tile @param {State} state */
function fits(tile, { series, pairs, gosterge }) {
  const okey = okeyOf(gosterge ?? "");
  const face = faceOf(tile, okey);
  /** @type {LayOff[]} */
  const found = [];
  for (const [type, melds] of /** @type {const} */ ([
    ["dos", series],
    ["dop", pairs],
  ])) {
    melds.forEach(({ kind, tiles, faces }, index) => {
      const last = tiles.length - 1;
      const low = numberOf(faces[0]);
      const takes = (/** @type {number} */ number) =>
        number >= 1 && number <= 13 && (!face || face === `${faces[0][0]}${number}`);
      // In a pair of okeys, neither stands for one tile in particular.
      const undecided = tiles.every((laid) => laid === okey);
      const position = tiles.findIndex(
        (laid, i) => !undecided && laid === okey && faces[i] === face,
      );
      if (kind === "set" && tiles.length === 3) {
        if (!face || (numberOf(face) === low && readMeld([...tiles, tile], okey, false))) {
          found.push({ type, index, at: "r", position: last });
        }
      } else if (position >= 0) found.push({ type, index, at: "p", position });
      if (kind !== "run") return;
      if (takes(low - 1)) found.push({ type, index, at: "l", position: 0 });
      if (takes(low + last + 1)) found.push({ type, index, at: "r", position: last });
    });
  }
  return found;
}

/** A drag asks again at every slot. @type {WeakMap<State, Record<Tile, boolean>>} */
const islek = new WeakMap();

/** @param {Tile} tile @param {State} state */
function isIslek(tile, state) {
  const known = islek.get(state) ?? {};
  islek.set(state, known);
  return (known[tile] ??= tile !== okeyOf(state.gosterge ?? "") && fits(tile, state).length > 0);
}

/** Where the viewer may lay the tile now. @param {Tile} tile @param {State} state */
function layOffs(tile, state) {
  if (!state.openings[state.pov]) return [];
  const spareTile = (state.racks[state.pov]?.length ?? 0) > 1;
  return fits(tile, state).filter(
    ({ at, index }) =>
      at === "p" ||
      (spareTile && !state.fullMelds.includes(index) && roomAt(state, index, at === "l") > 0),
  );
}

/** The shown gösterge, unless the viewer has opened series. @param {State} state */
const wildOf = ({ gosterge, openings, pov, wildGosterge }) =>
  wildGosterge && openings[pov]?.kind !== "series" ? gosterge : null;

/** A group as the viewer could lay it. @param {Tile[]} tiles @param {State} state */
function read(tiles, state) {
  const wild = wildOf(state);
  const mate = tiles.length === 2 && wild && tiles.includes(wild) && without(tiles, [wild])?.[0];
  const group = mate && mate !== okey(state) ? [mate, mate] : tiles;
  return readMeld(group, okey(state), state.variant === "classic");
}

/**
 * Which of the groups the viewer would lay on one side, and whether they are enough.
 * @param {Tile[][]} groups @param {Side} side @param {State} state @returns {Plan}
 */
function plan(groups, side, state) {
  const { can, declared, openings, pov, racks, thresholds } = state;
  const opening = openings[pov];
  const allowed =
    side === "series"
      ? !declared && opening?.kind !== "pairs"
      : !opening || openings.some((any) => any?.kind === side);
  const melds = groups.flatMap((tiles, index) => {
    const meld = allowed && read(tiles, state);
    return meld && (meld.kind === "pair") === (side === "pairs") ? [{ index, ...meld }] : [];
  });
  // Before the draw, the tile to discard is still to come.
  const held = (racks[pov]?.length ?? 0) + (can.includes("dd") ? 0 : 1);
  const kept = () => held - melds.flatMap(({ faces }) => faces).length;
  if (!kept()) {
    const least = Math.min(...melds.map(({ value }) => value));
    melds.splice(
      melds.findIndex(({ value }) => value === least),
      1,
    );
  }
  const total = melds.reduce((sum, { value }) => sum + (side === "pairs" ? 1 : value), 0);
  const ready = total > 0 && (!!opening || total >= thresholds[side] || kept() === 1);
  return { side, groups: melds.map(({ index }) => index), total, ready };
}

const REMEMBERED_ANSWERS = 16;

/** @param {State} state */
const okey = (state) => okeyOf(state.gosterge ?? "");

/**
 * The board asks about the same racks at every redraw.
 * @template T @param {(tiles: Tile[], okey: Tile, classic: boolean) => T} search
 */
function remembered(search) {
  /** @type {Map<string, T>} */
  const answers = new Map();
  return (/** @type {Tile[]} */ tiles, /** @type {State} */ state) => {
    const key = [state.variant, state.gosterge, [...tiles].sort()].join();
    if (!answers.has(key)) {
      if (answers.size >= REMEMBERED_ANSWERS) answers.clear();
      answers.set(key, search(tiles, okey(state), state.variant === "classic"));
    }
    return /** @type {T} */ (answers.get(key));
  };
}

const sorts = { series: remembered(sortByRuns), pairs: remembered(sortByPairs) };
const winners = remembered(winningDiscards);

/** The way out depends on the table too, so it is kept for one state. @type {WeakMap<State, Map<string, Tile[][] | null>>} */
const waysOut = new WeakMap();

/** @param {Tile[]} tiles @param {State} state */
function wayOut(tiles, state) {
  const known = waysOut.get(state) ?? new Map();
  waysOut.set(state, known);
  const key = [...tiles].sort().join();
  if (!known.has(key)) known.set(key, goingOut(tiles, state));
  return known.get(key);
}

/** A rack that wins is sorted as it wins. @param {Tile[]} tiles @param {State} state */
function sortBySeries(tiles, state) {
  const wild = okey(state);
  if (state.variant !== "classic") {
    const melds = wayOut(tiles, state);
    return melds ? tidied(tiles, melds, wild, false) : sorts.series(tiles, state);
  }
  const discard = winners(tiles, state).find(({ asSeries }) => asSeries)?.tile;
  const hand = discard && without(tiles, [discard]);
  return hand ? { ...sorts.series(hand, state), rest: [[discard]] } : sorts.series(tiles, state);
}

/** @param {Tile[]} tiles @param {State} state */
function sortIntoPairs(tiles, state) {
  const wild = wildOf(state);
  const others = wild && without(tiles, [wild]);
  if (others) {
    const { melds, rest } = sorts.pairs(others, state);
    const singles = rest.flat();
    const mate = singles.pop();
    if (mate) return { melds: [...melds, [mate, wild]], rest: singles.length ? [singles] : [] };
  }
  const wins = state.variant === "classic" ? winners(tiles, state) : [];
  const discard = wins.find(({ asPairs }) => asPairs)?.tile;
  const hand = discard && without(tiles, [discard]);
  return hand ? { ...sorts.pairs(hand, state), rest: [[discard]] } : sorts.pairs(tiles, state);
}

/** @type {Guide} */
export const guide = {
  isOkey: (tile, state) => tile === okey(state),
  read: (tiles, state) => (tiles.includes("") ? null : read(tiles, state)),
  sort: (tiles, side, state) => (side === "series" ? sortBySeries : sortIntoPairs)(tiles, state),
  spare: (tiles, state, chosen) =>
    winners(tiles, state).find(({ tile }) => !chosen || tile === chosen)?.tile ?? null,
  isIslek,
  layOffs,
  plan,
};
