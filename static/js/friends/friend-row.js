// A friend in a list: what they are doing, and Join, Watch and Invite.

import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { actionButton, personRow } from "./buttons.js";
import { watchLists } from "./lists.js";

/** @import { Friend, Lists } from "./lists.js" */

/** @type {Lists["tables"]} */
let ownTables = [];
watchLists(({ tables }) => (ownTables = tables));

/** @param {Friend} friend */
export function friendRow(friend) {
  const { join, watch, online, invitedTo } = friend;
  const invite = { class: "small", onclick: () => askWhichTable(friend) };
  return personRow(
    friend,
    join && el("a", { class: "button small primary", href: join }, gettext("Join")),
    watch && el("a", { class: "button small", href: watch }, gettext("Watch")),
    online && el("button", invite, invitedTo.length ? gettext("Invited") : gettext("Invite")),
  );
}

/** @param {Friend} friend */
function askWhichTable({ id, name }) {
  const title = format(gettext("Invite %(name)s"), { name });
  const dialog = el("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const done = (/** @type {{table: number}} */ { table }) => location.assign(`/t/${table}/`);
  /** @param {string} label @param {Record<string, string>} fields */
  const choice = (label, fields) =>
    actionButton(label, "invite", { player: id, ...fields }, { look: "primary", done });
  const choices = el(
    "div",
    { class: "stack" },
    ownTables.map((table) =>
      choice(format(gettext("To my table: %(name)s"), table), { table: String(table.id) }),
    ),
    choice(gettext("To a new table of classic Okey"), { game: "standard" }),
    choice(gettext("To a new table of 101"), { game: "yuzbir" }),
    el("button", { class: "quiet", onclick: () => dialog.close() }, gettext("Cancel")),
  );
  dialog.append(el("h2", {}, title), choices);
  document.body.append(dialog);
  dialog.showModal();
}
