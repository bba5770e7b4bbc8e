// The questions about a round. Each control writes straight into the draft.

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { racksAsked } from "./draft.js";
import { reasonWords } from "./table.js";
import { hasChanak, SEATS } from "./types.js";

/** @import { Sheet } from "./types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Child } from "../dom.js" */

const MOST_RACK_POINTS = 21 * 13;
const MOST_OTHER_POINTS = 9999;

/** @param {string} label @param {boolean} isOn @param {() => unknown} press */
const toggle = (label, isOn, press) =>
  el("button", { type: "button", "aria-pressed": isOn, onclick: press }, label);

/** @param {string} label @param {Draft} owner @param {string} key */
const flag = (label, owner, key) =>
  toggle(label, Boolean(owner[key]), () => (owner[key] = !owner[key]));

/** @param {string} label @param {Draft} owner @param {string} key @param {unknown} value */
const choice = (label, owner, key, value) =>
  toggle(label, owner[key] === value, () => (owner[key] = value));

/** @param {string} legend @param {string} layout @param {...(Child | Child[])} controls */
const group = (legend, layout, ...controls) =>
  el("fieldset", {}, el("legend", {}, legend), el("div", { class: layout }, ...controls));

/** @param {string} label @param {Draft} owner @param {string} key @param {number} min @param {number} max */
function numberField(label, owner, key, min, max) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    type: "number",
    // A phone's digit pad has no minus sign.
    inputmode: min < 0 ? null : "numeric",
    required: true,
    min,
    max,
    value: owner[key],
    placeholder: label,
    "aria-label": label,
    oninput: () => (owner[key] = input.value ? Number(input.value) : undefined),
  });
  return input;
}

/** @param {string} label @param {[unknown, string][]} options @param {Draft} owner @param {string} key */
function menu(label, options, owner, key) {
  /** @type {HTMLSelectElement} */
  const select = el(
    "select",
    {
      required: true,
      "aria-label": label,
      onchange: () => (owner[key] = options[select.selectedIndex - 1]?.[0]),
    },
    el("option", { value: "" }, label),
    options.map(([value, text]) => el("option", { selected: value === owner[key] }, text)),
  );
  return select;
}

/** @param {Sheet} sheet @param {Draft} draft */
function finish(sheet, draft) {
  const isYuzbir = sheet.rules.game_type === "yuzbir";
  const ending = (
    /** @type {string} */ label,
    /** @type {number | null} */ winner,
    isVoid = false,
  ) =>
    toggle(label, draft.winner === winner && Boolean(draft.four_pairs) === isVoid, () =>
      Object.assign(draft, { winner, four_pairs: isVoid }, winner === null && { elden: false }),
    );
  return [
    group(
      gettext("Who finished?"),
      "two-columns",
      sheet.names.map((name, seat) => ending(name, seat)),
      ending(gettext("Nobody"), null),
      isYuzbir && ending(gettext("Void: four opened pairs"), null, true),
    ),
    typeof draft.winner === "number" &&
      group(
        gettext("Was it a special finish?"),
        "row",
        flag(gettext("With the okey"), draft, "with_okey"),
        flag(gettext("With pairs"), draft, "with_pairs"),
        isYuzbir && flag(gettext("Elden"), draft, "elden"),
        hasChanak(sheet) && flag(gettext("In one colour"), draft, "one_colour"),
      ),
  ];
}

