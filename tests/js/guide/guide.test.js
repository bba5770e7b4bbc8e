import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Model } from "../../../static/js/board/model.js";
import { parseGroups, parseTiles, writeGroups } from "../../../static/js/board/notation.js";
import { guide } from "../../../static/js/guide/guide.js";

const SERIES = { kind: "series", value: 101 };
const PAIRS = { kind: "pairs", value: 5 };

/** The gösterge is l1, so l2 is the okey. */
function table({ rack = "r1r1", series = "", pairs = "", ...options } = {}) {
  const model = new Model();
  model.set({ guide, variant: "yuzbir", fen: `e/9l1/${rack}//${series}/${pairs}`, ...options });
  return model.state;
}

function read(text, variant = "yuzbir") {
  const meld = guide.read(parseTiles(text), table({ variant }));
  return meld && `${meld.kind} ${meld.faces.join("")} ${meld.value}`;
}

for (const [text, reading, classic = reading] of [
  ["r1r2r3", "run r1r2r3 6"],
  ["r9r8r7", "run r9r8r7 24"],
  ["r1r3r2", null],
  ["r1r2g3", null],
  ["g7b7l7r7", "set g7b7l7r7 28"],
  ["g7b7g7", null],
  ["g7b7l7r7l2", null],
  ["r12r13r1", null, "run r12r13r1 26"],
  ["r13r1r2", null],
  ["r12r13l2", null, "run r12r13r1 26"],
  ["l2r12r13", "run r11r12r13 36"],
  ["l2l2r5", "set b5g5r5 15"],
  ["r5l2l2", "run r5r6r7 18"],
  ["l2r5l2", "run r4r5r6 15"],
  ["r13l2l2", "set r13b13g13 39"],
  ["r12l2l2l2", "set r12b12g12l12 48"],
  ["l1f1l3", "run l1l2l3 6"],
  ["b3b3", "pair b3b3 6"],
  ["l2g9", "pair g9g9 18"],
  ["f1f1", "pair l2l2 4"],
  ["b3g3", null],
  ["b3", null],
]) {
  test(`reads ${text}`, () => {
    assert.equal(read(text, "yuzbir"), reading);
    assert.equal(read(text, "classic"), classic);
  });
}

test("a false joker has the okey's colour in a set, and may not repeat it", () => {
  assert.equal(read("r2f1g2"), "set r2l2g2 6");
  assert.equal(read("r2f1f1"), null);
  assert.equal(read("r3f1g3"), null);
});

const places = (tile, options) =>
  guide
    .layOffs(tile, table({ openings: [SERIES, null, null, null], ...options }))
    .map(({ type, at, index }) => `${type}@${at}${index}`);

test("a tile lays off at the ends of runs and on sets of three", () => {
  const series = "r4r5r6 r8r9r10 g7b7l7 r7g7b7l7 g11g12g13";
  assert.deepEqual(places("r7", { series }), ["dos@r0", "dos@l1", "dos@r2"]);
  assert.deepEqual(places("g7", { series }), []);
  assert.deepEqual(places("g1", { series }), []);
  assert.deepEqual(places("l2", { series: "g11g12g13 b1b2b3" }), ["dos@l0", "dos@r1"]);
  assert.deepEqual(places("f1", { series: "l3l4l5" }), ["dos@l0"]);
});

test("an okey is swapped in a run, a set of four and a pair, but not in a set of three", () => {
  const melds = { series: "r4l2r6 g5b5l2l5 g5b5l2", pairs: "g1g1 r5l2" };
  assert.deepEqual(places("r5", melds), ["dos@p0", "dos@p1", "dos@r2", "dop@p1"]);
});

test("nothing lays off before opening, on a full meld, or as the last tile", () => {
  const series = "r4r5r6 l2r8r9";
  assert.deepEqual(places("r7", { series, openings: [null, SERIES, null, null] }), []);
  assert.deepEqual(places("r7", { series, fullMelds: [0] }), ["dos@p1"]);
  assert.deepEqual(places("r7", { series, rack: "r7" }), ["dos@p1"]);
});

test("a tile is işlek whether or not its holder has opened, but an okey never is", () => {
  const state = table({ series: "r4r5r6", pairs: "g9l2" });
  const islek = parseTiles("r3r7r8g9g8l2").filter((tile) => guide.isIslek(tile, state));
  assert.deepEqual(islek, ["r3", "r7", "g9"]);
});

function plan(rack, side, options) {
  const state = table({ rack, can: ["dd"], ...options });
  const { groups, total, ready } = guide.plan(parseGroups(rack), side, state);
  return [groups, total, ready];
}

test("101 opens and 100 does not", () => {
  const racked = "r10r11r12r13 g10g11g12 l9g1";
  assert.deepEqual(plan(`${racked} b4b5b6b7`, "series"), [[0, 1, 3], 101, true]);
  assert.deepEqual(plan(`${racked} b1b2b3 l4l5l6`, "series"), [[0, 1, 3, 4], 100, false]);
  const thresholds = { series: 102, pairs: 5 };
  assert.equal(plan(`${racked} b4b5b6b7`, "series", { thresholds })[2], false);
});

