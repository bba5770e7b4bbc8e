// Edits to a flow. An action's id is kept equal to its place, which is the number on its card.

import { referenceIn, referenceTo } from "../houserules/schema.js";

/** @import { Action, Param, Schema, Written } from "../houserules/schema.js" */

/**
 * References follow their actions, and those to an action that is gone are dropped.
 * @param {Action[]} flow
 * @returns {Action[]}
 */
export function renumbered(flow) {
  const places = new Map(flow.map(({ id }, index) => [id, index + 1]));
  return flow.map(({ type, params }, index) => {
    const kept = Object.entries(params).flatMap(([name, written]) => {
      const reference = referenceIn(written);
      if (!reference) return [[name, written]];
      const place = places.get(reference.id);
      return place ? [[name, referenceTo(place, reference.output)]] : [];
    });
    return { id: index + 1, type, params: Object.fromEntries(kept) };
  });
}

/** @template T @param {T[]} list @param {number} from @param {number} to */
export function moved(list, from, to) {
  const rest = list.filter((_, index) => index !== from);
  return [...rest.slice(0, to), list[from], ...rest.slice(to)];
}

/**
 * The references that a param may take, given the actions before its own.
 * @param {Action[]} earlier
 * @param {Param} param
 * @param {Schema} schema
 */
export const sourcesFor = (earlier, param, schema) =>
  earlier.flatMap(({ id, type }) =>
    Object.entries(schema.actions[type].output)
      .filter(([, outputType]) => outputType === param.type && !param.options.length)
      .map(([output]) => referenceTo(id, output)),
  );

/**
 * The flow with one more action, whose params start as the latest outputs that fit.
 * @param {Action[]} flow
 * @param {string} type
 * @param {Schema} schema
 * @returns {Action[]}
 */
export function withAction(flow, type, schema) {
  /** @type {Record<string, Written>} */
  const params = {};
  for (const [name, param] of Object.entries(schema.actions[type].params)) {
    const used = Object.values(params);
    const latest = sourcesFor(flow, param, schema)
      .filter((source) => !used.includes(source))
      .at(-1);
    const start = param.options[0]?.value ?? latest;
    if (!param.optional && start) params[name] = start;
  }
  return [...flow, { id: flow.length + 1, type, params }];
}

/** @param {Action[]} flow @param {string} type @returns {Action[]} */
export const withTrigger = (flow, type) => [{ id: 1, type, params: {} }, ...flow.slice(1)];

/** Whether any action takes one of this one's outputs. @param {Action[]} flow @param {number} id */
export const isUsed = (flow, id) =>
  flow.some(({ params }) => Object.values(params).some((value) => referenceIn(value)?.id === id));

/**
 * The actions that work something out, or ask, for nothing.
 * @param {Action[]} flow @param {Schema} schema
 */
export const unusedActions = (flow, schema) =>
  flow.filter(({ id, type }) => {
    const { type: kind, output } = schema.actions[type];
    const givesResult = kind !== "trigger" && kind !== "alteration";
    return givesResult && Object.keys(output).length > 0 && !isUsed(flow, id);
  });

/**
 * The flow with "Only if" right after an action whose result is a yes or no; null for any other.
 * @param {Action[]} flow @param {Action} action @param {Schema} schema
 */
export function withOnlyIf(flow, action, schema) {
  const [condition] = sourcesFor([action], schema.actions["only-if"].params.condition, schema);
  if (!condition || flow.length >= schema.limits.actions) return null;
  const added = { id: flow.length + 1, type: "only-if", params: { condition } };
  return renumbered(flow.flatMap((each) => (each === action ? [each, added] : [each])));
}
