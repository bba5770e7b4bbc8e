import assert from "node:assert/strict";
import { test } from "node:test";

import { format, gettext, ngettext, pgettext } from "../../static/js/i18n.js";

test("without a catalogue the source text is used", () => {
  assert.equal(gettext("Rack"), "Rack");
  assert.deepEqual(
    [0, 1, 2].map((count) => ngettext("tile", "tiles", count)),
    ["tiles", "tile", "tiles"],
  );
});

test("a catalogue gives plain, plural and contextual translations", (t) => {
  globalThis.django = {
    catalog: { Rack: "Istaka", tile: ["bir taş", "taşlar"], "verb\x04Open": "Aç" },
    pluralidx: (count) => Number(count > 1),
  };
  t.after(() => delete globalThis.django);

  assert.equal(gettext("Rack"), "Istaka");
  assert.equal(gettext("constructor"), "constructor");
  assert.equal(ngettext("tile", "tiles", 2), "taşlar");
  assert.equal(pgettext("verb", "Open"), "Aç");
  assert.equal(pgettext("state", "Open"), "Open");
});

test("a value is never read as a placeholder", () => {
  assert.equal(format("%(a)s: %(b)d%%", { a: "%(b)d $& %%", b: 0 }), "%(b)d $& %%: 0%");
});
