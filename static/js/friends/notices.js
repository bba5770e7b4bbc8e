// Invitations and friend requests, over whichever page is open.

import { callCard, callSlot, ring } from "../calls/area.js";
import { el } from "../dom.js";
import { format, gettext } from "../i18n.js";
import { keyedList } from "../lobby/keyed-list.js";
import { actionButton } from "./buttons.js";
import { refresh, watchLists } from "./lists.js";

/** @import { Invitation, Person } from "./lists.js" */

const SHOWN_AT_ONCE = 2;

/** @param {Invitation} invitation */
function invitationNotice({ host, table, game }) {
  const fields = { player: host.id, table: String(table) };
  void ring(`invitation ${table}`);
  return callCard(
    format(gettext("%(name)s invites you to %(game)s."), { name: host.name, game }),
    actionButton(gettext("Not now"), "withdraw", fields),
    el("a", { class: "button primary", href: `/t/${table}/?sit` }, gettext("Join")),
  );
}

/** @param {Person} person */
function requestNotice({ id, name }) {
  return callCard(
    format(gettext("%(name)s wants to be your friend."), { name }),
    actionButton(gettext("Decline"), "remove", { player: id }),
    actionButton(gettext("Accept"), "accept", { player: id }, { look: "primary" }),
  );
}

function mountArea() {
  const area = callSlot();
  // A request can wait: it should not cover a game, and the page of friends lists it anyway.
  const showsRequests = !document.querySelector("#table-data, #asking");
  const show = keyedList(area, (/** @type {Invitation | Person} */ item) =>
    "table" in item ? invitationNotice(item) : requestNotice(item),
  );
  watchLists(({ invitations, asking }) => {
    const elsewhere = invitations.filter(({ table }) => location.pathname !== `/t/${table}/`);
    show([...elsewhere, ...(showsRequests ? asking : [])].slice(0, SHOWN_AT_ONCE));
  });
  return area;
}

/** @type {HTMLElement | undefined} */
let mounted;

/** @param {import("../net/socket.js").GameSocket} socket */
export function showFriendCalls(socket) {
  mounted ??= mountArea();
  socket.on("friends_changed", refresh);
}
