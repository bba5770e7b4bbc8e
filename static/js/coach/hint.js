// Asks the server for a hint, and turns it into a line and something to light on the board.

import { parseMove } from "../board/notation.js";
import { gettext } from "../i18n.js";
import { moveWords, reasonWords } from "./words.js";

/**
 * @import { Advice } from "./words.js"
 * @typedef {object} Glow
 * @property {string[]} [tiles]
 * @property {"stock" | "left" | "discard" | "finish" | "series" | "pairs"} [place]
 * @property {{type: "dos" | "dop", index: number}} [meld]
 * @property {string[][]} [groups] to be racked as they are
 */

/** @param {Advice} advice @returns {Glow} */
function glowOf({ move, discard }) {
  if (!move) return {};
  const { type, tile, groups = [], index = 0 } = parseMove(move);
  const tiles = [tile ?? discard].filter((each) => each !== null);
  switch (type) {
    case "dm":
      return { place: "stock" };
    case "dl":
    case "lt":
      return { place: "left" };
    case "dd":
      return { tiles, place: "discard" };
    case "dds":
    case "ddp":
      return { tiles, place: "finish", groups };
    case "os":
    case "op":
      return { tiles: groups.flat(), place: type === "os" ? "series" : "pairs", groups };
    case "dos":
    case "dop":
      return { tiles, meld: { type, index } };
    default:
      return {};
  }
}

/** @param {Advice} advice @returns {Glow & {text: string}} */
export function present(advice) {
  const glow = glowOf(advice);
  const passesOverAWin = glow.place === "discard" && advice.goal === "win" && !advice.needs;
  const reason = passesOverAWin
    ? gettext("Finishing with the okey is worth the wait.")
    : reasonWords(advice);
  return { text: `${moveWords(advice)} ${reason}`.trim(), ...glow };
}

/** @param {{gameId: number, socket: import("../net/socket.js").GameSocket}} table */
export async function hint({ gameId, socket }) {
  const [, properties] = await socket.request("hint", [gameId], "hint");
  return present(/** @type {Advice} */ (Object.fromEntries(properties)));
}
