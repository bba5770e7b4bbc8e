// The reducer's part for the events of house rules. It imports nothing else of theirs.

import { readThresholds } from "../game/state.js";

/**
 * @import { Tile } from "../board/types.js"
 * @import { BookEvent } from "../game/queue.js"
 * @import { State } from "../game/types.js"
 */

/** @param {State} state @param {BookEvent} event */
const standing = ({ yuzbir }, { house, thresholds }) => ({
  house,
  yuzbir: yuzbir && { ...yuzbir, thresholds: readThresholds(thresholds) },
});

/**
 * Passing never changes a rack's size, and whoever sees a rack sees what enters and leaves it.
 * @param {State["racks"]} before
 * @param {any[][]} effects
 */
function afterPassing(before, effects) {
  const passes = effects.filter(([kind]) => kind === "passed");
  if (!passes.length) return before;
  const racks = before.map((rack) => rack && [...rack]);
  for (const [, giver, receiver, , tiles] of passes) {
    for (const tile of /** @type {Tile[]} */ (tiles ?? [])) {
      const rack = racks[giver - 1];
      if (rack && !rack.includes(tile)) throw new RangeError(`Seat ${giver} holds no ${tile}`);
      rack?.splice(rack.indexOf(tile), 1);
      racks[receiver - 1]?.push(tile);
    }
  }
  return racks;
}

/** @type {Record<string, (state: State, event: BookEvent) => Partial<State>>} */
export const houseReductions = {
  okey_rule_asks: (_, { seat, rule }) => ({ asking: { seat: seat - 1, rule } }),
  okey_rule_answered: () => ({ asking: null, prompt: null }),
  okey_rule_undone: standing,
  okey_rule_fired: (state, event) => ({
    ...standing(state, event),
    racks: afterPassing(state.racks, event.effects),
  }),
};
