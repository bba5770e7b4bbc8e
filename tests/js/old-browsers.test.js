import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";

const eslint = new ESLint();

async function faults(code, filePath) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  assert.ok(!messages.some(({ fatal }) => fatal), code);
  return messages.filter(({ ruleId }) => ruleId.startsWith("browsers/")).length;
}

for (const [filePath, tooNew, fine] of [
  [
    "static/js/any.js",
    [
      "AbortSignal.timeout(5)",
      "[].findLast(Boolean)",
      "[].toSorted()",
      "structuredClone({})",
      "Object.groupBy([], String)",
      "if (document.body.inert) document.body.inert = false",
      "document.forms[0].requestSubmit()",
      "navigator.vibrate(50)",
      "document.body.animate({ translate: [] })",
      "/(?<=a)b/",
    ],
    [
      "[].at(-1)",
      "navigator.vibrate?.(50)",
      "if (navigator.wakeLock) navigator.wakeLock.request()",
    ],
  ],
  [
    "static/css/any.css",
    [
      "a { height: 100dvh }",
      "a { --height: 100dvh }",
      "a { height: 100%; height: calc(100dvh - var(--bar)) }",
      "a:has(b) { top: 0 }",
      "a { translate: 1px }",
      "a { color: color-mix(in srgb, red, blue) }",
      "a { overflow: clip }",
      "a { b { top: 0 } }",
      "@media (width > 1px) { a { top: 0 } }",
      "@container (min-width: 1px) { a { top: 0 } }",
    ],
    ["a { height: 100%; height: 100dvh }", "@supports selector(:has(*)) { a:has(b) { top: 0 } }"],
  ],
]) {
  test(`the linter knows what old phones lack in ${filePath}`, async () => {
    for (const code of tooNew) assert.ok(await faults(code, filePath), code);
    for (const code of fine) assert.equal(await faults(code, filePath), 0, code);
  });
}
