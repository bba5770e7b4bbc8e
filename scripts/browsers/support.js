// What the oldest browsers that we serve can do, according to MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** static/js/pages/old-browser.js turns away what is older than these. */
const OLDEST = {
  chrome: 96,
  chrome_android: 96,
  safari: 15.4,
  safari_ios: 15.4,
  firefox: 128, // the oldest ESR still met in distributions
};

/** @param {any} statement @param {number} version */
function covers({ version_added: added, version_removed: removed, ...how }, version) {
  const number = (/** @type {unknown} */ text) => parseFloat(String(text).replace("≤", ""));
  const isPlain = !how.flags && !how.prefix && !how.alternative_name;
  return isPlain && number(added) <= version && !(number(removed) <= version);
}

/**
 * The browsers that lack a feature. What the data does not know is taken to be the site's own.
 * @param {any} feature a node of `data`
 * @returns {string[]}
 */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([name, version]) => ![support[name] ?? []].flat().some((s) => covers(s, version)))
    .map(([name, version]) => `${name} ${version}`);
}

/**
 * @param {import("eslint").Rule.RuleContext} context
 * @param {string} remedy
 * @returns {(node: any, name: string, feature: any) => void} reports a feature if it is too new
 */
export function reporter(context, remedy) {
  return (node, name, feature) => {
    const browsers = lacking(feature).join(", ");
    if (browsers) context.report({ node, message: `${name} is missing in ${browsers}. ${remedy}` });
  };
}
