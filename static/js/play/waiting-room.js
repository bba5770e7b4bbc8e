// Before the start: what will be played, who sits where, and how to invite the rest.

import { el, fill, onChange } from "../dom.js";
import { tableTitle } from "../game/names.js";
import { SEATS } from "../game/state.js";
import { format, gettext } from "../i18n.js";
import { createSheet, refill } from "./controls.js";
import { shareField } from "./share-field.js";
import { tableFacts } from "./table-facts.js";

/** @import { Info } from "../game/types.js" */

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 */
export function mountWaitingRoom(parent, session) {
  const sheet = createSheet(parent, "waiting-room", { closable: false });
  const facts = el("div");
  const seats = el("ol", { class: "seats" });
  const problem = el("p", { class: "errorlist", role: "alert" });
  const invitation = el(
    "div",
    { class: "field" },
    el("span", { class: "help" }, gettext("Send this link to your friends. They need no account.")),
    shareField(`${location.origin}/t/${session.gameId}/`, gettext("Invitation link")),
    LOOPBACK.includes(location.hostname) &&
      el(
        "span",
        { class: "help" },
        gettext(
          "This address works only on this computer. For friends, open the site by its network address.",
        ),
      ),
  );
  fill(sheet.body, invitation, facts, seats);

  /** @param {Info} info @param {number | null} mine @param {number} seat */
  function seatCard({ players, partners }, mine, seat) {
    const player = players[seat];
    const title = partners
      ? format(gettext("Seat %(seat)s, team %(team)s"), { seat: seat + 1, team: "AB"[seat % 2] })
      : format(gettext("Seat %(seat)s"), { seat: seat + 1 });
    const sit = () =>
      el(
        "button",
        {
          class: "small",
          "data-key": seat,
          "aria-describedby": `seat-${seat}`,
          onclick: () => session.sit(seat),
        },
        mine === null ? gettext("Sit here") : gettext("Move here"),
      );
    return el(
      "li",
      { class: seat === mine ? "is-mine" : player ? "" : "is-empty" },
      el("span", { class: "muted small", id: `seat-${seat}` }, title),
      player &&
        el(
          "strong",
          {},
          el("bdi", {}, player.name),
          player.isBot && el("span", { class: "badge" }, gettext("bot")),
        ),
      // Someone seated may change places with a bot, to choose a partner.
      (!player || (player.isBot && partners && mine !== null)) && sit(),
    );
  }

  const draw = onChange((/** @type {Info} */ info, /** @type {number | null} */ mine) => {
    sheet.title.textContent = tableTitle(info.name, info.gameType);
    problem.textContent = "";
    invitation.hidden = mine === null;
    fill(facts, tableFacts(info));
    refill(
      seats,
      SEATS.map((seat) => seatCard(info, mine, seat)),
    );
    const [label, onclick] =
      mine === null
        ? [gettext("Sit down"), () => session.sit()]
        : [gettext("Start with bots"), () => session.act("okey_fill_with_bots")];
    refill(
      sheet.footer,
      problem,
      el("button", { "data-key": "leave", onclick: () => session.leave() }, gettext("Leave")),
      el("button", { "data-key": "go", class: "primary", onclick }, label),
    );
  });

  function update() {
    const { stage, info, seat } = session.state;
    if (stage !== "waiting") return sheet.close();
    draw(info, seat);
    sheet.open();
  }

  session.emitter.subscribe({
    render: update,
    turnedAway: sheet.close,
    refused: ({ text }) => (problem.textContent = text),
  });
  update();
}
