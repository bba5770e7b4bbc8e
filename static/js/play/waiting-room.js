// Before the start: what will be played, who sits where, and how to invite the rest.

import { el, fill, onChange } from "../dom.js";
import { isThere } from "../game/choices.js";
import { tableTitle } from "../game/names.js";
import { nameAt, SEATS } from "../game/state.js";
import { format, gettext } from "../i18n.js";
import { createSheet, refill } from "./controls.js";
import { inviting } from "./inviting.js";
import { tableFacts } from "./table-facts.js";
import { across, hostSeat, peopleSeats, seatCard } from "./waiting-seats.js";

/** @import { State } from "../game/types.js" */

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 */
export function mountWaitingRoom(parent, session) {
  const sheet = createSheet(parent, "waiting-room", { closable: false });
  const facts = el("div");
  const seats = el("ol", { class: "seats" });
  const problem = el("p", { class: "errorlist", role: "alert" });
  const invitation = inviting(session.gameId);
  const note = el("p", { class: "muted", role: "status" });
  // A phone shows only the top of the sheet, so what matters now goes there.
  const arrange = onChange((/** @type {boolean} */ hasCompany) => {
    if (hasCompany) fill(sheet.body, note, seats, invitation, facts);
    else fill(sheet.body, invitation, facts, seats, note);
  });

  /** @param {State} state @returns {[string, () => unknown][]} */
  function waysToStart(state) {
    const { info, seat: mine } = state;
    const people = peopleSeats(state);
    const name = (/** @type {number} */ seat) => ({ name: nameAt(state, seat) });
    if (mine === null) {
      const empty = SEATS.filter((seat) => !info.players[seat]);
      if (!empty.length) return [];
      if (!info.partners || people.length !== 1)
        return [[gettext("Sit down"), () => session.sit()]];
      const [other] = people;
      const beside = empty.find((seat) => seat !== across(other)) ?? (other + 1) % 4;
      return [
        [format(gettext("Play against %(name)s"), name(other)), () => session.sit(beside)],
        [format(gettext("Partner %(name)s"), name(other)), () => session.sit(across(other))],
      ];
    }
    if (info.reserved || (hostSeat(state) ?? mine) !== mine) return [];
    const start = () => session.act("okey_fill_with_bots");
    const other = people.find((seat) => seat !== mine) ?? mine;
    if (!info.partners || people.length !== 2 || other === across(mine))
      return [[gettext("Start with bots"), start]];
    const startTogether = () => {
      session.sit(across(other));
      return start();
    };
    return [
      [format(gettext("Start against %(name)s"), name(other)), start],
      [format(gettext("Start as partners with %(name)s"), name(other)), startTogether],
    ];
  }

  /** @param {State} state */
  function outlook(state) {
    const host = hostSeat(state);
    const absent = peopleSeats(state).filter((seat) => !isThere(state, seat));
    const names = absent.map((seat) => nameAt(state, seat)).join(", ");
    if (names) return format(gettext("Waiting for %(names)s to come."), { names });
    if (host === undefined || host === state.seat || state.seat === null) return "";
    const sentence = gettext("The game starts when four are seated, or when %(name)s starts it.");
    return format(sentence, { name: nameAt(state, host) });
  }

  const draw = onChange((/** @type {unknown[]} */ ..._parts) => {
    const { state } = session;
    const { info } = state;
    sheet.title.textContent = tableTitle(info);
    problem.textContent = "";
    invitation.hidden = state.seat === null || info.reserved;
    note.textContent = outlook(state);
    arrange(state.seat !== null && peopleSeats(state).length > 1);
    fill(facts, tableFacts(info));
    refill(
      seats,
      SEATS.map((seat) => seatCard(state, seat, session)),
    );
    const ways = waysToStart(state).map(([label, onclick], index, all) => {
      const isLast = index === all.length - 1;
      return el(
        "button",
        { "data-key": isLast ? "go" : "other", class: isLast ? "primary" : null, onclick },
        label,
      );
    });
    refill(
      sheet.footer,
      problem,
      el("button", { "data-key": "leave", onclick: () => session.leave() }, gettext("Leave")),
      ways,
    );
  });

  function update() {
    const { stage, info, seat, away } = session.state;
    // A full table that waits for nobody is about to be dealt.
    if (stage !== "waiting" || !(info.players.includes(null) || away.length)) return sheet.close();
    draw(info, seat, away);
    sheet.open();
  }

  session.emitter.subscribe({
    render: update,
    turnedAway: sheet.close,
    refused: ({ text }) => (problem.textContent = text),
  });
  update();
}
