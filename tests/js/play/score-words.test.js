import assert from "node:assert/strict";
import { test } from "node:test";

import { readLine } from "../../../static/js/game/state.js";
import { arithmeticOf, reasonOf } from "../../../static/js/play/score-words.js";

test("every factor of a line is named", () => {
  const factors = [
    ["opened_pairs", 2],
    ["elden", 2],
  ];
  const line = readLine([2, "rack", 188, 47, factors, ""]);

  assert.equal(reasonOf(line), "Value of the tiles left");
  assert.equal(
    arithmeticOf(line, null),
    "47 × 2 (opened with pairs) × 2 (elden: finish in one turn)",
  );
});

test("a house rule's multiplier is that seat's own", () => {
  const house = [
    ["multiplied", 1, 2, "Mine"],
    ["multiplied", 2, 5, "Mine"],
  ];
  const line = readLine([2, "house_multiplier", 12, 12, [], "Mine"]);

  assert.equal(reasonOf(line), "House rule: Mine");
  assert.match(arithmeticOf(line, house), /× 5$/);
});
