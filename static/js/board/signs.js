/** What the board writes, lights and says: counts, labels, values, legal places, moves. */

import { el } from "../dom.js";
import { format, gettext, ngettext } from "../i18n.js";
import { areaOf } from "./choices.js";
import { slotBox } from "./layout.js";
import { nameOf } from "./names.js";
import { groupsOf, tilesOf } from "./rack.js";
import { listed, tileName } from "./tile.js";

/** @import { Frame } from "./frame.js" */
/** @import { Model } from "./model.js" */
/** @import { Geometry } from "./scene.js" */
/** @import { Box, Held, Move, State } from "./types.js" */

/** @typedef {import("./choices.js").Destination & {box: Box, edge?: Box}} Target */

/** @type {WeakMap<Element, string>} */
const looks = new WeakMap();

/** Writing the same text again would cost a layout. @param {Element} element @param {string | number} text */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Fills a layer with buttons. Those that have not changed stay, and so does focus on them.
 * @param {HTMLElement} layer
 * @param {{box: Box, attributes: Record<string, any>, text?: number}[]} wanted
 */
function refill(layer, wanted) {
  const old = new Map([...layer.children].map((child) => [looks.get(child), child]));
  for (const button of wanted) {
    const look = JSON.stringify(button);
    if (old.delete(look)) continue;
    const { x, y, w, h } = button.box;
    const element = el("button", button.attributes, el("b", {}, button.text));
    element.style.cssText = `transform:translate(${x}px,${y}px);width:${w}px;height:${h}px`;
    looks.set(element, look);
    layer.append(element);
  }
  for (const child of old.values()) child.remove();
}

/** @param {Frame} frame @param {Model} model @param {number | null} look */
export function showTable(frame, { shown }, look) {
  const { discards, gosterge, pov, racks, revealed, stock } = shown;
  discards.forEach((tiles, seat) => {
    const { pile, count, plate, openRack } = frame.seat(seat, pov);
    const name = nameOf(shown, seat);
    const title = format(gettext("Discarded by %(name)s"), { name });
    plate.update(shown, seat);
    pile.dataset.pile = count.dataset.look = String(seat);
    pile.setAttribute("aria-label", `${title}: ${listed(tiles.slice(-1)) || gettext("nothing")}`);
    count.setAttribute(
      "aria-label",
      `${tiles.length}. ${format(gettext("Look through the discards of %(name)s"), { name })}`,
    );
    count.setAttribute("aria-expanded", String(look === seat));
    count.hidden = tiles.length < 2;
    write(count, tiles.length);
    openRack.setAttribute("aria-label", `${name}: ${listed(racks[seat] ?? [])}`);
    if (look === seat) write(frame.lookTitle, title);
    else if (look === null && revealed?.seat === seat) write(frame.lookTitle, name);
  });
  frame.look.classList.toggle("is-open", look !== null || !!revealed);
  frame.root.toggleAttribute("data-blank", !gosterge && !shown.players.some(Boolean));
  write(frame.stockCount, gosterge ? stock : "");
  frame.stock.classList.toggle("is-empty", !stock);
  frame.stock.setAttribute(
    "aria-label",
    format(ngettext("Stock: %(stock)s tile", "Stock: %(stock)s tiles", stock), { stock }),
  );
  frame.gosterge.setAttribute(
    "aria-label",
    format(gettext("Gösterge: %(tile)s"), {
      tile: gosterge ? tileName(gosterge) : gettext("nothing"),
    }),
  );
}

/** A handle under each group, which also tells its worth. Were it no button, a phone would give its touches to the nearest tile. @param {Frame} frame @param {Model} model @param {Geometry} geometry @param {Held | null} held */
export function showGrips(frame, { shown, slots: racked }, { layout, at }, held) {
  const slots = held?.preview ?? racked;
  const groups = shown.playing ? groupsOf(slots).filter((group) => group.length > 1) : [];
  const grips = groups.map((group) => {
    const slot = slots.indexOf(group[0]);
    const meld = shown.aids ? shown.guide?.read(tilesOf(group), shown) : null;
    const counts = shown.variant === "yuzbir" && meld?.kind !== "pair";
    const { x, y, w, h } = slotBox(layout, at.rack, slot);
    return {
      box: { x, y: y + h, w: w + (group.length - 1) * layout.unit, h: layout.row - h - 1 },
      attributes: { tabindex: -1, class: "board-grip", "data-grip": slot, "data-kind": meld?.kind },
      text: counts ? meld?.value : undefined,
    };
  });
  refill(frame.layers.grips, grips);
}

/** @param {import("./types.js").LayOff} layOff */
export const dropName = ({ type, at, index }) => `${type}@${at}${index}`;

/** @param {Frame} frame @param {Model} model @param {Target[]} targets */
export function showTargets(frame, model, targets) {
  const { discards, pov, hint } = model.shown;
  const lit = targets.map(({ place, layOff }) => /** @type {unknown} */ (!layOff && areaOf(place)));
  if (model.can("dm")) lit.push("stock");
  if (model.can("dl") && discards[(pov + 3) % 4].length) lit.push("left");
  for (const { classList, dataset } of frame.places) {
    classList.toggle("is-lit", lit.includes(dataset.place));
    classList.toggle("is-hint", !!hint?.place && areaOf(hint.place) === dataset.place);
  }
  frame.finish.disabled = !lit.includes("finish");

  const drops = targets.flatMap(({ layOff, edge }) => {
    if (!layOff || !edge) return [];
    const meld = listed(
      model.shown[layOff.type === "dos" ? "series" : "pairs"][layOff.index].tiles,
    );
    const label = {
      l: gettext("Lay off before %(meld)s"),
      r: gettext("Lay off after %(meld)s"),
      p: gettext("Swap for the okey in %(meld)s"),
    }[layOff.at];
    const attributes = {
      class: "board-drop",
      "data-drop": dropName(layOff),
      "aria-label": format(label, { meld }),
    };
    return [{ box: edge, attributes }];
  });
  refill(frame.layers.drops, drops);
}

/** Marks the place that would take the dragged tiles. @param {Frame} frame @param {Target} [over] */
export function showAim({ places, layers }, over) {
  const name = over?.layOff ? dropName(over.layOff) : over && areaOf(over.place);
  for (const { classList, dataset } of [...places, ...layers.drops.querySelectorAll("button")]) {
    classList.toggle("is-over", name === (dataset.drop ?? dataset.place));
  }
}

/** @param {Move & {seat: number}} move @param {State} state */
export function describe({ type, seat, tile, groups, at }, state) {
  const opened = gettext("%(name)s laid down %(groups)s.");
  const finished = gettext("%(name)s finished.");
  const laid =
    at === "p"
      ? gettext("%(name)s swapped %(tile)s for an okey.")
      : gettext("%(name)s laid off %(tile)s.");
  const sentence = {
    dm: tile ? gettext("%(name)s drew %(tile)s.") : gettext("%(name)s drew from the stock."),
    dl: gettext("%(name)s took %(tile)s from the left."),
    dd: gettext("%(name)s discarded %(tile)s."),
    lt: gettext("%(name)s put the tile back."),
    co: gettext("%(name)s collected this turn's tiles."),
    ss: gettext("%(name)s showed the gösterge."),
    os: opened,
    op: opened,
    dos: laid,
    dop: laid,
    dds: finished,
    ddp: finished,
  }[type];
  return format(sentence, {
    name: nameOf(state, seat),
    tile: listed([tile ?? ""]),
    groups: groups?.map(listed).join("; ") ?? "",
  });
}
