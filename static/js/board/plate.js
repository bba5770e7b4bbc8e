/** A player's name plate, with the ring that shrinks as their turn runs out. */

import { el, fill } from "../dom.js";
import { format, gettext, ngettext } from "../i18n.js";

/** @import { State } from "./types.js" */

const LATE_MS = 5000;

/** @param {State} state @param {number} seat */
export const nameOf = ({ players }, seat) =>
  players[seat]?.name ?? format(gettext("Seat %(number)s"), { number: seat + 1 });

/** @param {State["openings"][number]} opening */
function openingText(opening) {
  if (opening?.kind !== "pairs") {
    return opening && format(gettext("opened %(value)s"), { value: opening.value });
  }
  const count = opening.value;
  return format(ngettext("%(count)s pair", "%(count)s pairs", count), { count });
}

export class Plate {
  #halves = [el("i"), el("i")];
  #initial = el("b");
  #text = el("div", { class: "board-who" });
  #said = "";
  /** @type {State["clock"] | undefined} */
  #clock;
  #late = 0;
  avatar = el(
    "div",
    { class: "board-avatar", "aria-hidden": true },
    this.#initial,
    this.#halves.map((half) => el("span", {}, half)),
  );
  element = el("div", { class: "board-plate" }, this.avatar, this.#text);

  /** @param {State} state @param {number} seat */
  update(state, seat) {
    const player = state.players[seat];
    const onTurn = state.turn === seat;
    const opening = state.openings[seat];
    this.#wind(onTurn ? state.clock : null);
    const said = JSON.stringify([seat, player, onTurn, opening]);
    if (said === this.#said) return;
    this.#said = said;
    const { element } = this;
    element.dataset.seat = String(seat);
    element.setAttribute("aria-current", String(onTurn));
    element.classList.toggle("is-away", !player || !!player.away);
    element.classList.toggle("is-bot", !!player?.bot);
    const [initial = ""] = player?.name ?? "";
    this.#initial.textContent = player?.bot ? "" : initial.toUpperCase();
    const tags = [
      player?.away ? gettext("away") : player?.bot && gettext("bot"),
      player?.partner && gettext("partner"),
    ].filter(Boolean);
    const name = player?.name ?? gettext("Empty seat");
    fill(
      this.#text,
      el("bdi", { title: name }, name),
      el(
        "span",
        {},
        player && el("b", { title: gettext("Score") }, player.score),
        opening && el("em", {}, openingText(opening)),
        tags.length > 0 && el("small", {}, tags.join(" · ")),
      ),
    );
  }

  stop() {
    this.#wind(null);
  }

  /** Each half of the ring turns out of sight behind the other. @param {State["clock"]} clock */
  #wind(clock) {
    if (clock === this.#clock) return;
    this.#clock = clock;
    clearTimeout(this.#late);
    this.avatar.classList.remove("is-late");
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#halves.forEach((half, side) => {
      for (const animation of half.getAnimations()) animation.cancel();
      if (!clock || !(clock.total > 0)) return;
      const rotate = ["0deg", side ? "0deg" : "-180deg", "-180deg"];
      const easing = calm ? `steps(${Math.ceil(clock.total / 1000)})` : "linear";
      const animation = half.animate({ rotate }, { duration: clock.total, fill: "both", easing });
      animation.currentTime = clock.total - clock.remaining;
      if (clock.paused) animation.pause();
    });
    if (!clock || clock.paused) return;
    this.#late = setTimeout(() => this.avatar.classList.add("is-late"), clock.remaining - LATE_MS);
  }
}