/** @param {Sheet} sheet @param {Draft} draft */
function classic(sheet, draft) {
  const shower = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const isOn = draft.gosterge_shown === seat;
    return toggle(name, isOn, () => (draft.gosterge_shown = isOn ? null : seat));
  };
  const holder = (/** @type {string} */ name, /** @type {number} */ seat) => {
    const others = SEATS.filter((other) => other !== seat && draft.eight_tashes.includes(other));
    const isOn = draft.eight_tashes.includes(seat);
    return toggle(name, isOn, () => (draft.eight_tashes = isOn ? others : [...others, seat]));
  };
  const shown = group(gettext("Did anyone show the gösterge?"), "row", sheet.names.map(shower));
  if (!hasChanak(sheet)) return [shown];
  return [
    group(
      gettext("What was the gösterge?"),
      "two-columns",
      choice(gettext("An odd number"), draft, "even_gosterge", false),
      choice(gettext("An even number"), draft, "even_gosterge", true),
      sheet.rules.game_type === "color" && [
        choice(gettext("Red or black"), draft, "red_or_black_gosterge", true),
        choice(gettext("Another colour"), draft, "red_or_black_gosterge", false),
      ],
    ),
    shown,
    group(gettext("Did anyone hold eight of a number?"), "row", sheet.names.map(holder)),
  ];
}

/** @param {Sheet} sheet @param {Draft} draft @param {number} seat */
function rackOf({ names, rules }, draft, seat) {
  const rack = draft.racks[seat];
  const isOpen = rack.opened && !draft.elden;
  const okeys = rack.okeys === 2 ? gettext("Two okeys left") : gettext("Okey left");
  return group(
    format(gettext("What %(name)s is left with"), { name: names[seat] }),
    "row",
    isOpen && numberField(gettext("Points"), rack, "points", 0, MOST_RACK_POINTS),
    !draft.elden && toggle(gettext("Did not open"), !isOpen, () => (rack.opened = !rack.opened)),
    isOpen && flag(gettext("Opened pairs"), rack, "with_pairs"),
    isOpen && toggle(okeys, rack.okeys > 0, () => (rack.okeys = (rack.okeys + 1) % 3)),
    !isOpen && rules.declared_pairs && flag(gettext("Declared for pairs"), rack, "declared_pairs"),
  );
}

/** @param {Sheet} sheet @param {Draft} draft */
function yuzbir(sheet, draft) {
  const asked = racksAsked(sheet, draft);
  // The winner's partner pays nothing, but how they opened sets what their feeder pays.
  const fed = SEATS.filter(
    (seat) =>
      typeof draft.winner === "number" &&
      !draft.elden &&
      seat !== draft.winner &&
      !asked.includes(seat) &&
      draft.marks.some(
        (/** @type {Draft} */ m) => m.kind === "fed_opening" && (m.seat + 1) % 4 === seat,
      ),
  );
  return [
    ...asked.map((seat) => rackOf(sheet, draft, seat)),
    ...fed.map((seat) =>
      group(
        sheet.names[seat],
        "row",
        flag(gettext("Opened pairs"), draft.racks[seat], "with_pairs"),
      ),
    ),
  ];
}

/** @param {Sheet} sheet @param {Draft} draft */
function marks({ names, markKinds }, draft) {
  const row = (/** @type {Draft} */ mark, /** @type {number} */ at) =>
    el(
      "div",
      { class: "row mark" },
      menu(gettext("Who?"), [...names.entries()], mark, "seat"),
      menu(
        gettext("What for?"),
        markKinds.map((kind) => [kind, reasonWords(kind)]),
        mark,
        "kind",
      ),
      mark.kind === "fed_opening" && numberField(gettext("Tile"), mark, "number", 1, 13),
      mark.kind === "other" &&
        numberField(gettext("Points"), mark, "number", -MOST_OTHER_POINTS, MOST_OTHER_POINTS),
      el("button", { type: "button", onclick: () => draft.marks.splice(at, 1) }, gettext("Remove")),
    );
  const add = () => draft.marks.push(markKinds.length > 1 ? {} : { kind: markKinds[0] });
  return [
    ...draft.marks.map(row),
    el("button", { type: "button", onclick: add }, gettext("Add a penalty or a bonus")),
  ];
}

/** @param {Sheet} sheet @param {Draft} draft @returns {Child[]} */
export const questions = (sheet, draft) => [
  ...finish(sheet, draft),
  ...(sheet.rules.game_type === "yuzbir" ? yuzbir : classic)(sheet, draft),
  ...(draft.four_pairs ? [] : marks(sheet, draft)),
];
