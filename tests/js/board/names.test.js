import assert from "node:assert/strict";
import { test } from "node:test";

import { partsOf } from "../../../static/js/board/names.js";

for (const [name, others, parts] of [
  ["Nermin", ["Ali"], ["Nermin", "", ""]],
  ["Guest1234", ["Guest1239", "Ali"], ["Guest", "1234", ""]],
  ["Ayşe (misafir)", ["Aysel (misafir)"], ["", "Ayşe", " (misafir)"]],
  ["Aysel (misafir)", ["Ayşe (misafir)"], ["A", "ysel", " (misafir)"]],
  ["Ayşegül (misafir)", ["Ayşenur (misafir)"], ["Ayş", "egül", " (misafir)"]],
  ["AYŞE (misafir 2)", ["Ayşe (misafir)"], ["AYŞE (misafi", "r 2)", ""]],
  ["(guest) Nermin", [], ["(guest) Ne", "rmin", ""]],
]) {
  test(`a narrow plate keeps what tells ${name} from the others`, () => {
    assert.deepEqual(partsOf(name, others), parts);
  });
}
