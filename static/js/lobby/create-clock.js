// "No clock" in the form: it is for private tables, and a table with three bots starts with it.

import { find } from "../dom.js";

export const NO_CLOCK = "no_clock";

/** @param {HTMLFormElement} form */
export function mountClockChoice(form) {
  const speed = find("[name=speed]", HTMLSelectElement, form);
  const seconds = find("[name=turn_timeout]", HTMLInputElement, form);
  const isPrivate = find("[name=private]", HTMLInputElement, form);
  /** What was chosen before the bots took the clock away. @type {[string, boolean] | null} */
  let beforeBots = null;
  let isOwnChoice = false;

  /** @param {boolean} playsAlone */
  function followBots(playsAlone) {
    if (playsAlone && !beforeBots) {
      beforeBots = [speed.value, isPrivate.checked];
      [speed.value, isPrivate.checked] = [NO_CLOCK, true];
    } else if (!playsAlone && beforeBots) {
      [speed.value, isPrivate.checked] = beforeBots;
      beforeBots = null;
    }
  }

  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "bots") {
      if (!isOwnChoice) followBots(target.value === "3");
    } else if (target === speed || target === seconds || (target === isPrivate && beforeBots)) {
      isOwnChoice = true;
    }
    if (speed.value !== NO_CLOCK) return;
    if (target === seconds ? seconds.value : target === isPrivate && !isPrivate.checked) {
      speed.value = "slow";
    } else {
      [isPrivate.checked, seconds.value] = [true, ""];
    }
  });
}
