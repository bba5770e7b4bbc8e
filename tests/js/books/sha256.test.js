import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { sha256 } from "../../../static/js/books/sha256.js";

test("the digest is OpenSSL's at every length around the block size", () => {
  for (let length = 0; length < 400; length++) {
    const text = "r1b13ş".repeat(70).slice(0, length);
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});
