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
  parent.append(list);
  emitter.subscribe({
    news({ text }) {
      const item = el("p", {}, text);
      list.append(item);
      if (list.childElementCount > SHOWN_AT_ONCE) list.firstElementChild?.remove();
      setTimeout(() => item.remove(), SHOWN_MS);
    },
  });
}
