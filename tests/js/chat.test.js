import assert from "node:assert/strict";
import { test } from "node:test";

import { PATIENCE_MS, UnsentLines } from "../../static/js/chat/unsent.js";

function wire(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const link = { up: true, sent: [] };
  const transmit = ({ ref }) => link.up && link.sent.push(ref) > 0;
  const unsent = new UnsentLines(transmit, () => {});
  const reconnect = () => {
    unsent.disconnected();
    unsent.connected();
  };
  return { link, unsent, reconnect };
}

test("a line is sent again once, under the same ref, and then marked as failed", (t) => {
  const { link, unsent, reconnect } = wire(t);
  unsent.add("selam", 0);
  const [line] = unsent.lines;
  unsent.connected();
  assert.equal(link.sent.length, 1);

  reconnect();
  assert.equal(line.failed, false);
  reconnect();

  assert.deepEqual([link.sent, line.failed], [[line.ref, line.ref], true]);
});

test("a line written offline waits for the connection, but not for ever", (t) => {
  const { link, unsent, reconnect } = wire(t);
  link.up = false;
  unsent.add("eski", 0);
  t.mock.timers.tick(PATIENCE_MS);
  unsent.add("yeni", 0);
  link.up = true;
  reconnect();

  assert.equal(unsent.acknowledged(link.sent[0]).text, "yeni");
  assert.deepEqual([link.sent.length, unsent.lines[0].failed], [1, true]);
});

test("a refusal concerns the oldest line without an answer", (t) => {
  const { link, unsent } = wire(t);
  for (const text of ["bir", "iki", "üç"]) unsent.add(text, 0);
  unsent.acknowledged(link.sent[0]);

  assert.equal(unsent.refused("rate_limited").text, "iki");
});

test("a failed line that the history holds was sent after all", (t) => {
  const { unsent } = wire(t);
  unsent.add("tamam", 7);
  t.mock.timers.tick(PATIENCE_MS);

  unsent.foundStored(7, "tamam");
  assert.equal(unsent.lines.length, 1);
  unsent.foundStored(8, "tamam");
  assert.equal(unsent.lines.length, 0);
});
