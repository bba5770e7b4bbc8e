// The replay page: of a round on this site, or of a book that the visitor opens.

import { find, pageData } from "../dom.js";
import { BookError, fetchBook, openBook } from "../books/book-reader.js";
import { showReplay } from "../books/replay.js";

/** @type {import("../books/replay.js").Source | null} */
const source = pageData("replay-data");
const opener = find("#book-opener", HTMLElement);
const problem = find("#book-problem", HTMLElement);
const picker = find("#book-file", HTMLInputElement);

/** @param {Promise<import("../books/book-reader.js").Reading>} reading */
async function show(reading) {
  try {
    const read = await reading;
    opener.hidden = true;
    await showReplay(read, source);
  } catch (error) {
    if (!(error instanceof BookError)) throw error;
    problem.textContent = error.message;
    problem.hidden = opener.hidden = false;
    // So that the same file can be chosen again once it is mended.
    picker.value = "";
  }
}

/** @param {FileList | null | undefined} files */
const open = (files) => files?.length && show(openBook(files[0]));

picker.addEventListener("change", () => open(picker.files));
opener.addEventListener("dragover", (event) => event.preventDefault());
opener.addEventListener("drop", (event) => {
  event.preventDefault();
  if (!source) open(event.dataTransfer?.files);
});
if (source) show(fetchBook(source.bookUrl));
