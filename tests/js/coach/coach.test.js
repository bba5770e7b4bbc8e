import assert from "node:assert/strict";
import { test } from "node:test";

import { present } from "../../../static/js/coach/hint.js";

const standing = {
  discard: null,
  eight_tashes: false,
  goal: "win",
  needs: 3,
  in_pairs: false,
  live_outs: 14,
};
const hintFor = (advice) => present({ ...standing, ...advice });

test("a discard is worded with its reason and lit", () => {
  assert.deepEqual(hintFor({ move: "ddPg5", discard: "g5" }), {
    text: "Discard green 5. 3 tiles from winning; 14 live outs.",
    tiles: ["g5"],
    place: "discard",
  });
});

test("a take lights the stock or the left pile", () => {
  assert.equal(hintFor({ move: "dm" }).place, "stock");
  assert.equal(hintFor({ move: "dl" }).place, "left");
});

test("101 counts points or pairs to open, then tiles left", () => {
  const said = (advice) =>
    hintFor({ move: "dm", ...advice }).text.replace("Draw from the stock. ", "");

  assert.equal(said({ goal: "open", needs: 12 }), "12 points from opening; 14 live outs.");
  assert.equal(
    said({ goal: "open", needs: 1, in_pairs: true, live_outs: 1 }),
    "1 pair from opening; 1 live out.",
  );
  assert.equal(said({ goal: "open", needs: 0 }), "Enough to open.");
  assert.equal(said({ goal: "go_out", needs: 4 }), "4 tiles left; 14 live outs.");
});

test("a finish gives the groups to rack and the tile to throw", () => {
  const { text, tiles, place, groups } = hintFor({
    move: "ddsGr1r2r3 b4b5b6",
    discard: "l2",
    needs: 0,
  });

  assert.deepEqual([text, tiles, place], ["Finish by discarding black 2.", ["l2"], "finish"]);
  assert.deepEqual(groups[1], ["b4", "b5", "b6"]);
});

test("a lay-off and a swap light their meld", () => {
  assert.deepEqual(hintFor({ move: "dosPr1@l2" }), {
    text: "Lay off red 1.",
    tiles: ["r1"],
    meld: { type: "dos", index: 2 },
  });
  assert.equal(hintFor({ move: "dopPf1@p0" }).text, "Swap false joker for the okey.");
});

test("eight tashes have words though they have no notation", () => {
  assert.match(
    hintFor({ move: null, eight_tashes: true }).text,
    /^Announce your eight of a number\./,
  );
});

test("playing on with a winning rack is explained", () => {
  assert.match(hintFor({ move: "ddPg5", discard: "g5", needs: 0 }).text, /okey is worth the wait/);
});
