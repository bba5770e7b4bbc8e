// The shapes of a flow and of the schema that the server sends, already in the reader's language.

/**
 * @typedef {boolean | number | string | number[]} Written
 * @typedef {{id: number, type: string, params: Record<string, Written>}} Action
 * @typedef {{name: string, flow: Action[]}} Rule
 * @typedef {{rule: number | null, action: number | null, param: string | null, text: string}} Problem
 *
 * @typedef {object} Param
 * @property {string} type
 * @property {boolean} optional
 * @property {string} description
 * @property {{value: string, label: string, phrase: string}[]} options
 * @property {number} least
 * @property {number} most
 * @property {string} clause
 * @property {string} clause_if_false
 *
 * @typedef {object} ActionType
 * @property {string} type its kind
 * @property {string} title
 * @property {string} description
 * @property {string} sentence
 * @property {Record<string, Param>} params
 * @property {Record<string, string>} output each output's type
 * @property {Record<string, string>} phrases each output in words
 * @property {string[]} not_after
 *
 * @typedef {object} Schema
 * @property {Record<string, string>} kinds
 * @property {Record<string, ActionType>} actions
 * @property {{rules: number, actions: number, name: number, text: number}} limits
 */

/** @param {number} id @param {string} output */
export const referenceTo = (id, output) => `{${id}.${output}}`;

/** @param {unknown} written @returns {{id: number, output: string} | null} */
export function referenceIn(written) {
  const found = typeof written === "string" && /^\{(\d+)\.([^{}\s]+)\}$/.exec(written);
  return found ? { id: Number(found[1]), output: found[2] } : null;
}
