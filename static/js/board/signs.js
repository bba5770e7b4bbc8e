/** What is written and lit on the frame: counts, labels, buttons, group values, legal places. */

import { el, fill } from "../dom.js";
import { format, gettext, ngettext, pgettext } from "../i18n.js";
import { OPENS, plans, SIDES, sparePiece } from "./choices.js";
import { slotBox } from "./layout.js";
import { nameOf } from "./plate.js";
import { groupsOf, tilesOf } from "./rack.js";
import { tileName } from "./tile.js";

/** @import { Frame } from "./frame.js" */
/** @import { Model } from "./model.js" */
/** @import { Geometry } from "./scene.js" */
/** @import { Box, Held, Tile } from "./types.js" */
/** @typedef {import("./choices.js").Destination & {box: Box, edge?: Box}} Target */

/** @param {Tile[]} tiles */
export const listed = (tiles) => tiles.map(tileName).join(", ");

/** Writing the same text again would cost a layout. @param {Element} element @param {string | number} text */
function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** Leaves equal children alone, so that focus and a press on one survive. @param {Element} layer @param {Element[]} wanted */
function refill(layer, wanted) {
  const { children } = layer;
  const same =
    wanted.length === children.length && wanted.every((child, i) => child.isEqualNode(children[i]));
  if (!same) fill(layer, wanted);
}

/** @param {HTMLElement} element @param {Box} box */
function put(element, { x, y, w, h }) {
  element.style.cssText = `translate:${x}px ${y}px;width:${w}px;height:${h}px`;
  return element;
}

/** @param {Frame} frame @param {Model} model @param {number | null} look */
export function showTable(frame, { shown }, look) {
  const { discards, gosterge, pov, racks, stock } = shown;
  discards.forEach((tiles, seat) => {
    const { pile, count, plate, shelf } = frame.seat(seat, pov);
    const name = nameOf(shown, seat);
    const title = format(gettext("Discarded by %(name)s"), { name });
    plate.update(shown, seat);
    pile.dataset.pile = count.dataset.look = String(seat);
    pile.ariaLabel = `${title}: ${listed(tiles.slice(-1)) || gettext("nothing")}`;
    count.ariaLabel = `${tiles.length}. ${format(gettext("Look through the discards of %(name)s"), { name })}`;
    count.ariaExpanded = String(look === seat);
    count.hidden = tiles.length < 2;
    write(count, tiles.length);
    shelf.ariaLabel = `${name}: ${listed(racks[seat] ?? [])}`;
    if (look === seat) write(frame.lookTitle, title);
  });
  frame.look.classList.toggle("is-open", look !== null);
  write(frame.stockCount, gosterge ? stock : "");
  frame.stock.classList.toggle("is-empty", !stock);
  frame.stock.ariaLabel = format(
    ngettext("Stock: %(stock)s tile", "Stock: %(stock)s tiles", stock),
    { stock },
  );
  frame.gosterge.ariaLabel = format(gettext("Gösterge: %(tile)s"), {
    tile: gosterge ? tileName(gosterge) : gettext("nothing"),
  });
  frame.gosterge.dataset.caption = gettext("gösterge");
}

/** @param {Frame} frame @param {Model} model @param {Held | null} held */
export function showChoices({ buttons, opens }, model, held) {
  const { openings, pov, thresholds, playing, gosterge } = model.shown;
  const ranked = plans(model, held?.preview);
  for (const side of SIDES) {
    const { contents, tally } = opens[side];
    const plan =
      playing && gosterge && !openings[pov] ? ranked.find((any) => any.side === side) : null;
    write(tally, plan ? `${plan.total} / ${thresholds[side]}` : "");
    tally.classList.toggle("is-ready", !!plan?.ready);
    const melds = model.shown[side].map(({ tiles }) => listed(tiles)).join("; ");
    write(contents, melds);
  }
  const best = ranked.at(0);
  const single = held?.from === "rack" && !held.dragged && held.pieces.length === 1;
  const wins = !!sparePiece(model);
  write(buttons.open, openings[pov] ? gettext("Lay down") : pgettext("101 move", "Open"));
  buttons.open.disabled = !best?.total || !model.can(OPENS[best.side]);
  buttons.open.classList.toggle("is-primary", !!best?.ready);
  buttons.discard.disabled = !single || !model.can("dd");
  buttons.finish.disabled = !wins && !(single && model.can("dds"));
  buttons.finish.classList.toggle("is-primary", wins);
  buttons.leave.disabled = !model.can("lt");
  buttons.collect.disabled = !model.can("co") && !model.staged.length;
  buttons.runs.disabled = buttons.pairs.disabled = !model.slots.some(Boolean);
}

/** A handle under each group, which also tells its worth. @param {Frame} frame @param {Model} model @param {Geometry} geometry @param {Held | null} held */
export function showGrips(frame, { shown, slots: racked }, { layout, at }, held) {
  const slots = held?.preview ?? racked;
  const groups = shown.playing ? groupsOf(slots).filter((group) => group.length > 1) : [];
  const grips = groups.map((group) => {
    const slot = slots.indexOf(group[0]);
    const meld = shown.guide?.read(tilesOf(group), shown);
    const value = shown.variant === "yuzbir" && meld && meld.kind !== "pair" && meld.value;
    const { x, y, w, h } = slotBox(layout, at.rack, slot);
    // A button, or a phone would give the touch to the nearest tile.
    const grip = el(
      "button",
      {
        type: "button",
        tabindex: -1,
        class: "board-grip",
        "data-grip": slot,
        "data-kind": meld?.kind,
      },
      el("b", {}, value),
    );
    return put(grip, {
      x,
      y: y + h,
      w: w + (group.length - 1) * layout.unit,
      h: layout.row - h - 1,
    });
  });
  refill(frame.layers.grips, grips);
}

/** @param {Frame} frame @param {Model} model @param {Target[]} targets @param {Target | undefined} over */
export function showTargets(frame, model, targets, over) {
  const [own, , , left] = frame.seats;
  const { stock, finish, opens } = frame;
  const places = {
    stock,
    finish,
    discard: own.pile,
    left: left.pile,
    series: opens.series.element,
    pairs: opens.pairs.element,
  };
  const { discards, pov, hint } = model.shown;
  /** @type {Record<string, boolean>} */
  const invited = {
    stock: model.can("dm"),
    left: model.can("dl") && discards[(pov + 3) % 4].length > 0,
  };
  for (const [place, element] of Object.entries(places)) {
    const target = targets.find((any) => any.place === place && !any.layOff);
    element.classList.toggle("is-lit", !!target || !!invited[place]);
    element.classList.toggle("is-over", !!target && target === over);
    element.classList.toggle("is-hint", hint?.place === place);
  }
  finish.disabled = !finish.classList.contains("is-lit");

  const drops = targets.flatMap((target) => {
    if (!target.layOff || !target.edge) return [];
    const { type, at, index } = target.layOff;
    const meld = listed(model.shown[type === "dos" ? "series" : "pairs"][index].tiles);
    const label = {
      l: gettext("Lay off before %(meld)s"),
      r: gettext("Lay off after %(meld)s"),
      p: gettext("Swap for the okey in %(meld)s"),
    }[at];
    const attributes = {
      type: "button",
      class: target === over ? "board-drop is-over" : "board-drop",
      "data-drop": `${type}@${at}${index}`,
      "data-end": at,
      "aria-label": format(label, { meld }),
    };
    return [put(el("button", attributes), target.edge)];
  });
  refill(frame.layers.drops, drops);
}
