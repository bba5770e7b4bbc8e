// Prints what the page's guide says of each position on standard input.

import { json } from "node:stream/consumers";

import { Model } from "../../static/js/board/model.js";
import { guide } from "../../static/js/guide/guide.js";

function answer({ rack, groups, columns, ...given }) {
  const model = new Model();
  model.fold(columns);
  model.set({ guide, playing: true, can: ["dd"], racks: [rack, null, null, null], ...given });
  model.sort("series");
  const { state } = model;
  const each = (ask) => Object.fromEntries(rack.map((tile) => [tile, ask(tile)]));
  const racked = model.groups();
  const plan = guide.plan(racked, "series", state);
  const paired = guide.sort(rack, "pairs", state).melds;
  const pairsPlan = guide.plan(paired, "pairs", state);
  return {
    pairs: pairsPlan.groups.map((index) => paired[index]),
    pairsReady: pairsPlan.ready,
    islek: each((tile) => guide.isIslek(tile, state)),
    layOffs: each((tile) => guide.layOffs(tile, state).map((to) => [to.type, to.index, to.at])),
    finishes: each((tile) => guide.spare(rack, state, tile) === tile),
    readings: groups.map((group) => guide.read(group, state)),
    sorted: guide.sort(rack, "series", state).melds,
    laid: plan.groups.map((index) => racked[index]),
    ready: plan.ready,
  };
}

console.log(JSON.stringify((await json(process.stdin)).map(answer)));
