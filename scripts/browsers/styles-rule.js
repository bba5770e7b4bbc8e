// An ESLint rule against CSS that an old phone lacks. @eslint/css's own goes by Baseline years,
// and no year matches these browsers.

import { data, lacking, reporter } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** Without these a page is only a little plainer. */
const HARMLESS = new RegExp(
  "^(accent-color|cursor|forced-color-adjust|overscroll-behavior.*|resize|scrollbar-.*|" +
    "text-size-adjust|text-wrap|user-select|-webkit-.*)$",
);
/** The data dates these by flex boxes; grids have always had them. */
const GRID_ALIGNMENT = /^(start|end)$/;

/** @param {string} unit */
function unitFeature(unit) {
  const size = { d: "dynamic", l: "large", s: "small" }[unit.match(/^([dls])v/)?.[1]];
  if (size) return types.length[`viewport_percentage_units_${size}`];
  return types.length[unit.startsWith("cq") ? "container_query_length_units" : unit];
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    const report = reporter(context, "Declare a fallback just before it, or use @supports.");
    const check = (node, name, feature) => {
      if (!lacking(feature).length) return;
      const path = [...context.sourceCode.getAncestors(node), node];
      if (path.some(({ type, name }) => type === "Atrule" && name === "supports")) return;
      const at = path.findIndex(({ type }) => type === "Declaration");
      if (at > 0) {
        const { property } = path[at];
        const siblings = path[at - 1].children ?? [];
        const before = siblings[siblings.indexOf(path[at]) - 1];
        // A value with var() is accepted unread, and so replaces its fallback.
        const isRead = !/var\(|^--/.test(context.sourceCode.getText(path[at]));
        if (HARMLESS.test(property) || (before?.property === property && isRead)) return;
      }
      report(node, name, feature);
    };
    return {
      Atrule: (node) => check(node, `@${node.name}`, atRules[node.name]),
      Declaration(node) {
        const { property, value } = node;
        check(node, property, properties[property]);
        for (const { type, name } of value.children ?? [])
          if (
            type === "Identifier" &&
            !GRID_ALIGNMENT.test(name) &&
            !lacking(properties[property]).length
          )
            check(node, `${property}: ${name}`, properties[property]?.[name]);
      },
      Dimension: (node) => check(node, node.unit, unitFeature(node.unit)),
      // The parser leaves a custom property's value as text.
      "Declaration > Raw"(node) {
        for (const [, unit] of node.value.matchAll(/\d([a-z]+)\b/g))
          check(node, unit, unitFeature(unit));
        for (const [, name] of node.value.matchAll(/([a-z-]+)\(/g))
          check(node, `${name}()`, types[name] ?? types.color[name]);
      },
      Function: (node) => check(node, `${node.name}()`, types[node.name] ?? types.color[node.name]),
      "PseudoClassSelector, PseudoElementSelector": (node) =>
        check(node, `:${node.name}`, selectors[node.name]),
      "Rule Rule, Rule Atrule": (node) => check(node, "Nesting", selectors.nesting),
      FeatureRange: (node) => check(node, "A range in a query", atRules.media.range_syntax),
    };
  },
};
