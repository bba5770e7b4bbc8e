// The presets set the switches, and the switches show which preset they amount to.

import { find } from "../dom.js";

/** @param {HTMLInputElement} control @param {HTMLInputElement} preset */
function valueIn(preset, control) {
  const usual = control.type === "checkbox" ? control.defaultChecked : control.defaultValue;
  return String(JSON.parse(preset.value)[control.name] ?? usual);
}

/** @param {HTMLInputElement} control */
const valueOf = (control) => String(control.type === "checkbox" ? control.checked : control.value);

/**
 * @param {HTMLFormElement} form
 * @returns {() => void} ticks the preset that fits the switches of the chosen game, if one does
 */
export function mountPresets(form) {
  const inputs = (/** @type {string} */ selector) => [
    ...find(selector, HTMLElement, form).querySelectorAll("input"),
  ];
  const presets = inputs(".create-presets");
  // Whether a match is rated is no part of how it is played.
  const switches = inputs("#create-switches").filter(({ name }) => name !== "rated");
  for (const preset of presets) {
    preset.addEventListener("change", () => {
      for (const control of switches) {
        if (control.type === "checkbox") control.checked = valueIn(preset, control) === "true";
        else control.value = valueIn(preset, control);
      }
    });
  }
  return () => {
    const inEffect = switches.filter((control) => control.matches(":enabled"));
    for (const preset of presets) {
      const fits = inEffect.every((control) => valueOf(control) === valueIn(preset, control));
      preset.checked = fits && !preset.closest("[hidden]");
    }
  };
}
