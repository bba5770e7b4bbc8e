// Checks a round's seal here in the browser, and says what that does and does not prove.

import { writeGroups } from "../board/notation.js";
import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { sha256 } from "./sha256.js";

/** @import { Reading } from "./book-reader.js" */

/** @param {string} text */
const tilesIn = (text = "") => [...(text.match(/[a-z]\d+/g) ?? [])];

/**
 * @param {Reading} reading
 * @param {string} [seen] the seal that this browser was shown during the round
 * @returns {"intact" | "witnessed" | "other_seal" | "other_hash" | "other_tiles"}
 */
export function checkSeal({ book, states }, seen) {
  const { seal, gosterge, racks } = states[1];
  const { salt, dealText } = /** @type {import("../game/types.js").Result} */ (
    states[states.length - 1].result
  );
  if (sha256(`${salt}:${dealText}`) !== seal) return "other_hash";

  const parts = dealText.split("/").map(tilesIn);
  const drawn = book.events.filter((event) => event.type === "okey_tile_taken" && event.pile === 0);
  /** @param {(string[] | null)[]} lists */
  const unordered = (lists) => writeGroups(lists.map((tiles) => [...(tiles ?? [])].sort()));
  const asSealed =
    unordered(parts.slice(0, 5)) === unordered([[String(gosterge)], ...racks]) &&
    drawn.every((event, i) => event.revealed === parts[5]?.[i]);
  if (!asSealed) return "other_tiles";
  if (!seen) return "intact";
  return seen === seal ? "witnessed" : "other_seal";
}

/** @param {Reading} reading @param {string} [seen] */
export function sealReport(reading, seen) {
  const verdict = checkSeal(reading, seen);
  const { seal, result } = reading.states[reading.states.length - 1];
  const sentence = {
    intact: gettext("The seal matches: every tile was dealt and drawn in the sealed order."),
    witnessed: gettext(
      "The seal matches, and it is the one that this browser was shown during the round.",
    ),
    other_seal: gettext(
      "The seal is broken: this browser was shown a different one during the round.",
    ),
    other_hash: gettext("The seal is broken: it was not made from this deal."),
    other_tiles: gettext("The seal is broken: the tiles did not come in the sealed order."),
  }[verdict];
  const holds = verdict === "intact" || verdict === "witnessed";
  return el(
    "section",
    { class: "seal-report small", "data-verdict": verdict },
    el("h3", {}, gettext("The seal of this deal")),
    el("p", { class: holds ? "notice success" : "notice error" }, sentence),
    el(
      "p",
      {},
      gettext(
        "If this is the seal that the players saw before the first move, a match proves that the order of the tiles was not changed during play. It does not prove that the shuffle was random, or that nobody saw the tiles.",
      ),
    ),
    el(
      "details",
      {},
      el("summary", {}, gettext("Check it yourself")),
      el("p", {}, gettext("The SHA-256 of the first text is the second.")),
      el("p", {}, el("code", { class: "seal" }, `${result?.salt}:${result?.dealText}`)),
      el("p", {}, el("code", { class: "seal" }, seal)),
    ),
  );
}
