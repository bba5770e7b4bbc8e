import assert from "node:assert/strict";
import { test } from "node:test";

import { atom, decode, encode, tuple } from "../../../static/js/net/bert.js";
import { piece, plain, properties } from "../../../static/js/net/terms.js";

const bytes = (...values) => Uint8Array.from(values);

test("terms are written as Erlang writes them", () => {
  assert.deepEqual(
    encode(tuple(atom("a"), [200, -9], "ş", [])),
    bytes(
      131,
      104,
      4,
      100,
      0,
      1,
      97,
      108,
      0,
      0,
      0,
      2,
      97,
      200,
      98,
      255,
      255,
      255,
      247,
      106,
      109,
      0,
      0,
      0,
      2,
      197,
      159,
      106,
    ),
  );
});

test("integers survive at every boundary, a private table's 52 bits included", () => {
  for (const value of [
    0,
    128,
    129,
    255,
    256,
    -1,
    2 ** 31 - 1,
    2 ** 31,
    -(2 ** 31) - 1,
    2 ** 52 - 3,
  ]) {
    assert.equal(decode(encode(value)), value);
  }
  assert.equal(decode(bytes(131, 110, 1, 1, 101)), -101);
  assert.throws(() => encode(0.5), /not an integer/);
});

test("text that spells a constant stays text", () => {
  const sent = ["null", null, atom("undefined"), "true", true, "\ufeffIŞIK"];
  assert.deepEqual(plain(decode(encode(sent))), ["null", null, null, "true", true, "\ufeffIŞIK"]);
});

test("tiles travel as records and arrive in notation", () => {
  const sent = properties({ tiles: ["r5", "l13", "f1"].map(piece) });
  assert.deepEqual(plain(decode(encode(sent))), [["tiles", ["r5", "l13", "f1"]]]);
  assert.deepEqual(piece("g7"), tuple(atom("OkeyPiece"), 3, 7));
});

test("a frame that is cut short, or runs on, is an error", () => {
  const frame = encode(tuple(atom("chat"), ["merhaba", 70000]));
  for (let end = 0; end < frame.length; end++) {
    assert.throws(() => decode(frame.subarray(0, end)), RangeError);
  }
  assert.throws(() => decode(bytes(...frame, 106)), /bytes after/);
});
