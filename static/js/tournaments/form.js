// The form that creates a tournament shows only what applies to the chosen game and place.

import { find } from "../dom.js";

/** @param {HTMLFormElement} form */
export function mountForm(form) {
  function update() {
    const game = find("[name=game_type]", HTMLSelectElement, form).value;
    const isOnline = find("[name=place]", HTMLSelectElement, form).value === "online";
    for (const part of form.querySelectorAll("[data-games], [data-online]")) {
      const fitsGame = part.getAttribute("data-games")?.split(" ").includes(game) ?? true;
      const applies = fitsGame && (isOnline || !part.hasAttribute("data-online"));
      (part.closest(".field") ?? part).toggleAttribute("hidden", !applies);
      if (part instanceof HTMLFieldSetElement) part.disabled = !applies;
    }
    const start = find("[name=starts_at]", HTMLInputElement, form).value;
    const offset = start && String(new Date(start).getTimezoneOffset());
    find("[name=zone_offset]", HTMLInputElement, form).value = offset;
  }
  form.addEventListener("change", update);
  // The browser cannot point at a wrong value inside a closed section.
  form.addEventListener(
    "invalid",
    ({ target }) =>
      target instanceof Element && target.closest("details")?.setAttribute("open", ""),
    true,
  );
  update();
}