test("five pairs open and four do not", () => {
  assert.equal(plan("r1r1 r2r2 r3r3 r4r4 g1g5", "pairs")[2], false);
  assert.equal(plan("r1r1 r2r2 r3r3 r4r4 l2g9 g1g5", "pairs")[2], true);
});

test("one tile stays in the rack, and all but one open whatever they are worth", () => {
  assert.deepEqual(plan("r1r2r3 g9", "series"), [[0], 6, true]);
  assert.deepEqual(plan("r7r8r9 g1g2g3", "series")[0], [0]);
});

test("before the draw every meld counts, since the discard is still to come", () => {
  assert.deepEqual(plan("r7r8r9 g1g2g3", "series", { can: ["dm"] }), [[0, 1], 30, true]);
  assert.deepEqual(plan("r1r2r3 g9", "series", { can: ["dm"] }), [[0], 6, false]);
});

test("what may be laid after opening depends on how the table opened", () => {
  const rack = "r1r2r3 g5g5 b9b1";
  const sides = (...openings) =>
    ["series", "pairs"].filter((side) => plan(rack, side, { openings })[2]);
  assert.deepEqual(sides(SERIES, null), ["series"]);
  assert.deepEqual(sides(SERIES, PAIRS), ["series", "pairs"]);
  assert.deepEqual(sides(PAIRS, SERIES), ["pairs"]);
});

function sorted(rack, side, variant = "yuzbir") {
  const { melds, rest } = guide.sort(parseTiles(rack), side, table({ variant }));
  return [writeGroups(melds), writeGroups(rest)];
}

test("sorting by runs finds what a greedy search misses, and keeps long runs whole", () => {
  assert.deepEqual(sorted("r4g4b4r1r2r3", "series"), ["r1r2r3 r4b4g4", ""]);
  assert.deepEqual(sorted("b7b1b2b3b4b5b6", "series"), ["b1b2b3b4b5b6b7", ""]);
  assert.deepEqual(sorted("r1r13r12g5", "series", "classic"), ["r12r13r1", "g5"]);
  assert.deepEqual(sorted("r1r13r12g5", "series"), ["", "r12r13 r1g5"]);
});

test("a false joker is not swapped into a pair of okeys", () => {
  assert.deepEqual(places("f1", { pairs: "l2l2" }), []);
  assert.deepEqual(places("f1", { pairs: "f1l2" }), ["dop@p0"]);
});

test("a run longer than a phone's row is racked as two runs, and still opens", () => {
  const rack = "r1r2r3r4r5r6r7r8r9r10r11r12 g9b9l9 b1b4g2g6l5l12g13";
  const model = new Model();
  model.fold(11);
  model.set({ guide, variant: "yuzbir", playing: true, can: ["dd"], fen: `e/9l1/${rack}///` });
  model.sort("series");
  const { total, ready } = guide.plan(model.groups(), "series", model.state);
  assert.deepEqual([total, ready], [105, true]);
});

test("a chosen tile is the winning discard only if it wins, and pairs are preferred", () => {
  const spare = (rack, tile) => guide.spare(parseTiles(rack), table({ variant: "classic" }), tile);
  const rack = "r1r2r3r4r5 g5g6g7g8 b9r9l9 l12l13l1";
  assert.deepEqual([spare(rack, "g8"), spare(rack, "g6")], ["g8", null]);
  assert.equal(spare("r1r1r2r2r3r3r4r4 g5g5g6g6g7g7 g8"), "g8");
});

test("sorting by pairs gives the okey to the highest single", () => {
  assert.deepEqual(sorted("b3g12l2r5b3f1f1", "pairs"), ["b3b3 f1f1 g12l2", "r5"]);
});

test("the winning discard is found, and is the okey when it can be", () => {
  const spare = (rack) => guide.spare(parseTiles(rack), table({ variant: "classic" }));
  assert.equal(spare("r1r2r3r4 g5g6g7g8 b9r9l9 l12l13l1 b2"), "b2");
  assert.equal(spare("r1r2r3r4 g5g6g7g8 b9r9l9 l12l13l1 l2"), "l2");
  assert.equal(spare("r1r1 g2g2 b3b3 l4l4 r5r5 g6g6 b7b7 r9"), "r9");
  assert.equal(spare("r1r2r3 g5g6g7 b9r9l9 l11l12l13 b1b2b3"), null);
});

test("sorting reaches the exact solver's answer on each of its example racks", () => {
  const file = readFileSync(new URL("../../okey/solver/hands.jsonl", import.meta.url), "utf8");
  const examples = file.trim().split("\n").map(JSON.parse);
  assert.ok(examples.length > 100);
  for (const { line, needs, series_value: value, pairs } of examples) {
    const [game, gosterge, rack] = line.split(" ");
    const tiles = parseTiles(rack);
    const state = { ...table(), gosterge, variant: game === "101" ? "yuzbir" : game };
    if (game === "101") {
      const { melds } = guide.sort(tiles, "series", state);
      const total = melds.reduce((sum, meld) => sum + guide.read(meld, state).value, 0);
      // Going out comes before points, and the Python tests hold that to the rules.
      if (melds.flat().length !== 21) assert.equal(total, value, line);
      assert.equal(guide.sort(tiles, "pairs", state).melds.length, pairs, line);
    } else if (tiles.length === 15) assert.equal(!!guide.spare(tiles, state), needs === 0, line);
  }
});
