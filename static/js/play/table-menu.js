// The table's menu: its rules, the deal's seal, the player's settings, pausing and leaving.

import { el, find, onChange, pageData } from "../dom.js";
import { isSeated } from "../game/choices.js";
import { tableTitle } from "../game/names.js";
import { format, gettext } from "../i18n.js";
import { keepWish } from "../lobby/wish.js";
import { createSheet, refill } from "./controls.js";
import { shareField } from "./share-field.js";
import { tableFacts } from "./table-facts.js";

/** @import { State } from "../game/types.js" */

/** @param {string} seal */
const sealNote = (seal) =>
  el(
    "details",
    { class: "small" },
    el("summary", {}, gettext("The seal of this deal")),
    el("p", {}, el("code", { class: "seal" }, seal)),
    el(
      "p",
      { class: "muted" },
      gettext(
        "This fingerprint of the shuffle was fixed before the first move. After the round, the replay checks that the tiles came in that order.",
      ),
    ),
  );

/** @param {string} label @param {{isOn(): boolean, toggle(): void}} setting */
const checkbox = (label, { isOn, toggle }) =>
  el(
    "label",
    { class: "check" },
    el("input", { type: "checkbox", checked: isOn(), onchange: toggle }),
    label,
  );

/** For those whom Play 101 has brought here. @param {import("./session.js").Session} session */
function otherKindsOf101(session) {
  const kinds = {
    pairs: gettext("101 in pairs"),
    katlamali: gettext("Katlamalı 101"),
    alone: gettext("101 with bots"),
  };
  /** @param {string} kind */
  function change(kind) {
    keepWish(kind);
    return session.leave("/#play");
  }
  const buttons = Object.entries(kinds).map(([kind, label]) =>
    el("button", { class: "small", "data-key": kind, onclick: () => change(kind) }, label),
  );
  return el("div", { class: "row" }, buttons);
}

/**
 * @param {HTMLElement} parent
 * @param {import("./session.js").Session} session
 * @param {ReturnType<typeof import("./sound.js").mountSound>} cues
 */
export function mountTableMenu(parent, session, { sound, buzz }) {
  const sheet = createSheet(parent, "table-menu");
  const { standing } = pageData("table-data");
  const canBuzz = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
  const switches = [
    checkbox(gettext("Sound"), sound),
    canBuzz && checkbox(gettext("Vibration"), buzz),
  ];
  const { content } = find("#preferences-template", HTMLTemplateElement);
  const tileChoices = el("div", { class: "menu-panel" }, find(".tile-choices", Element, content));
  const preferences = el(
    "details",
    { class: "small" },
    el("summary", {}, gettext("Language and theme")),
    find(".menu-panel", HTMLElement, content),
  );

  /** @param {State} state */
  function pauseButton({ info, seat, paused, pausedByAdmin, pausesLeft }) {
    if (!info.pauses || seat === null || pausedByAdmin) return null;
    const limited = info.isLobbyGame || info.players.filter((player) => !player?.isBot).length > 1;
    const label = limited
      ? format(gettext("Pause (%(count)s left)"), { count: pausesLeft[seat] })
      : gettext("Pause");
    const onclick = () => {
      sheet.close();
      session.pause(paused ? "resume" : "pause");
    };
    return el("button", { "data-key": "pause", onclick }, paused ? gettext("Resume") : label);
  }

  /** @param {State} state @param {boolean} playing */
  function leaveButton({ info }, playing) {
    const question = info.rated
      ? gettext("Leave the table? A bot takes your seat, and you are rated as last.")
      : gettext("Leave the table? A bot takes your seat.");
    const onclick = () => (!playing || confirm(question)) && session.leave();
    return el(
      "button",
      { class: "danger", "data-key": "leave", onclick },
      gettext("Leave the table"),
    );
  }

  const draw = onChange((/** @type {unknown[]} */ ..._parts) => {
    const { state } = session;
    const { info, stage, seal } = state;
    const playing = isSeated(state) && (stage === "playing" || stage === "break");
    const watchUrl = `${location.origin}/t/${info.tableId}/watch/`;
    sheet.title.textContent = tableTitle(info);
    refill(
      sheet.body,
      tileChoices,
      el(
        "div",
        { class: "row spread" },
        switches,
        el("a", { href: "/rules/", target: "_blank" }, gettext("How to play")),
      ),
      tableFacts(info),
      standing && el("a", { href: standing, target: "_blank" }, gettext("The tally")),
      info.isLobbyGame && info.gameType === "yuzbir" && otherKindsOf101(session),
      info.spectators &&
        el(
          "div",
          { class: "field" },
          el("span", { class: "help" }, gettext("Link for spectators")),
          shareField(watchUrl, gettext("Link for spectators")),
        ),
      seal && sealNote(seal),
      preferences,
    );
    refill(sheet.footer, leaveButton(state, playing), playing && pauseButton(state));
  });

  function update() {
    const { info, seal, stage, seat, paused, pausesLeft } = session.state;
    draw(info, seal, stage, seat, paused, pausesLeft);
  }

  session.emitter.subscribe({ render: update });
  update();
  return sheet;
}
