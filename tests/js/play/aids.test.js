import assert from "node:assert/strict";
import { test } from "node:test";

import { Model } from "../../../static/js/board/model.js";
import { guide } from "../../../static/js/guide/guide.js";
import { warningsOf } from "../../../static/js/play/discard-warning.js";
import { canGoOut } from "../../../static/js/play/going-out.js";

const opened = (kind) => ({ openings: [{ kind, value: 101 }, null, null, null] });
const OPENING = "r10r11r12r13 g10g11g12 b4b5b6b7 l7 l9";

/** The okey is l2, and r4r5r6 lies on the table. */
function table(rack, options = {}, stock = 9) {
  const model = new Model();
  const fen = `e/${stock}l1/${rack}//r4r5r6/`;
  model.set({ guide, variant: "yuzbir", playing: true, can: ["dd", "os"], fen, ...options });
  return model.state;
}

test("a discard that costs 101 is warned of", () => {
  assert.match(warningsOf("l2", table("l2 r7 g1"), true).join(), /^This is the okey/);
  assert.match(warningsOf("r7", table("l2 r7 g1"), true).join(), /fits a meld/);
  assert.deepEqual(warningsOf("g1", table("l2 r7 g1"), true), []);
});

test("but not if it is free, or wins, or aids are off", () => {
  assert.deepEqual(warningsOf("r7", table("l2 r7 g1"), false), []);
  assert.deepEqual(warningsOf("l2", table("l2", opened("series")), true), []);
  assert.deepEqual(warningsOf("l2", table("l2 r7 g1", { aids: false }), true), []);
});

test("so is a last discard by someone who could have opened", () => {
  const warned = (...position) => warningsOf("l9", table(...position), true).length > 0;

  assert.ok(warned(OPENING, {}, 0) && warned(OPENING, {}, 3));
  assert.ok(warned("r1r1 g2g2 b3b3 l4l4 g5g5 l7 l9", {}, 0));
  assert.ok(!warned(OPENING, {}, 4));
  assert.ok(!warned(OPENING.replace("b7", "b9"), {}, 0));
  assert.ok(!warned(OPENING, opened("series"), 0));
});

test("a rack is said to go out only if it can", () => {
  assert.ok(canGoOut(table("g1g2g3 r7 b9", opened("series"))));
  assert.ok(canGoOut(table("g1g1 r7 b9", opened("pairs"))));
  assert.ok(canGoOut(table("r1r1 g2g2 b3b3 l4l4 g5g5 r7 l9")));
  assert.ok(!canGoOut(table("g1g2g3 r8 b9", opened("series"))));
  assert.ok(!canGoOut(table("g1g2g3 r7 b9")));
  assert.ok(!canGoOut(table("g1g2g3 r7 b9", opened("pairs"))));
  assert.ok(!canGoOut(table("g1g2g3 b9", { ...opened("series"), taken: "b9" })));
  assert.ok(!canGoOut(table("g1g2g3 b9", { ...opened("series"), aids: false })));
});
