// Ready phrases, for those who would rather not type.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";

const DOUBLE_TAP_MS = 1500;

/** @param {boolean} inLobby @param {(text: string) => void} say */
export function phraseRow(inLobby, say) {
  const phrases = inLobby
    ? [gettext("Hello!"), gettext("Okey, anyone?"), gettext("101, anyone?")]
    : [
        gettext("Hello!"),
        gettext("Good luck"),
        gettext("Well played"),
        gettext("Thanks"),
        gettext("One moment"),
      ];
  const buttons = phrases.map((phrase) => {
    let saidAt = -Infinity;
    /** @param {MouseEvent} event */
    function onclick({ timeStamp }) {
      if (timeStamp - saidAt < DOUBLE_TAP_MS) return;
      saidAt = timeStamp;
      say(phrase);
    }
    return el("button", { type: "button", class: "small", onclick }, phrase);
  });
  const label = gettext("Ready phrases");
  return el("div", { class: "chat-phrases", role: "group", "aria-label": label }, buttons);
}
