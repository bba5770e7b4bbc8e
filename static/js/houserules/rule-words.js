// One rule as people read it before they agree to play by it.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { ruleText } from "./names.js";
import { readBack } from "./read-back.js";

/** @import { Rule, Schema } from "./schema.js" */

/**
 * @param {Rule & {reveals?: boolean}} rule
 * @param {Schema | null} schema without it there is only the name, and the warning
 */
export function ruleWords({ name, flow, reveals }, schema) {
  const [trigger, ...steps] = schema ? readBack(flow, schema).lines : [];
  return el(
    "div",
    { class: "rule-words" },
    name && el("p", {}, el("strong", {}, el("bdi", {}, ruleText(name)))),
    trigger && el("p", {}, trigger),
    steps.length > 0 &&
      el(
        "ol",
        {},
        steps.map((step) => el("li", {}, step)),
      ),
    reveals &&
      el(
        "p",
        { class: "notice warning" },
        gettext("This rule can reveal something about hidden tiles."),
      ),
  );
}
