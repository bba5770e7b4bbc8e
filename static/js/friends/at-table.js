// Friends at a table: inviting them before the deal, and adding its people after the match.

import { el, fill } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { keyedList } from "../lobby/keyed-list.js";
import { actionButton, personRow } from "./buttons.js";
import { fetchJson, refreshWhileShown, watchLists } from "./lists.js";

/** @param {number} table */
export function friendsToInvite(table) {
  const list = el("ul", { class: "friend-list" });
  const element = el("div", { class: "friends-to-invite" }, list);
  const show = keyedList(list, (/** @type {import("./lists.js").Friend} */ friend) => {
    const fields = { player: friend.id, table: String(table) };
    if (!friend.invitedTo.includes(table)) {
      const look = "small primary";
      return personRow(friend, actionButton(gettext("Invite"), "invite", fields, { look }));
    }
    const cancel = actionButton(gettext("Cancel"), "withdraw", fields, { look: "small" });
    return personRow({ ...friend, doing: gettext("Invited. A seat is being held.") }, cancel);
  });
  watchLists(({ friends }) => {
    const wanted = friends.filter(
      ({ online, invitedTo, seatedAt }) =>
        invitedTo.includes(table) || (online && !seatedAt.includes(table)),
    );
    show(wanted);
  });
  refreshWhileShown(element);
  return element;
}

/**
 * The element stays empty if the player knows them all already.
 * @param {HTMLElement} element
 * @param {number} table
 */
export function offerFriendship(element, table) {
  fill(element);
  const done = () => fill(element, el("span", { role: "status" }, gettext("Friend request sent.")));
  /** @param {{names: string[]}} met */
  function offer({ names }) {
    const label = format(gettext("Add as friends: %(names)s"), { names: names.join(", ") });
    const fields = { table: String(table) };
    if (names.length) fill(element, actionButton(label, "ask-table", fields, { done }));
  }
  fetchJson(`/friends/met/${table}/`).then(offer, () => {});
}
