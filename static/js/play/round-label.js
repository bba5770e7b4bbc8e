// Which round it is, in the table's corner.

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";

/** @param {import("../game/types.js").State} state */
export function roundLabel({ info: { rounds }, round }) {
  const words = rounds ? gettext("Round %(round)s of %(rounds)s") : gettext("Round %(round)s");
  return format(words, { round, rounds });
}

/** @param {import("../game/emitter.js").Emitter} emitter */
export function mountRoundLabel(emitter) {
  const label = el("span", { class: "round-label" });
  emitter.subscribe({
    render({ state }) {
      const prepared = state.info.prepared ? `\n${gettext("Prepared deals")}` : "";
      const text = state.round ? roundLabel(state) + prepared : "";
      if (label.textContent !== text) label.textContent = text;
    },
  });
  return label;
}
