// The player's friends, requests and invitations, kept up to date for every part of the page.

import { gettext } from "../i18n.js";

/**
 * @typedef {{id: string, name: string, url: string}} Person
 * @typedef {Person & {online: boolean, doing: string, join: string | null, watch: string | null,
 *   invitedTo: number[], seatedAt: number[]}} Friend
 * @typedef {{host: Person, table: number, game: string}} Invitation
 * @typedef {{friends: Friend[], asking: Person[], invitations: Invitation[],
 *   tables: {id: number, name: string}[], asked?: Person[], blocked?: Person[], recent?: Person[],
 *   csrf: string}} Lists
 */

const REFRESH_MS = 5000;
const alphabet = new Intl.Collator("tr", { numeric: true });

/** @type {Set<(lists: Lists) => void>} */
const watchers = new Set();
/** @type {Lists | null} */
let latest = null;
let url = "/friends/lists/";
let asked = 0;

/** @param {(lists: Lists) => void} watcher @param {{all?: boolean}} [options] */
export function watchLists(watcher, { all = false } = {}) {
  watchers.add(watcher);
  if (all) {
    url = "/friends/lists/?all";
    refresh();
  } else if (latest) watcher(latest);
}

/** Nothing announces a friend's sitting down, so a list that shows it asks now and then.
 * @param {Element} list */
export function refreshWhileShown(list) {
  const isShown = () => !document.hidden && list.getClientRects().length > 0;
  setInterval(() => latest?.friends.length && isShown() && refresh(), REFRESH_MS);
}

/** A failure is let pass: the socket asks for another when it is back. */
export async function refresh() {
  const own = ++asked;
  /** @type {Lists | null} */
  const lists = await fetchJson(url).catch(() => null);
  if (!lists || own !== asked) return;
  lists.friends.sort((a, b) => +b.online - +a.online || alphabet.compare(a.name, b.name));
  latest = lists;
  for (const watcher of watchers) watcher(lists);
}

/** @param {string} address @param {RequestInit} [options] */
export async function fetchJson(address, options) {
  return (await fetch(address, options)).json();
}

/**
 * @param {string} verb
 * @param {Record<string, string>} fields
 * @returns {Promise<{error?: string, [field: string]: any}>}
 */
export async function post(verb, fields) {
  try {
    // Asked afresh, since signing in from another tab changes the token.
    const headers = { "X-CSRFToken": (await fetchJson(url)).csrf };
    const body = new URLSearchParams(fields);
    const answer = await fetchJson(`/friends/${verb}/`, { method: "POST", headers, body });
    await refresh();
    return answer;
  } catch {
    return { error: gettext("There is no connection. Try again.") };
  }
}
