// The waiting room's ways to bring people: friends, the link, and its QR code.

import { el, pageData } from "../dom.js";
import { friendsToInvite } from "../friends/at-table.js";
import { gettext } from "../i18n.js";
import { shareField } from "./share-field.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const QR_SIDE_PX = 200;

/** @param {number} gameId */
export function inviting(gameId) {
  const { standing, mayKeep, needsName } = pageData("table-data");
  const page = `/t/${gameId}/`;
  const size = { width: QR_SIDE_PX, height: QR_SIDE_PX };
  const code = el("img", {
    loading: "lazy",
    src: `${page}qr.svg`,
    alt: gettext("QR code"),
    ...size,
  });
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    el("a", { class: "button small", href }, label);
  return el(
    "div",
    { class: "field" },
    friendsToInvite(gameId),
    el("span", { class: "help" }, gettext("Send this link to your friends. They need no account.")),
    shareField(location.origin + (standing ?? page), gettext("Invitation link")),
    LOOPBACK.includes(location.hostname) &&
      el(
        "span",
        { class: "help" },
        gettext(
          "This address works only on this computer. For friends, open the site by its network address.",
        ),
      ),
    el("details", { class: "small" }, el("summary", {}, gettext("QR code")), code),
    el(
      "div",
      { class: "row" },
      needsName && link(`/accounts/name/?next=${page}`, gettext("Choose a name")),
      standing && link(standing, gettext("The tally")),
      mayKeep && link(`/standing/from/${gameId}/`, gettext("Make it a standing table")),
    ),
  );
}
