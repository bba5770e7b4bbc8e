// The friends who are online, at the head of the lobby's list.

import { el } from "../dom.js";
import { gettext } from "../i18n.js";
import { keyedList } from "../lobby/keyed-list.js";
import { friendRow } from "./friend-row.js";
import { refresh, refreshWhileShown, watchLists } from "./lists.js";

/**
 * @param {HTMLElement} roster the list of everyone else
 * @param {import("../net/socket.js").GameSocket} socket
 * @param {(ids: Set<string>) => void} onListed hears whom the roster need not repeat
 */
export function mountOnlineFriends(roster, socket, onListed) {
  const list = el("ul", { class: "friend-list", "aria-label": gettext("Your friends") });
  roster.before(list);
  roster.after(el("a", { class: "button friends-link", href: "/friends/" }, gettext("Friends")));
  const show = keyedList(list, friendRow);
  /** @type {string[]} */
  let all = [];
  watchLists(({ friends }) => {
    const online = friends.filter((friend) => friend.online);
    all = friends.map(({ id }) => id);
    show(online);
    onListed(new Set(online.map(({ id }) => id)));
  });
  for (const name of ["online", "offline"]) socket.on(name, (id) => all.includes(id) && refresh());
  refreshWhileShown(roster);
}
