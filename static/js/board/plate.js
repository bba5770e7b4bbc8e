/** A player's name plate, with the ring that shrinks as their turn runs out. */

import { el, fill } from "../dom.js";
import { format, gettext, ngettext } from "../i18n.js";
import { clippedName, initialOf } from "./names.js";

/** @import { State } from "./types.js" */

const LATE_MS = 5000;
/** About a pixel each. A ring that turned smoothly would be styled anew in every frame of a drag. */
const RING_STEPS = 120;

/** @param {number} count */
function rackSize(count) {
  const title = format(ngettext("%(count)s tile left", "%(count)s tiles left", count), { count });
  return el("span", { class: "board-rack-size", role: "img", title, "aria-label": title }, count);
}

export class Plate {
  #halves = [el("i"), el("i")];
  #initial = el("b");
  #text = el("div", { class: "board-who" });
  #said = "";
  /** @type {State["clock"] | undefined} */
  #clock;
  #late = 0;
  /** @type {Animation[]} */
  #turning = [];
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
    const initial = player?.bot ? "" : initialOf(state, seat);
    const counted = state.aids && state.variant === "yuzbir";
    this.#runClock(onTurn ? state.clock : null);
    const names = state.players.map((other) => other?.name);
    const said = JSON.stringify([seat, player, onTurn, counted, names]);
    if (said === this.#said) return;
    this.#said = said;
    const { element } = this;
    element.dataset.seat = String(seat);
    element.setAttribute("aria-current", String(onTurn));
    element.classList.toggle("is-away", !player || !!player.away);
    element.classList.toggle("is-bot", !!player?.bot);
    this.#initial.textContent = initial;
    const { tiles = 0, penalty = "" } = (counted && player) || {};
    const tags = [
      player?.declared && gettext("for pairs"),
      player?.partner && gettext("partner"),
      player?.away ? gettext("away") : player?.bot && gettext("bot"),
    ];
    fill(
      this.#text,
      clippedName(state, seat, player?.name ?? gettext("Empty seat")),
      el(
        "div",
        { class: "board-figures" },
        tiles > 0 && rackSize(tiles),
        player && el("b", { title: gettext("Score") }, player.score),
        penalty && el("em", { title: gettext("Penalties this round") }, penalty),
        tags.map((tag) => tag && el("small", {}, tag)),
      ),
    );
  }

  stop() {
    this.#runClock(null);
  }

  /** Each half of the ring turns out of sight behind the other. @param {State["clock"]} clock */
  #runClock(clock) {
    if (clock === this.#clock) return;
    this.#clock = clock;
    clearTimeout(this.#late);
    this.avatar.classList.remove("is-late");
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const animation of this.#turning.splice(0)) animation.cancel();
    this.#halves.forEach((half, side) => {
      if (!clock || !(clock.total > 0)) return;
      const transform = [0, side ? 0 : -180, -180].map((angle) => `rotate(${angle}deg)`);
      const easing = `steps(${calm ? Math.ceil(clock.total / 1000) : RING_STEPS})`;
      const animation = half.animate(
        { transform },
        { duration: clock.total, fill: "both", easing },
      );
      animation.currentTime = clock.total - clock.remaining;
      if (clock.paused) animation.pause();
      this.#turning.push(animation);
    });
    if (!clock || clock.paused) return;
    this.#late = setTimeout(() => this.avatar.classList.add("is-late"), clock.remaining - LATE_MS);
  }
}
