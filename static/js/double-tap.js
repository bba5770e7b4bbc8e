// The second half of a double tap would press a button again, or whatever took its place.

const WITHIN_MS = 500;
const WITHIN_PX = 24;

/** Whether this tap follows that one as closely as the halves of a double tap do. @param {MouseEvent} tap @param {MouseEvent | undefined} earlier */
export const repeats = (tap, earlier) =>
  !!earlier &&
  tap.timeStamp - earlier.timeStamp < WITHIN_MS &&
  Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY) < WITHIN_PX;

/** Makes a double tap or click count once, except on what is marked `data-repeatable`. */
export function countDoubleTapsOnce() {
  /** @type {MouseEvent | undefined} */
  let last;
  /** @type {string | null} The kind of pointer that is down and has made no click yet. */
  let pointer = null;

  /** @param {MouseEvent} event */
  function click(event) {
    // Keys make clicks too, and a label passes its click on.
    if (!event.detail || !pointer) return;
    const byMouse = pointer === "mouse";
    pointer = null;
    // Safari counts a mouse's clicks, but not a finger's.
    if (last && (byMouse ? event.detail > 1 : repeats(event, last))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const { target } = event;
      last = target instanceof Element && target.closest("[data-repeatable]") ? undefined : event;
    }
  }
  addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
  addEventListener("click", click, true);
}
