// Reads a book from a file. Whatever the file holds, it gives a playable book or a `BookError`.

import { reduce } from "../game/reducer.js";
import { emptyTable, seatOf, SEATS } from "../game/state.js";
import { format, gettext } from "../i18n.js";
import { COVER, SHAPES } from "./book-shape.js";

/**
 * @import { BookEvent } from "../game/queue.js"
 * @import { State } from "../game/types.js"
 * @typedef {{format: number, id: string, events: BookEvent[]}} Book
 * @typedef {{book: Book, states: State[]}} Reading `states[i]` is the table after event `i`
 */

export const BOOK_FORMAT = 1;
export const LARGEST_BOOK_BYTES = 4 * 1024 * 1024;
export const MOST_BOOK_EVENTS = 10000;
const TILE_COUNT = 106;

export class BookError extends Error {}

/** @param {number} size in bytes */
function checkSize(size) {
  if (size <= LARGEST_BOOK_BYTES) return;
  const limit = LARGEST_BOOK_BYTES / 1024 / 1024;
  throw new BookError(
    format(gettext("This file is too large: a book has at most %(limit)s MB."), { limit }),
  );
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    const sentence = gettext(
      "This file is not a book: it is not JSON in UTF-8, or it is cut short.",
    );
    // The browser's own words give the place.
    throw new BookError(`${sentence} (${/** @type {Error} */ (error).message})`);
  }
}

/** @param {number} index @param {string} field */
const damaged = (index, field) =>
  new BookError(
    format(gettext("This book is damaged: event %(index)s has a missing or wrong “%(field)s”."), {
      index,
      field,
    }),
  );

/** @param {State} state the table before the event @param {any} event @param {number} index */
function checkShape(state, event, index) {
  if (event?.index !== index) throw damaged(index, "index");
  const { type } = event;
  const opening = ["okey_game_info", "okey_game_started"];
  const known = typeof type === "string" && Object.hasOwn(SHAPES, type);
  if (!known || opening.indexOf(type) !== (index < opening.length ? index : -1))
    throw damaged(index, "type");
  for (const [field, check] of Object.entries(SHAPES[type])) {
    if (!check(event[field])) throw damaged(index, field);
  }
  if (SHAPES[type].player && event.player !== null && seatOf(state, event.player) < 0)
    throw damaged(index, "player");
}

/** @param {string[] | null} tiles */
const sorted = (tiles) => String([...(tiles ?? [])].sort());

/** Whether the tiles are one whole set, and the count is of these racks. @param {State} state */
function addsUp({ info, racks, discards, yuzbir, gosterge, stock, result, winningGroups }) {
  const melds = yuzbir ? [...yuzbir.series, ...yuzbir.pairs] : [];
  const seen = [
    gosterge,
    ...racks.flat(),
    ...discards.flat(),
    ...melds.flatMap((meld) => meld.tiles),
  ].sort();
  /** @param {number} seat */
  const isCounted = (seat) =>
    sorted(result && result.racks[seat]) === sorted(racks[seat]) &&
    result?.deltas[seat] ===
      result?.lines.reduce((sum, line) => sum + (line.seat === seat ? line.points : 0), 0);
  return (
    seen.length + stock === TILE_COUNT &&
    seen.every((tile, i) => tile !== seen[i + 2]) &&
    Boolean(yuzbir) === (info.gameType === "yuzbir") &&
    racks.every((rack) => rack && rack.length <= (yuzbir ? 22 : 15)) &&
    (!winningGroups || racks.some((rack) => sorted(rack) === sorted(winningGroups.flat()))) &&
    (!result || SEATS.every(isCounted))
  );
}

/** @param {State} before @param {BookEvent} event */
function follow(before, event) {
  try {
    const state = reduce(before, event);
    if (event.index === 0 || addsUp(state)) return state;
  } catch {
    // The reducer met a tile that is not there, or an event of the other variant.
  }
  const sentence = gettext(
    "This book is damaged: at event %(index)s the tiles or points do not add up.",
  );
  throw new BookError(format(sentence, { index: event.index }));
}

/** @param {string} text @returns {Reading} */
export function readBook(text) {
  const book = parse(text);
  for (const [field, check] of Object.entries(COVER)) {
    if (check(book?.[field])) continue;
    throw new BookError(
      format(gettext("This file is not a book: its “%(field)s” is missing or wrong."), { field }),
    );
  }
  if (book.format !== BOOK_FORMAT) {
    const sentence = gettext(
      "This book has format %(found)s, and this site reads format %(known)s.",
    );
    throw new BookError(format(sentence, { found: book.format, known: BOOK_FORMAT }));
  }
  if (book.events.length > MOST_BOOK_EVENTS) {
    throw new BookError(
      format(gettext("This book is too long: a book has at most %(limit)s events."), {
        limit: MOST_BOOK_EVENTS,
      }),
    );
  }
  let state = emptyTable();
  const states = /** @type {BookEvent[]} */ (book.events).map((event, index) => {
    checkShape(state, event, index);
    return (state = follow(state, event));
  });
  if (!state.result)
    throw new BookError(gettext("This book is damaged: it stops before the round ends."));
  return { book, states };
}

/** @param {Blob} file @returns {Promise<Reading>} */
export async function openBook(file) {
  checkSize(file.size);
  // Unlike `file.text()`, a `FileReader` follows the byte-order mark of a file saved as UTF-16.
  const reader = new FileReader();
  reader.readAsText(file, "utf-8");
  await new Promise((resolve) => (reader.onloadend = resolve));
  // A folder can be dropped but not read; it then gets the message for what is not a book.
  return readBook(String(reader.result ?? ""));
}

/** @param {string} url @returns {Promise<Reading>} */
export async function fetchBook(url) {
  const text = await fetch(url)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (text === null) throw new BookError(gettext("The book could not be loaded. Try again."));
  return readBook(text);
}
