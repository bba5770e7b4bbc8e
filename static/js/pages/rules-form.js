// Shows only the rules that apply to the chosen game.

import { find } from "../dom.js";

const game = find("[name=game_type]", HTMLSelectElement);

function showWhatApplies() {
  for (const part of document.querySelectorAll("[data-games]")) {
    const applies = part.getAttribute("data-games")?.split(" ").includes(game.value);
    part.toggleAttribute("hidden", !applies);
    if (part instanceof HTMLFieldSetElement) part.disabled = !applies;
  }
}

game.addEventListener("change", showWhatApplies);
addEventListener("pageshow", showWhatApplies);
// The browser cannot point at a wrong value inside a closed section.
game.form?.addEventListener(
  "invalid",
  ({ target }) => target instanceof Element && target.closest("details")?.setAttribute("open", ""),
  true,
);
showWhatApplies();
