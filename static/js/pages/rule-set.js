// The page of one rule set.

import { fill, find, pageData } from "../dom.js";
import { ruleWords } from "../houserules/rule-words.js";
import { gettext } from "../i18n.js";

/** @type {{rules: import("../houserules/schema.js").Rule[], schema: import("../houserules/schema.js").Schema}} */
const { rules, schema } = pageData("page-data");
fill(
  find("#rules", HTMLElement),
  rules.map((rule) => ruleWords(rule, schema)),
);

const link = document.querySelector("#link");
if (link instanceof HTMLInputElement) link.addEventListener("focus", () => link.select());

document.querySelector("#delete")?.addEventListener("click", (event) => {
  if (!confirm(gettext("Delete this rule set for good?"))) event.preventDefault();
});
