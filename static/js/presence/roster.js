// Who is online, and whether this page is.

import { el, fill, find } from "../dom.js";
import { mountOnlineFriends } from "../friends/online.js";
import { format, gettext, ngettext } from "../i18n.js";
import { keyedList } from "../lobby/keyed-list.js";

/** @typedef {[id: string, name: string, surname?: string, score?: number]} RosterRow */

/**
 * @param {HTMLElement} section
 * @param {import("../net/socket.js").GameSocket} socket
 */
export function mountRoster(section, socket) {
  const list = find(".roster", HTMLElement, section);
  const badge = find("#online-count", HTMLElement, section);
  const alphabet = new Intl.Collator("tr", { numeric: true });
  /** @type {Map<string, string>} names by id */
  const players = new Map();
  /** The roster stops at 500 names, so the server's count may be higher. */
  let unlisted = 0;
  /** @type {Set<string>} These are listed above the others. */
  let friends = new Set();

  const show = keyedList(list, (/** @type {[string, string]} */ [id, name]) => {
    const href = list.dataset.profileUrl?.replace("NAME", () => encodeURIComponent(name));
    return el("li", {}, el("a", { href, class: id === socket.me?.id ? "is-me" : null }, name));
  });

  function draw() {
    if (socket.status !== "online") return;
    const count = players.size + unlisted;
    const others = [...players].filter(([id]) => !friends.has(id));
    show(others.sort(([, a], [, b]) => alphabet.compare(a, b)));
    badge.className = "badge success";
    fill(badge, format(ngettext("%(count)s player", "%(count)s players", count), { count }));
  }

  /**
   * @param {RosterRow[]} came
   * @param {RosterRow[]} [went]
   */
  function change(came, went = []) {
    for (const [id, name] of came) players.set(id, name);
    for (const [id] of went) if (!players.delete(id) && unlisted) unlisted--;
    draw();
  }

  mountOnlineFriends(list, socket, (listed) => {
    friends = listed;
    section.classList.toggle("has-friends", listed.size > 0);
    draw();
  });
  socket.on("roster_group", change);
  socket.on("roster_changes", change);
  socket.on("online", (id, name) => change([[id, name]]));
  socket.on("offline", (id, name) => change([], [[id, name]]));
  socket.on("online_number", (count) => (unlisted = Math.max(0, count - players.size)));
  socket.on("session_attached", () => {
    const { me } = socket;
    if (me && !players.has(me.id) && unlisted) unlisted--;
    change(me ? [[me.id, me.name]] : []);
  });
  socket.on("status", (status) => {
    if (status === "online") return;
    players.clear();
    show([]);
    badge.className = "badge warning";
    fill(badge, status === "signed_out" ? gettext("Signed out") : gettext("Reconnecting…"));
  });
}
