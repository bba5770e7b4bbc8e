// Translation for scripts. On a page that is not in English, base.html first loads Django's
// JavaScript catalogue; without it (English, or under node) the source text is used.

/** @typedef {{catalog: Record<string, string | string[]>, pluralidx(count: number): number}} Catalogue */

const catalogue = () => /** @type {{django?: Catalogue}} */ (globalThis).django;

/** @param {string} key */
function lookUp(key) {
  const entries = catalogue()?.catalog;
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** @param {string} text */
export function gettext(text) {
  const found = lookUp(text) ?? text;
  return typeof found === "string" ? found : (found[0] ?? text);
}

/**
 * For a word that translates differently from place to place, such as "Open".
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  const found = lookUp(`${context}\x04${text}`);
  return typeof found === "string" ? found : text;
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  const found = lookUp(singular);
  const translated = Array.isArray(found) ? found[catalogue()?.pluralidx(count) ?? 0] : found;
  return translated ?? (count === 1 ? singular : plural);
}

/**
 * Fills in `%(name)s` and `%(name)d`, and reads `%%` as `%`. Values are never read as placeholders.
 * @param {string} text
 * @param {Record<string, unknown>} values
 */
export function format(text, values) {
  return text.replace(/%%|%\((\w+)\)[sd]/g, (whole, name) => {
    if (!name) return "%";
    return Object.hasOwn(values, name) ? String(values[name]) : whole;
  });
}
