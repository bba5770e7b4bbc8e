import assert from "node:assert/strict";
import { test } from "node:test";

import { announcement } from "../../../static/js/houserules/announcements.js";
import { moved, renumbered } from "../../../static/js/rulesets/flow.js";

const nameAt = (seat) => ["Ayşe", "Veli", "Can", "Su"][seat - 1];
const fired = (...effects) =>
  announcement({ type: "okey_rule_fired", rule: "Ours", effects }, nameAt);

test("one change to several scores is said once", () => {
  assert.equal(
    fired(["points", 1, -2], ["points", 2, -2], ["points", 3, 5], ["multiplied", 3, 5]),
    "Ours: −2 to the score of Ayşe, Veli. +5 to the score of Can. The round counts ×5 for Can.",
  );
});

test("tiles are named only if they were sent", () => {
  assert.equal(
    fired(
      ["passed", 1, 2, 1, ["r5"]],
      ["passed", 2, 3, 2, null],
      ["shown", 4, [2], null],
      ["shown", 4, null, ["f1"]],
    ),
    "Ours: Ayşe passed to Veli: red 5. Veli passed 2 tiles to Can. Tiles were shown to Veli. Su holds: false joker.",
  );
});

test("a player's text is no template, and an unknown effect is skipped", () => {
  assert.equal(
    fired(["announced", "%(names)s 5%%", 0, [2]], ["constructor"]),
    "Ours: %(names)s 5%% 0 Veli",
  );
});

const flow = [
  { id: 111, type: "on-open", params: {} },
  { id: 222, type: "all-players", params: {} },
  { id: 333, type: "add-points", params: { players: "{222.players}", amount: "{111.value}" } },
];

test("references follow an action that is moved", () => {
  assert.deepEqual(renumbered(moved(flow, 2, 1))[1], {
    id: 2,
    type: "add-points",
    params: { players: "{3.players}", amount: "{1.value}" },
  });
});

test("a reference to a removed action does not pass to the one that takes its place", () => {
  assert.deepEqual(renumbered([flow[0], flow[2]])[1].params, { amount: "{1.value}" });
});
