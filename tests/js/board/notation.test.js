import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as notation from "../../../static/js/board/notation.js";

const examples = JSON.parse(readFileSync(new URL("../../okey/notation.json", import.meta.url)));
const kinds = {
  tiles: [notation.parseGroups, notation.writeGroups],
  racks: [notation.parseRack, notation.writeRack],
  moves: [notation.parseMove, notation.writeMove],
  fens: [notation.parseFen, notation.writeFen],
};

for (const [kind, { good, bad }] of Object.entries(examples)) {
  const [parse, write] = kinds[kind];
  for (const { text, parsed, written } of good) {
    test(`${kind}: reads and writes ${JSON.stringify(text)}`, () => {
      assert.deepEqual(parse(text), parsed);
      assert.equal(write(parsed), written);
      assert.deepEqual(parse(written), parsed);
    });
  }
  for (const { text, token } of bad) {
    test(`${kind}: refuses ${JSON.stringify(text)} and names the token`, () => {
      assert.throws(() => parse(text), { token });
    });
  }
}
