// Things that happen besides moves, shown for a few seconds and read out by screen readers.

import { el } from "../dom.js";

const SHOWN_MS = 4500;
const SHOWN_AT_ONCE = 3;

/**
 * @param {HTMLElement} parent
 * @param {import("../game/emitter.js").Emitter} emitter
 */
export function mountNews(parent, emitter) {
  const list = el("div", { class: "news", "aria-live": "polite" });
  // Lines go all at once, so that none moves while it is being read.
  const clear = () => list.replaceChildren();
  let timer = 0;
  parent.append(list);
  emitter.subscribe({
    news({ text }) {
      if (list.childElementCount === SHOWN_AT_ONCE) clear();
      list.append(el("p", {}, text));
      clearTimeout(timer);
      timer = setTimeout(clear, SHOWN_MS);
    },
  });
}
