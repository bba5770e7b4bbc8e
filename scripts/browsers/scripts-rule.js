// An ESLint rule against JavaScript that an old phone lacks. eslint-plugin-compat would pass
// `tiles.findLast()` and `element.inert`, since it cannot tell what they are called on.

import { data, lacking, reporter } from "./support.js";

const { api, css, javascript } = data;
/** Whose members are known by name alone. With every interface, the site's own names would clash. */
const COMMON =
  /^(Array|String|Set|Map|RegExp|Element|Document|Navigator|Crypto|Blob|Response|HTML(|Form|Input|Dialog|Details|Select)Element)$/;

/** @type {Map<string, any>} names that no interface of an old browser has */
const newMembers = new Map();
const oldMembers = new Set();
for (const [owner, members] of Object.entries({ ...api, ...javascript.builtins })) {
  for (const [name, feature] of Object.entries(members)) {
    if (!lacking(feature).length) oldMembers.add(name);
    else if (COMMON.test(owner) && feature.__compat.status?.standard_track)
      newMembers.set(name, feature);
  }
}
for (const name of oldMembers) newMembers.delete(name);

const INSTANCES = { window: "Window", document: "Document", navigator: "Navigator" };

/** @param {string} owner a global @param {string} name */
function memberOf(owner, name) {
  const members = api[INSTANCES[owner] ?? owner] ?? javascript.builtins[owner];
  return members?.[`${name}_static`] ?? members?.[name];
}

/** Whether the code allows for its absence: `navigator.vibrate?.()`, or under an `if` that asks. */
function isGuarded(node, name, sourceCode) {
  const { parent } = node;
  if (parent.optional && (parent.object === node || parent.callee === node)) return true;
  if (parent.type === "AssignmentExpression" && parent.left === node) return false;
  if (parent.operator === "typeof") return true;
  const asks = (test) => new RegExp(`\\b${name}\\b(?!\\()`).test(sourceCode.getText(test));
  return sourceCode.getAncestors(node).some((above) => {
    const test = above.type === "LogicalExpression" ? above.left : above.test;
    return test && asks(test);
  });
}

/** @type {import("eslint").Rule.RuleModule} */
export default {
  create(context) {
    const { sourceCode } = context;
    const report = reporter(context, "Do without it, or guard it with `?.` or an `if`.");
    const check = (node, name, feature) =>
      lacking(feature).length && !isGuarded(node, name, sourceCode) && report(node, name, feature);
    return {
      "MemberExpression[computed=false][property.type='Identifier']"(node) {
        const { object, property } = node;
        const isGlobal = object.type === "Identifier" && sourceCode.isGlobalReference(object);
        const known = isGlobal && memberOf(object.name, property.name);
        check(node, property.name, known || newMembers.get(property.name));
      },
      Identifier(node) {
        const { name } = node;
        if (sourceCode.isGlobalReference(node))
          check(node, name, api[name] ?? api.Window[name] ?? javascript.builtins[name]);
      },
      "CallExpression[callee.property.name='animate'] > :first-child.arguments Property"(node) {
        check(node, node.key.name, css.properties[node.key.name]);
      },
      StaticBlock: (node) =>
        report(node, "A static block", javascript.classes.static.initialization_blocks),
      "Literal[regex.pattern=/\\(\\?<[=!]/]": (node) =>
        report(node, "Lookbehind", javascript.regular_expressions.lookbehind_assertion),
    };
  },
};
