// The control for one param: a choice among earlier outputs of its type, or a fixed value.

import { el, fill } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { referenceIn } from "../houserules/schema.js";

/**
 * @import { Param, Written } from "../houserules/schema.js"
 * @typedef {(written: Written | undefined) => void} Setter
 * @typedef {{param: Param, written: Written | undefined, set: Setter, longestText: number}} Slot
 */

const FIXED = "fixed";

/** @type {Record<string, string>} */
const FIXED_LABELS = {
  number: gettext("A number that I type"),
  "player-collection": gettext("Seats that I pick"),
  "tile-collection": gettext("Tiles that I type"),
};

/** @param {Slot} slot @param {Record<string, string | number>} attributes @param {(text: string) => Written} read */
function typed({ param, written, set }, attributes, read = String) {
  const input = el("input", {
    ...attributes,
    value: String(written ?? ""),
    "aria-label": param.description,
  });
  input.addEventListener("input", () => set(input.value ? read(input.value) : undefined));
  return input;
}

/** @param {Slot} slot */
function seats({ written, set }) {
  const boxes = [1, 2, 3, 4].map((seat) =>
    el("input", {
      type: "checkbox",
      value: seat,
      checked: Array.isArray(written) && written.includes(seat),
    }),
  );
  const onchange = () => {
    const picked = boxes.filter((box) => box.checked).map((box) => Number(box.value));
    set(picked.length ? picked : undefined);
  };
  const labels = boxes.map((box) =>
    el("label", { class: "check" }, box, format(gettext("seat %(seat)s"), { seat: box.value })),
  );
  return el("div", { class: "row", onchange }, labels);
}

/** @type {Record<string, (slot: Slot) => HTMLElement>} */
const FIXED_INPUTS = {
  number: (slot) =>
    typed(slot, { type: "number", min: slot.param.least, max: slot.param.most }, Number),
  text: (slot) => typed(slot, { maxlength: slot.longestText, autocomplete: "off" }),
  "tile-collection": (slot) => typed(slot, { placeholder: "r1 b7 g13 l5", autocapitalize: "off" }),
  "player-collection": seats,
};

/** @param {Param} param @returns {[Written, string][]} */
function fixedChoices({ type, options }) {
  if (type !== "boolean") return options.map(({ value, label }) => [value, label]);
  return [
    [true, gettext("Yes")],
    [false, gettext("No")],
  ];
}

/**
 * @param {string} id
 * @param {Slot} slot
 * @param {string[]} sources the references that fit; their options are worded by `labelSources`
 */
export function paramInput(id, slot, sources) {
  const { param, written } = slot;
  const fixedInput = param.options.length ? undefined : FIXED_INPUTS[param.type];
  const isPlainInput =
    fixedInput && !sources.length && (param.type === "number" || param.type === "text");
  const [control, ...rest] =
    isPlainInput && !referenceIn(written)
      ? [fixedInput(slot)]
      : sourcePicker(slot, sources, fixedInput);
  control.id = id;
  control.setAttribute("aria-describedby", `${id}-problem`);
  return el(
    "div",
    { class: "field" },
    el(
      "label",
      { for: id },
      param.description,
      param.optional && el("span", { class: "muted" }, ` (${gettext("optional")})`),
    ),
    control,
    rest,
    el("p", { class: "errorlist", id: `${id}-problem` }),
  );
}

/** @param {Slot} slot @param {string[]} sources @param {((slot: Slot) => HTMLElement) | undefined} fixedInput */
function sourcePicker(slot, sources, fixedInput) {
  const { param, written, set } = slot;
  const choices = fixedChoices(param);
  const isReference = Boolean(referenceIn(written));
  const select = el(
    "select",
    {},
    el(
      "option",
      { value: "", hidden: !param.optional },
      param.optional ? gettext("Not set") : gettext("Choose…"),
    ),
    sources.map((source) => el("option", { value: source, "data-source": true })),
    // What a reordering has left pointing the wrong way stays visible, but cannot be picked again.
    isReference &&
      !sources.includes(String(written)) &&
      el("option", { value: String(written), disabled: true, "data-source": true }),
    choices.map(([value, label]) => el("option", { value: String(value) }, label)),
    fixedInput && el("option", { value: FIXED }, FIXED_LABELS[param.type]),
  );
  const startsFixed =
    written === undefined ? param.type === "number" && !param.optional : !isReference;
  select.value = fixedInput && startsFixed ? FIXED : String(written ?? "");
  const fixed = el("div");
  /** @param {Written | undefined} value */
  const showFixed = (value) => {
    fill(fixed, select.value === FIXED && fixedInput?.({ ...slot, written: value }));
    fixed.hidden = select.value !== FIXED;
  };
  showFixed(written);
  select.addEventListener("change", () => {
    const choice = choices.find(([value]) => String(value) === select.value);
    set(choice ? choice[0] : referenceIn(select.value) ? select.value : undefined);
    showFixed(undefined);
  });
  return [select, fixed];
}

/**
 * An output's words depend on its action's params, so they are renewed on every keystroke.
 * @param {ParentNode} root
 * @param {Map<string, string>} phrases
 */
export function labelSources(root, phrases) {
  for (const option of root.querySelectorAll("option[data-source]")) {
    const source = option.getAttribute("value") ?? "";
    const label = `${referenceIn(source)?.id} · ${phrases.get(source) ?? "…"}`;
    if (option.textContent !== label) option.textContent = label;
  }
}
