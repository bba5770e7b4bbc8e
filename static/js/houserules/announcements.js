// What a rule has just done, in words.

import { tileName } from "../board/tile.js";
import { format, gettext, ngettext } from "../i18n.js";
import { ruleText } from "./names.js";
import { number } from "./read-back.js";

/**
 * @typedef {(seat: number) => string} NameAt seats count from 1, as on the wire
 * @typedef {(fields: any[], nameAt: NameAt) => string} Wording
 */

/** @param {string[]} tiles */
const listed = (tiles) => tiles.map(tileName).join(", ");

/** @type {Record<string, Wording>} */
const WORDINGS = {
  points: ([seats, amount], nameAt) =>
    format(gettext("%(points)s to the score of %(names)s."), {
      names: seats.map(nameAt).join(", "),
      points: amount > 0 ? `+${amount}` : number(amount),
    }),
  multiplied: ([seats, factor], nameAt) =>
    format(gettext("The round counts ×%(factor)s for %(names)s."), {
      names: seats.map(nameAt).join(", "),
      factor: number(factor),
    }),
  passed([giver, receiver, count, tiles], nameAt) {
    const names = { giver: nameAt(giver), receiver: nameAt(receiver) };
    if (tiles)
      return format(gettext("%(giver)s passed to %(receiver)s: %(tiles)s."), {
        ...names,
        tiles: listed(tiles),
      });
    const sentence = ngettext(
      "%(giver)s passed %(count)s tile to %(receiver)s.",
      "%(giver)s passed %(count)s tiles to %(receiver)s.",
      count,
    );
    return format(sentence, { ...names, count });
  },
  shown([holder, audience, tiles], nameAt) {
    if (!tiles)
      return format(gettext("Tiles were shown to %(names)s."), {
        names: audience.map(nameAt).join(", "),
      });
    const sentence = holder ? gettext("%(name)s holds: %(tiles)s.") : gettext("Shown: %(tiles)s.");
    return format(sentence, { name: holder && nameAt(holder), tiles: listed(tiles) });
  },
  threshold: ([points]) => format(gettext("Opening now takes %(points)s points."), { points }),
  announced: ([text, value, seats], nameAt) =>
    [ruleText(text), value === null ? "" : number(value), seats.map(nameAt).join(", ")]
      .filter(Boolean)
      .join(" "),
};

/**
 * The same change to several scores is said once.
 * @param {any[][]} effects
 */
function merged(effects) {
  /** @type {any[][]} */
  const result = [];
  for (const effect of effects) {
    const [kind, seat, value] = effect;
    const last = result.at(-1);
    if (kind !== "points" && kind !== "multiplied") result.push(effect);
    else if (last?.[0] === kind && last?.[2] === value && !last?.[1].includes(seat))
      last?.[1].push(seat);
    else result.push([kind, [seat], value]);
  }
  return result;
}

/**
 * @param {Record<string, any>} event
 * @param {NameAt} nameAt
 * @returns {string} empty for an event that needs no words
 */
export function announcement(event, nameAt) {
  if (event.type === "okey_rule_undone") {
    return format(gettext("Undone with the opening: %(rules)s."), {
      rules: event.rules.map(ruleText).join(", "),
    });
  }
  if (event.type !== "okey_rule_fired") return "";
  const known = merged(event.effects).filter(([kind]) => Object.hasOwn(WORDINGS, kind));
  const sentences = known.map(([kind, ...fields]) => WORDINGS[kind](fields, nameAt));
  return `${ruleText(event.rule)}: ${sentences.join(" ")}`;
}
