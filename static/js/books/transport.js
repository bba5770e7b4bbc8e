// A replay's controls: play, step, seek, speed and point of view.

import { el, fill, onChange } from "../dom.js";
import { format, gettext, pgettext } from "../i18n.js";
import { icon, iconButton } from "../play/controls.js";
import { FIRST_TURN } from "./playback.js";

const SPEEDS = [0.5, 1, 2, 4];

/**
 * @param {string} label
 * @param {[string | number, string][]} choices values and their names
 * @param {(value: string) => void} onChoice
 */
function chooser(label, choices, onChoice) {
  const options = choices.map(([value, name]) => el("option", { value }, name));
  const select = el(
    "select",
    { class: "board-select", "aria-label": label, title: label },
    options,
  );
  select.addEventListener("change", () => onChoice(select.value));
  return select;
}

/** Meant to be pressed again and again. @type {typeof iconButton} */
function stepButton(name, label, onclick) {
  const button = iconButton(name, label, onclick);
  button.dataset.repeatable = "";
  return button;
}

/**
 * @param {HTMLElement} parent
 * @param {import("./playback.js").Playback} playback
 * @param {string[]} names by seat
 */
export function mountTransport(parent, playback, names) {
  const last = playback.events.length - 1;
  const toggle = () => (playback.playing ? playback.pause() : playback.play());
  const playButton = iconButton("play", "", toggle);
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    type: "range",
    min: FIRST_TURN,
    max: last,
    "aria-label": gettext("Position in the round"),
    oninput: () => playback.seek(slider.valueAsNumber),
  });
  const speed = chooser(
    gettext("Speed"),
    SPEEDS.map((times) => [times, `${times.toLocaleString(document.documentElement.lang)}×`]),
    (times) => playback.view({ speed: Number(times) }),
  );
  const seat = chooser(gettext("Seen from"), [...names.entries()], (pov) =>
    playback.view({ pov: Number(pov) }),
  );
  const allRacks = el(
    "button",
    { class: "board-button", onclick: () => playback.view({ showAll: !playback.showAll }) },
    gettext("All racks"),
  );
  speed.value = "1";
  playButton.classList.add("is-primary");

  parent.closest(".scene-felt")?.classList.add("has-transport");
  parent.append(
    el(
      "div",
      { class: "transport" },
      el(
        "div",
        { class: "transport-moves" },
        stepButton("back", gettext("Step back"), () => playback.back()),
        playButton,
        stepButton("next", gettext("Step forward"), () => playback.forward()),
        slider,
      ),
      el("div", { class: "transport-view" }, speed, seat, allRacks),
    ),
  );

  /** @type {Record<string, () => unknown>} */
  const keys = {
    ArrowLeft: () => playback.back(),
    ArrowRight: () => playback.forward(),
    Home: () => playback.seek(FIRST_TURN),
    End: () => playback.seek(last),
    " ": toggle,
  };
  document.addEventListener("keydown", (event) => {
    const ownKeys = event.key === " " ? "input, select, button, summary" : "input, select";
    const taken = event.target instanceof Element && event.target.closest(ownKeys);
    if (taken || event.defaultPrevented || event.altKey || event.metaKey || !keys[event.key])
      return;
    event.preventDefault();
    keys[event.key]();
  });

  const drawPlayButton = onChange((/** @type {boolean} */ playing) => {
    playButton.title = playButton.ariaLabel = playing
      ? pgettext("replay", "Pause")
      : pgettext("replay", "Play");
    fill(playButton, icon(playing ? "pause" : "play"));
  });
  playback.emitter.subscribe({
    position({ index }) {
      drawPlayButton(playback.playing);
      slider.value = index;
      slider.ariaValueText = format(gettext("%(index)s of %(last)s"), { index, last });
      seat.value = String(playback.pov);
      allRacks.ariaPressed = String(playback.showAll);
    },
  });
  playback.view({});
}
