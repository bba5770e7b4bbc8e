import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Emitter } from "../../../static/js/game/emitter.js";
import { bookEventHandlerMap } from "../../../static/js/game/handlers.js";
import { reductions } from "../../../static/js/game/reducer.js";
import {
  BookError,
  LARGEST_BOOK_BYTES,
  MOST_BOOK_EVENTS,
  openBook,
  readBook,
} from "../../../static/js/books/book-reader.js";
import { checkSeal } from "../../../static/js/books/seal.js";
import { sha256 } from "../../../static/js/books/sha256.js";
import { arithmeticOf, reasonOf } from "../../../static/js/play/score-words.js";
import { statusOf } from "../../../static/js/play/status.js";

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../../../static/stories/${name}`, import.meta.url)));
const storyIndex = stored("events.json");
const read = (book) => readBook(JSON.stringify(book));
const first = (book, type) => book.events.find((event) => event.type === type);

function changed(change, name = "standard.json") {
  const book = stored(name);
  change(book);
  return book;
}

function refusal(text) {
  try {
    readBook(text);
  } catch (error) {
    assert.ok(error instanceof BookError, error.stack);
    return error.message;
  }
  return assert.fail("it was read");
}

test("every type of event has a story", () => {
  const told = new Set(Object.values(storyIndex.stories).map((events) => events.at(-1).type));
  const known = [...Object.keys(reductions), ...Object.keys(bookEventHandlerMap)];
  assert.deepEqual(
    known.filter((type) => !told.has(type)),
    ["okey_owners", "okey_away"], // they change nothing but a label, and no book has them
  );
});

test("each kind of damage is named", () => {
  const damages = [
    [(book) => delete book.format, /its “format” is missing/],
    [(book) => (book.format = 2), /has format 2, and this site reads format 1/],
    [(book) => book.events.splice(5, 1), /event 5 has a missing or wrong “index”/],
    [(book) => (book.events[4].type = "constructor"), /event 4 .* “type”/],
    [(book) => (first(book, "okey_tile_discarded").tile = "r14"), /“tile”/],
    [(book) => (first(book, "okey_tile_taken").player = "nobody"), /“player”/],
    [(book) => book.events[1].racks[0].pop(), /at event 1 the tiles or points do not add up/],
    [(book) => (first(book, "okey_round_ended").results[0][2] += 1), /do not add up/],
    [(book) => (book.events.length = 20), /stops before the round ends/],
    [(book) => (book.events = []), /stops before the round ends/],
  ];
  for (const [damage, message] of damages)
    assert.match(refusal(JSON.stringify(changed(damage))), message);
  for (const text of ["", "{", "<html>", JSON.stringify(stored("standard.json")).slice(0, -9)]) {
    assert.match(refusal(text), /not JSON/);
  }
  for (const text of ["null", "[]", "7", "[".repeat(1e5) + "]".repeat(1e5)])
    assert.match(refusal(text), /not a book/);
});

test("a file past the limit is refused unread", async () => {
  const file = new Blob([" ".repeat(LARGEST_BOOK_BYTES + 1)]);
  await assert.rejects(openBook(file), /too large: a book has at most 4 MB/);
});

test("a book may have as many events as the limit, and no more", () => {
  const padded = (length) =>
    changed(({ events }) => {
      while (events.length < length)
        events.push({ index: events.length, type: "okey_clock", next_turn_in: 0 });
    });
  assert.equal(read(padded(MOST_BOOK_EVENTS)).states.length, MOST_BOOK_EVENTS);
  assert.match(refusal(JSON.stringify(padded(MOST_BOOK_EVENTS + 1))), /too long/);
});

test("the seal holds for the stored books, and for no altered one", () => {
  for (const name of storyIndex.books) assert.equal(checkSeal(read(stored(name))), "intact");
  const honest = read(stored("standard.json"));
  assert.equal(checkSeal(honest, honest.states[1].seal), "witnessed");
  assert.equal(checkSeal(honest, sha256("another")), "other_seal");
  assert.equal(
    checkSeal(read(changed((book) => (first(book, "okey_round_ended").salt += "0")))),
    "other_hash",
  );

  // An honest seal of a deal that differs from the one played: in the stock, then in the racks.
  const reorderings = [
    (parts) => parts.with(5, parts[5].match(/\D\d+/g).reverse().join("")),
    (parts) => parts.with(1, parts[2]).with(2, parts[1]),
  ];
  for (const reorder of reorderings) {
    const book = changed((book) => {
      const end = first(book, "okey_round_ended");
      end.deal_text = reorder(end.deal_text.split("/")).join("/");
      book.events[1].seal = sha256(`${end.salt}:${end.deal_text}`);
    });
    assert.equal(checkSeal(read(book)), "other_tiles");
  }
});

test("seeded fuzz: a damaged book is refused in words, or plays to its end", async () => {
  let seed = Number(process.env.OKEY_FUZZ_SEED ?? 1);
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (items) => items[below(items.length)];
  const junk = [
    null,
    true,
    -1,
    0,
    5,
    1e308,
    0.5,
    "",
    "r5",
    "f1",
    "__proto__",
    "<b>",
    [],
    [[]],
    {},
    [null],
    { toString: 1 },
  ];
  const emitter = new Emitter();
  const outcomes = { refused: 0, played: 0 };

  function mutate(node) {
    const key = pick(Object.keys(node));
    const child = node[key];
    if (child && typeof child === "object" && Object.keys(child).length && below(4)) mutate(child);
    else if (below(5))
      node[key] = structuredClone(below(3) ? pick(junk) : node[pick(Object.keys(node))]);
    else if (Array.isArray(node)) node.splice(key, 1);
    else delete node[key];
  }

  for (let run = 0; run < Number(process.env.OKEY_FUZZ_RUNS ?? 800); run++) {
    const book = stored(pick(storyIndex.books));
    // By type, so that the rare events get as much damage as the common ones.
    const type = pick([...new Set(book.events.map((event) => event.type))]);
    mutate(below(20) ? pick(book.events.filter((event) => event.type === type)) : book);
    const bytes = Buffer.from(JSON.stringify(book));
    if (!below(10)) bytes[below(bytes.length)] = below(256);
    let reading;
    try {
      reading = readBook(String(bytes));
    } catch (error) {
      assert.ok(error instanceof BookError, `run ${run}: ${error.stack}`);
      outcomes.refused++;
      continue;
    }
    for (const [index, event] of reading.book.events.entries()) {
      const [before, state] = [reading.states[index - 1], reading.states[index]];
      await bookEventHandlerMap[event.type]?.(event, { before, state, instant: true, emitter });
      statusOf(state);
      state.result?.lines.forEach((line) => reasonOf(line) + arithmeticOf(line, state.house));
    }
    checkSeal(reading);
    outcomes.played++;
  }
  assert.ok(outcomes.refused > 100 && outcomes.played > 100, JSON.stringify(outcomes));
});
