import assert from "node:assert/strict";
import { test } from "node:test";

import { layBands } from "../../../static/js/board/bands.js";

const LABEL = 26;
/** The melds' area at 360x640 and at 844x330. test_touch.py measures the page itself. */
const PHONES = [
  { x: 3, y: 90, w: 354, h: 222 },
  { x: 180, y: 40, w: 550, h: 132 },
];
const DESK = { x: 200, y: 70, w: 940, h: 360 };
const meld = (length) => ({ length, room: 5 });

let seed = 1;
const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;

/** Three to six melds each, then lengthened by lay-offs until the table holds this many tiles. */
function randomTable(melds, tiles) {
  const bands = Array.from({ length: 4 }, () => [3, 3, 3].map(meld));
  while (bands.flat().length < melds) {
    const band = bands[roll(4)];
    if (band.length < 6) band.push(meld(3));
  }
  for (let laid = 3 * melds; laid < tiles; laid++) bands.flat()[roll(melds)].length++;
  return bands;
}

test("tiles lie in their owner's band, and never on each other", () => {
  for (let table = 0; table < 60; table++) {
    const area = [...PHONES, DESK][table % 3];
    const bands = layBands(randomTable(12 + roll(10), 64 + roll(17)), area, LABEL, 36);
    const all = bands.flatMap(({ groups }) => groups.flat());
    for (const { box, groups } of bands) {
      assert.ok(box.y >= area.y && box.y + box.h <= area.y + area.h);
      for (const tile of groups.flat()) {
        const { x, y, w, h } = tile;
        assert.ok(x >= box.x + LABEL && x + w <= box.x + box.w);
        assert.ok(y >= box.y && y + h <= box.y + box.h + 0.5);
        assert.deepEqual(
          all.filter((other) => Math.abs(other.x - x) < w && Math.abs(other.y - y) < h),
          [tile],
        );
      }
    }
  }
});

test("with 18 melds a tile is 20 px wide on a small phone, however they are shared", () => {
  for (const area of PHONES) {
    const widths = Array.from({ length: 300 }, () => {
      return layBands(randomTable(18, 60 + roll(15)), area, LABEL, 28)[0].groups[0][0].w;
    });
    assert.deepEqual(
      widths.filter((width) => width < 20),
      [],
    );
  }
});

test("while there is room, a lay-off or a new meld moves no other meld", () => {
  const starts = (bands) =>
    layBands(bands, DESK, LABEL, 36).map(({ groups }) => groups.map(([first]) => first));
  const before = starts([[3, 4, 3].map(meld), [], [3, 3].map(meld), []]);
  const after = starts([[5, 4, 3].map(meld), [3, 3, 4].map(meld), [4, 3].map(meld), []]);

  assert.deepEqual([after[0], after[2]], [before[0], before[2]]);
});
