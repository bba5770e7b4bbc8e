// The dialog in which a player answers a house rule. It shows for as long as the state holds a prompt.

import { tileElement } from "../board/tile.js";
import { el, fill } from "../dom.js";
import { nameAt } from "../game/state.js";
import { okeyOf } from "../guide/melds.js";
import { format, gettext } from "../i18n.js";
import { ruleText } from "./names.js";

/**
 * @import { BookEvent } from "../game/queue.js"
 * @import { State } from "../game/types.js"
 */

const TICK_MS = 200;
/** The second tap of a double tap comes sooner than this, and nobody reads a question faster. */
const DOUBLE_TAP_MS = 600;

/** @param {BookEvent} prompt @param {any} choice @param {State} state */
function labelOf({ kind }, choice, state) {
  if (kind === "tile")
    return tileElement(choice, { okey: choice === (state.gosterge && okeyOf(state.gosterge)) });
  if (kind === "player") return nameAt(state, choice - 1);
  return choice === "yes" ? gettext("Yes") : gettext("No");
}

/**
 * @param {(prompt: number, choice: number) => Promise<unknown>} answer
 * @returns {(state: State) => void} brings the dialog up to date
 */
export function mountPrompt(answer) {
  const dialog = el("dialog", { class: "house-prompt stack", "aria-labelledby": "house-question" });
  const time = el("progress", { "aria-label": gettext("Time left to answer") });
  /** @type {BookEvent | null} */
  let shown = null;
  let ticker = 0;
  let tappedAt = -Infinity;

  // Escape would leave the player with a question that they cannot see.
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => shown && !dialog.open && dialog.showModal());
  document.body.append(dialog);

  /** @param {BookEvent} prompt @param {State} state */
  function show(prompt, state) {
    const choices = el("fieldset", { class: "house-choices" });
    const choose = async (/** @type {number} */ index) => {
      tappedAt = performance.now();
      choices.disabled = true;
      await answer(prompt.prompt, index).finally(() => (choices.disabled = false));
    };
    const buttons = /** @type {any[]} */ (prompt.choices).map((choice, index) =>
      el(
        "button",
        {
          type: "button",
          class: prompt.kind === "tile" && "is-tile",
          onclick: () => choose(index),
        },
        labelOf(prompt, choice, state),
      ),
    );
    const fallback = labelOf(prompt, prompt.choices[prompt.default], state);
    const choice = fallback instanceof Element ? fallback.getAttribute("aria-label") : fallback;
    fill(choices, buttons);
    // The next question's buttons lie under the finger that has just answered.
    const wait = tappedAt + DOUBLE_TAP_MS - performance.now();
    choices.disabled = wait > 0;
    const enable = () => {
      choices.disabled = false;
      buttons[prompt.default].focus();
    };
    fill(
      dialog,
      el(
        "p",
        { class: "muted small" },
        format(gettext("House rule: %(rule)s"), { rule: ruleText(prompt.rule) }),
      ),
      el("h2", { id: "house-question" }, ruleText(prompt.text)),
      choices,
      state.info.turnTime > 0 && [
        time,
        el("p", { class: "help" }, format(gettext("If time runs out: %(choice)s"), { choice })),
      ],
    );
    time.max = Math.max(prompt.expires_in, 1);
    if (!dialog.open) dialog.showModal();
    if (wait > 0) setTimeout(enable, wait);
    else enable();
  }

  return (state) => {
    const prompt = state.paused || state.stage !== "playing" ? null : state.prompt;
    const changed = prompt !== shown;
    shown = prompt;
    clearInterval(ticker);
    if (!prompt) return dialog.close();
    if (changed) show(prompt, state);
    // The table's clock is the prompt's once it has been set, and follows pauses and outages.
    const { clock } = state;
    const deadline =
      clock && clock.since >= prompt.received
        ? clock.since + clock.left
        : prompt.received + prompt.expires_in;
    const tick = () => (time.value = Math.max(0, deadline - performance.now()));
    tick();
    ticker = setInterval(tick, TICK_MS);
  };
}
