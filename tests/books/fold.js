// Reads a viewer's frames from standard input, seq by seq, and compares the reducer's state with
// the server's snapshot. Prints what it covered.

import assert from "node:assert/strict";
import { json } from "node:stream/consumers";

import { reduce, reductions } from "../../static/js/game/reducer.js";
import { emptyTable } from "../../static/js/game/state.js";
import { decode } from "../../static/js/net/bert.js";
import { plain } from "../../static/js/net/terms.js";

const seenTypes = new Set();
const unread = new Set();
const read = new Set();

function fold(state, frames) {
  for (const frame of frames) {
    const [kind, , type, props] = plain(decode(Buffer.from(frame, "base64")));
    if (kind !== "game_event") continue;
    const event = { ...Object.fromEntries(props), type };
    seenTypes.add(type);
    if (type !== "okey_game_player_state") {
      state = reduce(state, event);
      continue;
    }
    Object.keys(event).forEach((key) => unread.add(key));
    state = reduce(state, new Proxy(event, { get: (_, key) => (read.add(key), event[key]) }));
  }
  return state;
}

/** Without what depends on the moment, or on the order in which a rack is listed. */
function comparable({ clock, pauseClock, racks, prompt, ...rest }) {
  return {
    ...rest,
    racks: racks.map((rack) => rack && [...rack].sort()),
    prompt: prompt && [prompt.prompt, prompt.text, prompt.choices],
  };
}

let compared = 0;
for (const [first, ...entries] of await json(process.stdin)) {
  let state = fold(emptyTable(), first.snapshot);
  for (const { seq, frames, snapshot } of entries) {
    state = fold(state, frames);
    const expected = comparable(fold(emptyTable(), snapshot));
    assert.deepEqual({ seq, ...comparable(state) }, { seq, ...expected });
    compared++;
  }
}
console.log(
  JSON.stringify({
    compared,
    unseen: Object.keys(reductions).filter((type) => !seenTypes.has(type)),
    unknown: [...seenTypes].filter((type) => !(type in reductions)),
    unread: [...unread].filter((key) => !read.has(key)),
  }),
);
