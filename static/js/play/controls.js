// The small parts that the table's panels are made of.

import { el, fill, pageData, svg } from "../dom.js";
import { gettext } from "../i18n.js";

/** Outlines on a 24 × 24 grid. */
const ICONS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11H11l-4 4v-4H4z",
  score: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  pause: "M8 5v14M16 5v14",
  play: "M8 5l11 7-11 7z",
  next: "M9 5l7 7-7 7",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  chart: "M4 4v16h16M8 14l4-5 3 3 4-6",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );

/** @param {string} label */
const iconAttributes = (label) => ({
  class: "board-button is-icon",
  title: label,
  "aria-label": label,
});

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  el("button", { ...iconAttributes(label), onclick }, icon(name));

export const lobbyLink = () =>
  el("a", { ...iconAttributes(gettext("Back to the lobby")), href: "/" }, icon("home"));

/** Where to go when a table has ended. @param {string} look */
export function wayOut(look) {
  const { home } = pageData("table-data");
  return home
    ? el("a", { class: `${look} primary`, href: home }, gettext("Back to the tournament"))
    : el("a", { class: look, href: "/" }, gettext("Lobby"));
}

/**
 * Like `fill`, but the keyboard's focus stays on the control with the same `data-key`.
 * @type {typeof fill}
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...children);
  if (!focused || focused.isConnected) return;
  const key = focused.getAttribute("data-key");
  const heir = element.querySelector(`[data-key="${key}"]:enabled`) ?? element.closest("dialog");
  if (heir instanceof HTMLElement) heir.focus();
}

/**
 * A sheet of paper over the felt. It is not modal, so that the chat stays within reach.
 * @param {HTMLElement} parent
 * @param {string} name its class, and the stem of its heading's id
 * @param {{closable?: boolean}} [options]
 */
export function createSheet(parent, name, { closable = true } = {}) {
  const title = el("h2", { id: `${name}-title` });
  const body = el("div", {
    class: "sheet-body",
    tabindex: 0,
    role: "group",
    "aria-labelledby": title.id,
  });
  const footer = el("div", { class: "sheet-footer" });
  const close = () => dialog.close();
  const closer = el(
    "button",
    { class: "quiet", "aria-label": gettext("Close"), onclick: close },
    icon("close"),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    {
      class: `sheet ${name}${closable ? " is-closable" : ""}`,
      tabindex: -1,
      "aria-labelledby": title.id,
    },
    el("div", { class: "sheet-header" }, title, closable && closer),
    body,
    footer,
  );
  dialog.addEventListener("keydown", (event) => closable && event.key === "Escape" && close());
  parent.append(dialog);

  function open() {
    if (dialog.open) return;
    const focused = document.activeElement;
    for (const other of parent.querySelectorAll("dialog"))
      if (other.matches(".is-closable")) other.close();
    dialog.show();
    // A sheet may open by itself, and must not take the keys from someone who is typing.
    (focused instanceof HTMLInputElement && focused.type === "text" ? focused : dialog).focus();
  }
  return {
    dialog,
    title,
    body,
    footer,
    open,
    close,
    toggle: () => (dialog.open ? close() : open()),
  };
}
