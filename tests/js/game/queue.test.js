import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { Emitter } from "../../../static/js/game/emitter.js";
import { BookQueue, LONGEST_ANIMATED_BACKLOG } from "../../../static/js/game/queue.js";

const never = () => new Promise(() => {});
const letters = (text) => [...text].map((letter) => ({ type: "letter", letter }));

/** A queue whose state is the letters so far. */
function spelling(letter, options = {}) {
  const errors = [];
  const rendered = [];
  const onError = (error) => errors.push(error.message);
  const emitter = new Emitter(onError);
  emitter.subscribe({ render: ({ state }) => rendered.push(state) });
  const reduce = (state, event) => state + event.letter;
  const queue = new BookQueue({
    state: "",
    reduce,
    handlers: { letter },
    emitter,
    onError,
    ...options,
  });
  return { queue, emitter, rendered, errors };
}

test("two calls never interleave, and the state is final before motion starts", async () => {
  const seen = [];
  const { queue } = spelling(async (event, { state }) => {
    seen.push(state);
    await settle();
    seen.push(`${event.letter} ended`);
  });

  await Promise.all([queue.playBookEvents(letters("ab")), queue.playBookEvents(letters("c"))]);

  assert.deepEqual(seen, ["a", "a ended", "ab", "b ended", "abc", "c ended"]);
});

test("a handler that throws drops nothing", async () => {
  const { queue, rendered, errors } = spelling(async ({ letter }) => {
    if (letter === "a") throw new Error("broken");
  });

  await queue.playBookEvents(letters("ab"));

  assert.deepEqual([rendered, errors], [["a", "ab"], ["broken"]]);
});

test("a listener that unmounts while awaited does not hang the queue", async () => {
  const { queue, emitter, rendered } = spelling((_, step) =>
    step.emitter.broadcastAsync({ type: "slide" }),
  );
  const unmount = emitter.subscribe({ slide: never });
  queue.playBookEvents(letters("ab"));
  await settle();
  assert.deepEqual(rendered, []);

  unmount();
  await settle();

  assert.deepEqual(rendered, ["a", "ab"]);
});

test("a listener that throws does not silence the others", async () => {
  const { emitter, errors } = spelling();
  const heard = [];
  emitter.subscribe({ ping: () => assert.fail("first") });
  emitter.subscribe({ ping: () => heard.push("second") });

  await emitter.broadcastAsync({ type: "ping" });

  assert.deepEqual([errors, heard], [["first"], ["second"]]);
});

test("an animation that never ends is given up", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { queue, rendered } = spelling(never);
  const played = queue.playBookEvents(letters("a"));
  await settle();

  t.mock.timers.tick(60000);
  await played;

  assert.deepEqual(rendered, ["a"]);
});

test("a live table that is behind skips motion until it has caught up", async () => {
  for (const skipped of [0, 1, 5]) {
    let instants = 0;
    const { queue } = spelling((_, { instant }) => (instants += instant));
    await queue.playBookEvents(letters("x".repeat(1 + LONGEST_ANIMATED_BACKLOG + skipped)));
    assert.equal(instants, skipped);
  }
});

test("a hidden tab awaits no motion", async (t) => {
  globalThis.document = { hidden: true };
  t.after(() => delete globalThis.document);
  const { queue, rendered } = spelling(never);

  queue.playBookEvents(letters("ab"));
  await settle();

  assert.deepEqual(rendered, ["a", "ab"]);
});

test("a stored book can be paused, stepped and resumed", async () => {
  const { queue } = spelling(() => {}, { rest: () => 0 });
  queue.pause();
  await queue.playBookEvents(letters("abcd"));
  assert.equal(queue.state, "");

  await Promise.all([queue.step(), queue.step()]);
  assert.deepEqual([queue.state, queue.paused], ["ab", true]);

  await queue.resume();
  assert.equal(queue.state, "abcd");
});

test("seeking and aborting leave a running animation behind", async () => {
  const { queue, rendered } = spelling(({ letter }) => (letter === "z" ? null : never()));
  queue.playBookEvents(letters("abc"));
  await settle();

  await queue.seek("xy", letters("z"));
  assert.deepEqual([rendered.includes("a"), rendered.at(-1)], [false, "xyz"]);

  const played = queue.playBookEvents(letters("ab"));
  await settle();
  queue.abort();
  await played;
  assert.equal(rendered.at(-1), "xyza");
});

test("events that come while the queue gathers are played together afterwards", async () => {
  let release;
  let gatherings = 0;
  const gather = () => new Promise((resolve) => ((release = resolve), gatherings++));
  const { queue, rendered } = spelling(() => {}, { gather });

  queue.playBookEvents(letters("a"));
  await new Promise((resolve) => setTimeout(resolve));
  const played = queue.playBookEvents(letters("b"));
  assert.deepEqual(rendered, []);

  release();
  await played;
  assert.deepEqual([rendered, gatherings], [["a", "ab"], 1]);
});
