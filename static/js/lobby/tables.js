// The lists of tables: the player's own, and the public ones to join or watch.

import { el, fill, find, svg } from "../dom.js";
import { GAME_NAMES, tableTitle } from "../game/names.js";
import { differences } from "../game/options.js";
import { format, gettext, ngettext } from "../i18n.js";
import { keyedList } from "./keyed-list.js";

/**
 * An item of `game_list`. A seat is a name, "bot", or null while empty.
 * @typedef {{id: number, table_name: string, game_type: string, speed: string, rounds: number | null,
 *   pairs: boolean, stage: string, players: (string | null)[], mine: boolean, observer_flag: boolean,
 *   prepared: boolean, house_rules: number, options: [string, unknown][], lobby_game: boolean,
 *   joinable: boolean}} Listing
 */

/** Where each seat is drawn; play passes to the right. */
const CHAIRS = [
  [22, 39],
  [39, 22],
  [22, 5],
  [5, 22],
];

/** @type {Record<string, string>} */
const SPEEDS = { fast: gettext("Fast"), slow: gettext("Slow") };

/** @param {Listing} table */
function seatPlan({ players }) {
  const chairs = CHAIRS.map(([cx, cy], seat) => {
    const kind = players[seat] === "bot" ? "is-bot" : "is-person";
    return svg("circle", { cx, cy, r: 4, class: players[seat] === null ? null : kind });
  });
  const felt = svg("rect", { x: 12, y: 12, width: 20, height: 20, rx: 3 });
  return svg("svg", { class: "seats", viewBox: "0 0 44 44", "aria-hidden": true }, felt, chairs);
}

/** @param {Listing} table */
function whoSits({ players }) {
  const bots = players.filter((name) => name === "bot").length;
  const people = players.filter((name) => name !== null && name !== "bot");
  const botCount = format(ngettext("%(count)s bot", "%(count)s bots", bots), { count: bots });
  return [...people, ...(bots ? [botCount] : [])].join(", ");
}

/** @param {Listing} table */
function terms(table) {
  const count = table.rounds;
  return [
    table.table_name && !table.lobby_game && GAME_NAMES[table.game_type],
    count && format(ngettext("%(count)s round", "%(count)s rounds", count), { count }),
    SPEEDS[table.speed],
    ...differences(Object.fromEntries(table.options), table.game_type),
    table.house_rules && gettext("House rules"),
    table.prepared && gettext("Prepared deals"),
  ];
}

/**
 * @param {Listing} table
 * @param {import("../dom.js").Child[]} buttons
 */
function row(table, buttons) {
  const { table_name: name, game_type: gameType, lobby_game: isLobbyGame } = table;
  const count = table.players.filter((player) => player === null).length;
  const free = format(ngettext("%(count)s seat free", "%(count)s seats free", count), { count });
  const title = el(
    "p",
    { id: `table-${table.id}` },
    el("strong", {}, el("bdi", {}, tableTitle({ name, gameType, isLobbyGame }))),
    table.stage === "waiting" && el("span", { class: "badge success" }, free),
  );
  const details = [...terms(table), whoSits(table)].filter(Boolean).join(" · ");
  return el(
    "li",
    { class: "table-row", "data-table": table.id },
    seatPlan(table),
    el("div", {}, title, el("p", { class: "muted small" }, details)),
    el("div", { class: "row" }, buttons),
  );
}

/**
 * @param {Listing} table
 * @param {string} page under the table's address
 * @param {string} label
 */
function link({ id }, page, label) {
  const look = page === "watch/" ? "button small" : "button small primary";
  return el(
    "a",
    { class: look, href: `/t/${id}/${page}`, "aria-describedby": `table-${id}` },
    label,
  );
}

/** @param {Listing} table */
function publicRow(table) {
  // With partners the seat matters, so the waiting room is shown first.
  if (table.stage === "waiting")
    return row(table, [link(table, table.pairs ? "" : "?sit", gettext("Join"))]);
  return row(table, [
    table.joinable && link(table, "?sit", gettext("Join")),
    table.observer_flag && link(table, "watch/", gettext("Watch")),
  ]);
}

/**
 * @param {HTMLElement} mine
 * @param {HTMLElement} others
 * @param {import("../net/socket.js").GameSocket} socket
 */
export function mountTables(mine, others, socket) {
  const follow = () => socket.send("follow_lobby", !document.hidden);
  const note = find(".empty", HTMLElement, others);
  /** The table that has been left but is still listed. */
  let leaving = 0;

  /** @param {Listing} table */
  function leave({ id, stage }) {
    const question = gettext("Leave? A bot takes your seat, and in a rated match you come last.");
    if (leaving === id || (stage !== "waiting" && !confirm(question))) return;
    leaving = id;
    socket.send("leave_game", id);
  }

  const showOthers = keyedList(find("ul", HTMLElement, others), publicRow);
  const showMine = keyedList(find("ul", HTMLElement, mine), (/** @type {Listing} */ table) =>
    row(table, [
      link(table, "", gettext("Return to the table")),
      el("button", { class: "small quiet", onclick: () => leave(table) }, gettext("Leave")),
    ]),
  );

  /** @param {string} text */
  function say(text) {
    fill(note, text);
    note.hidden = !text;
  }

  socket.on("game_list", (/** @type {[string, unknown][][]} */ items) => {
    const tables = items.map((item) => /** @type {Listing} */ (Object.fromEntries(item)));
    leaving = 0;
    showMine(tables.filter((table) => table.mine));
    showOthers(tables.filter((table) => !table.mine));
    mine.hidden = !tables.some((table) => table.mine);
    const isEmpty = tables.every((table) => table.mine);
    say(
      isEmpty
        ? gettext("No open tables right now. Create one and send the link to your friends.")
        : "",
    );
  });
  socket.on("status", (status) => {
    if (status === "reconnecting") say(gettext("Reconnecting…"));
    if (status === "signed_out")
      say(gettext("You have been signed out. Reload the page to sign in again."));
  });
  socket.on("error", (request, _reason, text) => request === "leave_game" && say(text));
  socket.on("session_attached", follow);
  socket.on("game_left", follow);
  document.addEventListener("visibilitychange", follow);
}
