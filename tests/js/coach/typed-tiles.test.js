import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { typedTiles } from "../../../static/js/coach/typed-tiles.js";

test("typed tiles are read as the server reads them", () => {
  const examples = JSON.parse(readFileSync(new URL("../../okey/typed.json", import.meta.url)));
  for (const [text, tiles] of Object.entries(examples))
    assert.equal(typedTiles(text)?.join("") ?? null, tiles, text);
});
