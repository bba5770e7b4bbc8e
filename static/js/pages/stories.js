// Plays a stored example of each event, or a whole book, with no game running.

import { el, find } from "../dom.js";
import { reduce } from "../game/reducer.js";
import { emptyTable } from "../game/state.js";
import { gettext } from "../i18n.js";
import { fetchBook } from "../books/book-reader.js";
import { Playback } from "../books/playback.js";
import { mountStage } from "../books/stage.js";
import { mountHouseRules } from "../play/house-rules.js";

/** @typedef {{books: string[], stories: Record<string, import("../game/queue.js").BookEvent[]>}} StoryIndex */

/** Long enough to take in the table before the event changes it. */
const LOOK_MS = 500;

const indexUrl = new URL("../../stories/events.json", import.meta.url);
/** @type {StoryIndex} */
const { books, stories } = await (await fetch(indexUrl)).json();
const bar = find("#story-bar", HTMLElement);
const picker = find("#story", HTMLSelectElement);
const playback = new Playback();
let timer = 0;

mountStage(playback, null).board.set({ onMove: () => false });
await mountHouseRules(playback.emitter, async () => {
  // Any answer closes the prompt, by going back to before it was asked.
  playback.seek(playback.events.length - 2);
  return true;
});

/** @param {string} name @param {number} start the event to show first */
function begin(name, start) {
  clearTimeout(timer);
  playback.seek(start);
  bar.dataset.playing = name;
  timer = setTimeout(async () => {
    await playback.play();
    if (bar.dataset.playing === name && !playback.playing) delete bar.dataset.playing;
  }, LOOK_MS);
}

/** A story is a table's snapshot, then the events that lead up to the example, which is last. */
function playStory() {
  const events = stories[picker.value].map((event) => ({ ...event, received: performance.now() }));
  let state = emptyTable();
  const states = events.map((event) => (state = reduce(state, event)));
  history.replaceState(null, "", `#${picker.value}`);
  playback.pov = state.seat ?? 0;
  playback.load(events, states);
  begin(picker.value, events.length - 2);
}

async function playRandomBook() {
  const name = books[Math.floor(Math.random() * books.length)];
  const { book, states } = await fetchBook(new URL(name, indexUrl).href);
  playback.load(book.events, states);
  begin(name, 0);
}

picker.append(...Object.keys(stories).map((name) => el("option", { value: name }, name)));
picker.addEventListener("change", playStory);
bar.append(
  el("button", { class: "small", onclick: playStory }, gettext("Play again")),
  el("button", { class: "small primary", onclick: playRandomBook }, gettext("Random book")),
);
if (Object.hasOwn(stories, location.hash.slice(1))) picker.value = location.hash.slice(1);
playStory();
