// Asks before a discard or an opening in 101 that the player would be sorry for.

import { bestOpening, SIDES } from "../board/choices.js";
import { tileElement } from "../board/tile.js";
import { el, fill } from "../dom.js";
import { isMyTurn } from "../game/choices.js";
import { gettext } from "../i18n.js";
import { createSheet } from "./controls.js";

/** @import { Move, State, Tile } from "../board/types.js" */

/** The three others each draw one, and the round ends with the stock. */
const STOCK_AT_LAST_TURN = 3;

/**
 * What is wrong with discarding this tile, a sentence each.
 * @param {Tile} tile @param {State} table before the discard @param {boolean} islekPenalty
 */
export function warningsOf(tile, table, islekPenalty) {
  const { aids, declared, guide, openings, pov, racks, stock, taken, variant } = table;
  const wins = racks[pov]?.length === 1;
  // With the tile from the left unplayed, the server refuses every discard and says why.
  if (!aids || !guide || variant !== "yuzbir" || wins || taken) return [];
  const lastChance = !openings[pov] && stock <= STOCK_AT_LAST_TURN;
  return [
    guide.isOkey(tile, table) && gettext("This is the okey. Discarding it costs 101 points."),
    islekPenalty &&
      guide.isIslek(tile, table) &&
      gettext("This tile fits a meld on the table. Discarding it costs 101 points."),
    lastChance &&
      SIDES.some((side) => bestOpening(table, side)?.ready) &&
      (declared
        ? gettext("You can open, and this may be your last turn. Not opening costs 404 points.")
        : gettext("You can open, and this may be your last turn. Not opening costs 202 points.")),
  ].filter((sentence) => sentence !== false);
}

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 * @returns {(move: Move, table: State) => Promise<boolean>} whether the move is meant
 */
export function mountDiscardWarning(parent, session) {
  const sheet = createSheet(parent, "discard-warning", { closable: false });
  let resolve = (/** @type {boolean} */ _meant) => {};

  /** @param {boolean} meant */
  function answer(meant) {
    sheet.close();
    resolve(meant);
  }

  const keep = el(
    "button",
    { class: "primary", onclick: () => answer(false) },
    gettext("Keep the tile"),
  );
  const discard = el(
    "button",
    { class: "danger", onclick: () => answer(true) },
    gettext("Discard anyway"),
  );
  sheet.title.textContent = gettext("Discard this tile?");
  sheet.dialog.setAttribute("role", "alertdialog");
  sheet.dialog.addEventListener("keydown", ({ key }) => key === "Escape" && answer(false));
  fill(sheet.footer, discard, keep);
  session.emitter.subscribe({
    render: ({ state }) => sheet.dialog.open && !isMyTurn(state) && answer(false),
  });

  return async ({ type, tile = "", groups = [] }, table) => {
    if ((type === "os" || type === "op") && session.state.info.options.wrong_opening_penalty) {
      const plan = table.guide?.plan(groups, type === "os" ? "series" : "pairs", table);
      const question = gettext("This is not enough to open, and trying costs 101. Try anyway?");
      return !table.aids || !!plan?.ready || confirm(question);
    }
    const warnings =
      type === "dd"
        ? warningsOf(tile, table, session.state.info.options.islek_penalty !== false)
        : [];
    if (!warnings.length) return true;
    const okey = table.guide?.isOkey(tile, table);
    fill(sheet.body, tileElement(tile, { okey }), el("p", {}, warnings.join(" ")));
    sheet.open();
    keep.focus();
    return new Promise((settle) => (resolve = settle));
  };
}
