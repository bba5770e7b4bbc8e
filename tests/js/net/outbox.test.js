import assert from "node:assert/strict";
import { test } from "node:test";

import { Outbox } from "../../../static/js/net/outbox.js";
import { LONGEST_DELAY_MS, retryDelay } from "../../../static/js/net/retry.js";
import { plain } from "../../../static/js/net/terms.js";

function joined() {
  const listeners = {};
  const sent = [];
  const socket = {
    on: (name, listener) => (listeners[name] = listener),
    send: (_request, _game, name, props) =>
      sent.push({ name: name.name, ...Object.fromEntries(plain(props)) }),
  };
  const outbox = new Outbox(socket, 7);
  outbox.resume();
  return { outbox, sent, hear: (name, ...fields) => listeners[name](...fields) };
}

test("an action waits for the answer to the one before it", async () => {
  const { outbox, sent, hear } = joined();
  const take = outbox.submit("okey_take", { pile: 0 });
  const ready = outbox.submit("okey_ready");
  assert.equal(sent.length, 1);

  hear("error", "okey_take", "not_your_turn", "Wait for your turn.");
  hear("ack", sent[1].ref);

  await assert.rejects(take, { reason: "not_your_turn", message: "Wait for your turn." });
  await ready;
  assert.notEqual(sent[0].ref, sent[1].ref);
});

test("an unanswered action goes again, with its ref, once the table is rejoined", () => {
  const { outbox, sent, hear } = joined();
  outbox.submit("okey_take", { pile: 0 });
  hear("status", "reconnecting");
  hear("status", "online");
  assert.equal(sent.length, 1);

  outbox.resume();

  assert.deepEqual(sent, [sent[0], sent[0]]);
});

test("an offline move that the game has passed by is never sent", async () => {
  const { outbox, sent, hear } = joined();
  hear("status", "reconnecting");
  const take = outbox.submit("okey_take", { pile: 0 }, () => true);

  outbox.resume();

  await assert.rejects(take, { reason: "stale" });
  assert.deepEqual(sent, []);
});

test("try_again is tried again", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { outbox, sent, hear } = joined();
  outbox.submit("okey_take", { pile: 1 });

  hear("error", "okey_take", "try_again", "");
  t.mock.timers.tick(LONGEST_DELAY_MS);

  assert.deepEqual(sent, [sent[0], sent[0]]);
});

test("the wait doubles up to a ceiling", () => {
  assert.deepEqual(
    [0, 1, 2, 5, 6, 2000].map((n) => retryDelay(n, 1)),
    [250, 500, 1000, 8000, 8000, 8000],
  );
  assert.equal(retryDelay(0, 0), 125);
});
