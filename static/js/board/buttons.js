/** The buttons beside the rack. In 101 those that sort show what sorting would reach, and Open what is racked. */

import { el } from "../dom.js";
import { gettext, pgettext } from "../i18n.js";
import { bestOpening, nextLayOff, LAY_MOVES, plans, SIDES, sparePiece } from "./choices.js";
import { write } from "./signs.js";

/** @import { Model } from "./model.js" */
/** @import { Held, Plan } from "./types.js" */

/** @param {string} action @param {string} text @param {string} title @param {string} key */
const button = (action, text, title, key) =>
  el(
    "button",
    {
      class: "board-button",
      "data-action": action,
      "aria-keyshortcuts": key,
      title: `${title} (${key})`,
    },
    el("span", {}, text),
    el("span", { class: "board-tally", hidden: true }, el("b")),
  );

export function createButtons() {
  const back = gettext("Undo the turn and return the tile you took");
  return {
    series: button("sort-runs", gettext("Sort runs"), gettext("Sort into runs and sets"), "R"),
    pairs: button("sort-pairs", gettext("Sort pairs"), gettext("Sort into pairs"), "P"),
    discard: button(
      "discard",
      pgettext("verb", "Discard"),
      gettext("Discard the selected tile"),
      "X",
    ),
    finish: button("finish", pgettext("verb", "Finish"), gettext("Show your rack and win"), "F"),
    open: button("open", "", gettext("Lay the groups as they are racked"), "O"),
    layOff: button("lay-off", gettext("Lay off"), gettext("Lay off every tile that fits"), "L"),
    leave: button("leave", gettext("Put back"), back, "B"),
    collect: button(
      "collect",
      gettext("Collect"),
      gettext("Take back what you laid this turn"),
      "C",
    ),
  };
}

/** @param {Element} button @param {unknown} on */
const enable = (button, on) => button.toggleAttribute("disabled", !on);

/** @param {Element} button @param {Plan | undefined} plan @param {number} [needed] */
function showTally({ children: [, tally] }, plan, needed) {
  tally.toggleAttribute("hidden", !plan);
  write(
    tally.children[0],
    plan ? [plan.total, needed].filter((part) => part !== undefined).join("/") : "",
  );
  tally.classList.toggle("is-ready", !!plan?.ready);
}

/** @param {ReturnType<typeof createButtons>} buttons @param {Model} model @param {Held | null} held */
export function showButtons(buttons, model, held) {
  const { shown } = model;
  const { aids, openings, pov, playing, gosterge, variant } = shown;
  if (!playing) return;
  const counting = aids && variant === "yuzbir" && !!gosterge && !openings[pov];
  const racked = plans(model, held?.preview).at(0);
  const single = held?.from === "rack" && !held.dragged && held.pieces.length === 1;
  const wins = aids && !!sparePiece(model);
  const fits = !!nextLayOff(model);

  for (const side of SIDES)
    showTally(
      buttons[side],
      counting && !(shown.declared && side === "series") ? bestOpening(shown, side) : undefined,
      shown.thresholds[side],
    );
  showTally(buttons.open, counting ? racked : undefined);
  write(
    buttons.open.children[0],
    openings[pov] ? gettext("Lay down") : pgettext("101 move", "Open"),
  );
  enable(buttons.open, racked?.total && model.can(LAY_MOVES[racked.side]));
  buttons.open.classList.toggle("is-primary", aids && !!racked?.ready);
  enable(buttons.layOff, fits);
  buttons.layOff.classList.toggle("is-primary", fits);
  enable(buttons.discard, single && model.can("dd"));
  enable(buttons.finish, wins || (single && model.can("dds")));
  // The button discards the selected tile if there is one, so that is the tile that must win.
  const chosen = single ? held.pieces[0].tile : undefined;
  buttons.finish.classList.toggle("is-primary", wins && !!sparePiece(model, chosen));
  enable(buttons.leave, model.can("lt"));
  enable(buttons.collect, model.can("co") || model.staged.length);
}
