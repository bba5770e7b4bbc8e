import assert from "node:assert/strict";
import { test } from "node:test";

import { inRows, layoutFor } from "../../../static/js/board/layout.js";
import { parseRack, parseTiles, writeRack } from "../../../static/js/board/notation.js";
import { KEPT_RACKS, loadRack, saveRack } from "../../../static/js/board/stored-racks.js";
import * as rack from "../../../static/js/board/rack.js";

let ids = 0;
const newPiece = (tile) => ({ id: ids++, tile });
const written = (slots) => writeRack(slots.map((piece) => piece?.tile ?? null));

function slotsOf(text) {
  const tiles = parseRack(text);
  return rack.emptyRack(16).map((_, slot) => (tiles[slot] ? newPiece(tiles[slot]) : null));
}

function moved(text, from, to, { count = 1, after = false } = {}) {
  const slots = slotsOf(text);
  return written(rack.place(slots, slots.slice(from, from + count), to, after));
}

/** A seeded generator of whole numbers below `limit`. */
function dice(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

test("a tile dropped on another goes before or after it", () => {
  assert.equal(moved("r1r2r4    r3", 7, 2), "r1r2r3r4");
  assert.equal(moved(" r1r2r4   r3", 7, 2, { after: true }), "r1r2r3r4");
});

test("within its own group a tile changes places and the group stays put", () => {
  assert.equal(moved(" r1r3r2", 3, 2), " r1r2r3");
  assert.equal(moved(" r3r1r2", 1, 3), " r1r2r3");
});

test("making room does not run two groups together", () => {
  assert.equal(moved("r1r2r4 g5g6g7  r3", 9, 2), "r1r2r3r4 g5g6g7");
});

test("at the end of a row the neighbours slide the other way", () => {
  assert.equal(moved(`r3${" ".repeat(12)}r1r2r4`, 0, 15), `${" ".repeat(12)}r1r2r3r4`);
});

test("a group does not collide with itself, leftwards or rightwards", () => {
  assert.equal(moved("  r1r2r3", 2, 1, { count: 3 }), " r1r2r3");
  assert.equal(moved("  r1r2r3", 2, 3, { count: 3 }), "   r1r2r3");
});

test("a group dropped on another does not split it", () => {
  assert.equal(moved("g5g6g7 r1r2r3", 4, 0, { count: 3 }), "r1r2r3 g5g6g7");
});

test("groups end with their row", () => {
  const groups = rack.groupsOf(slotsOf(`${" ".repeat(14)}r1r2r3r4`));
  assert.deepEqual(groups.map(rack.tilesOf), [parseTiles("r1r2"), parseTiles("r3r4")]);
});

for (const columns of [rack.COLUMNS, rack.FOLDED_COLUMNS]) {
  test(`no drop or refolding loses or doubles a tile, in rows of ${columns}`, () => {
    const roll = dice(columns);
    const pieces = Array.from({ length: 22 }, () => newPiece("r1"));
    const held = (slots) => rack.piecesOf(slots).sort((a, b) => a.id - b.id);
    let slots = rack.pack([], [pieces], columns);
    for (let drop = 0; drop < 5000; drop++) {
      const piece = pieces[roll(22)];
      const moving = roll(3) ? [piece] : rack.groupAround(slots, piece);
      slots = rack.place(slots, moving, roll(slots.length), !roll(2));
      assert.equal(slots.length, rack.emptyRack(columns).length);
      assert.deepEqual(held(slots), pieces);
      assert.deepEqual(held(rack.refold(slots, 27 - columns)), pieces);
      const first = slots.indexOf(moving[0]);
      assert.deepEqual(slots.slice(first, first + moving.length), moving);
    }
  });

  test(`seven melds and a spare tile are packed apart, in rows of ${columns}`, () => {
    const melds = Array.from({ length: 7 }, () => parseTiles("r1r2r3").map(newPiece));
    const groups = rack.groupsOf(rack.pack(melds, [[newPiece("g1")]], columns));
    assert.deepEqual(groups.map(({ length }) => length).sort(), [1, 3, 3, 3, 3, 3, 3, 3]);
  });
}

test("the rack follows the server and keeps its slots", () => {
  const follow = (text, tiles) => rack.reconcile(slotsOf(text), parseTiles(tiles), [], newPiece);
  assert.equal(written(follow(" r1  g2 r1", "g2r1")), " r1  g2");
  assert.equal(written(follow(" r1  g2", "b9g2r1")), ` r1  g2${" ".repeat(26)}b9`);
});

test("only the latest racks are kept, and damaged storage is ignored", () => {
  let text = "[[1,";
  globalThis.localStorage = { getItem: () => text, setItem: (_, value) => (text = value) };
  const slots = rack.emptyRack(16);
  assert.equal(loadRack("0"), undefined);
  for (let round = 0; round < KEPT_RACKS; round++) saveRack(String(round), slots);
  assert.deepEqual(loadRack("0"), slots);
  saveRack("one more", slots);
  assert.equal(loadRack("0"), undefined);
  assert.deepEqual(loadRack("1"), slots);
});

test("melds stay inside their area and never overlap", () => {
  const roll = dice(7);
  for (let table = 0; table < 200; table++) {
    const area = { x: 10, y: 20, w: 240 + roll(500), h: 140 + roll(300) };
    const lengths = Array.from({ length: 1 + roll(20) }, () => (roll(9) ? 3 + roll(3) : 13));
    const boxes = inRows(
      lengths.map((length) => Array(length)),
      area,
      45,
    ).flat();
    for (const [i, { x, y, w, h }] of boxes.entries()) {
      assert.ok(x + w <= area.x + area.w && y + h <= area.y + area.h);
      const hit = (box) => Math.abs(box.x - x) < w && Math.abs(box.y - y) < h;
      assert.equal(boxes.findIndex(hit), i);
    }
  }
});

test("the rack is folded only for a player on an upright phone", () => {
  const columns = (width, height, playing) =>
    layoutFor(width, height, { variant: "yuzbir", playing }).columns;
  assert.deepEqual(
    [
      columns(390, 844, true),
      columns(390, 844, false),
      columns(844, 390, true),
      columns(820, 1180, true),
    ],
    [11, 16, 16, 16],
  );
});
