/** Where the melds of 101 lie, with the groups that wait to open and any open racks. */

import { layBands } from "./bands.js";
import { SIDES } from "./choices.js";
import { tilesOf } from "./rack.js";

/** @import { Model } from "./model.js" */
/** @import { Geometry, Sprite } from "./scene.js" */
/** @import { State, Tile } from "./types.js" */
/** @typedef {import("./bands.js").Group & {sprites: Omit<Sprite, "box">[]}} Group */

const ROOM = { run: 5, set: 4, pair: 2 };
/** From the top, by place from the viewer: left, opposite, right, and the viewer by their rack. */
const BAND_ORDER = [3, 2, 1, 0];
const NAMED_FROM_WIDTH = 700;
export const LABEL_WIDTH = { initial: 26, name: 104 };
/** Over the rack, as the enlarged table is. */
const ENLARGED_LAYER = 111;

/** Tells twins apart within one zone. @param {string} zone */
export function keys(zone) {
  /** @type {Record<Tile, number>} */
  const seen = {};
  return (/** @type {Tile} */ tile) => `${zone}:${tile}:${(seen[tile] = (seen[tile] ?? 0) + 1)}`;
}

/** Another seat's rack, sorted, in groups of at most `longest`. @param {State} state @param {number} seat @param {number} longest */
export function openRack(state, seat, longest) {
  const tiles = seat === state.pov ? null : state.racks[seat];
  if (!tiles) return [];
  const sorted = state.guide?.sort(tiles, state.openings[seat]?.kind ?? "series", state);
  const key = keys(`shown${seat}`);
  return (sorted ? [...sorted.melds, ...sorted.rest] : [[...tiles].sort()]).flatMap((group) => {
    const parts = Math.ceil(group.length / longest);
    return Array.from({ length: parts }, (_, i) =>
      group
        .slice((i * group.length) / parts, ((i + 1) * group.length) / parts)
        .map((tile) => ({ key: key(tile), tile, zone: "shown", marks: [] })),
    );
  });
}

/** @param {State} state @param {number} seat @returns {Group[]} */
function meldsOf(state, seat) {
  const { type, index } = state.hint?.meld ?? {};
  return SIDES.flatMap((side) =>
    state[side].flatMap(({ seat: owner, kind, tiles, faces }, meld) => {
      if (owner !== seat) return [];
      const key = keys(side + meld);
      const marks = type === (side === "series" ? "dos" : "dop") && index === meld ? ["hint"] : [];
      const sprites = tiles.map((tile, i) => {
        // A gösterge that pairs with any tile stays recognisable.
        const isItself = faces[i] === tile || tile === state.gosterge;
        const face = isItself && !state.guide?.isOkey(tile, state) ? undefined : faces[i];
        return { key: key(tile), tile, face, zone: side, marks, meld };
      });
      return [{ length: tiles.length, room: ROOM[kind], sprites }];
    }),
  );
}

/** @param {Model} model @returns {Group[]} */
const stagedGroups = ({ staged, shown }) =>
  staged.map((group) => ({
    length: group.length,
    room: ROOM[shown.guide?.read(tilesOf(group), shown)?.kind ?? "run"],
    sprites: group.map(({ id, tile }) => ({
      key: `staged${id}`,
      tile,
      zone: "staged",
      marks: ["staged"],
    })),
  }));

/** @param {Model} model @param {Geometry} geometry */
export function meldsScene(model, { at, layout, enlarged }) {
  const { shown } = model;
  const seats = BAND_ORDER.map((place) => (shown.pov + place) % 4);
  const groups = seats.map((seat) => [
    ...meldsOf(shown, seat),
    ...(seat === shown.pov ? stagedGroups(model) : []),
    ...openRack(shown, seat, 5).map((sprites) => ({
      length: sprites.length,
      room: 0,
      racked: true,
      sprites,
    })),
  ]);
  const named = at.melds.w >= NAMED_FROM_WIDTH;
  const widest = enlarged ? 72 : Math.max(28, layout.tile * (shown.playing ? 0.74 : 1));
  const label = named ? LABEL_WIDTH.name : LABEL_WIDTH.initial;
  const bands = layBands(groups, at.melds, label, widest, enlarged);
  const layer = enlarged ? ENLARGED_LAYER : undefined;
  return {
    named,
    bands: bands.map(({ box, racks }, band) => ({ seat: seats[band], box, racks })),
    /** @type {Sprite[]} */
    sprites: groups.flatMap((ofSeat, band) =>
      ofSeat.flatMap(({ sprites }, group) =>
        sprites.map((sprite, i) => ({ ...sprite, layer, box: bands[band].groups[group][i] })),
      ),
    ),
  };
}

/** @typedef {ReturnType<typeof meldsScene>} MeldsScene */
