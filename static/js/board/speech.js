/** Moves in words, for screen readers. */

import { format, gettext } from "../i18n.js";
import { nameOf } from "./plate.js";
import { listed } from "./signs.js";

/** @import { Move, State } from "./types.js" */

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
