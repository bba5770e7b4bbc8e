// The phone's screen: the whole of it on request, and awake while a match runs.

import { onChange } from "../dom.js";
import { gettext } from "../i18n.js";
import { iconButton } from "./controls.js";

/** None where the browser cannot do it, as on an iPhone. */
export function fullScreenButton() {
  if (!document.fullscreenEnabled) return null;
  let isFull = false;
  const button = iconButton("fullScreen", gettext("Full screen"), () =>
    isFull
      ? document.exitFullscreen?.()
      : document.documentElement.requestFullscreen?.({ navigationUI: "hide" }),
  );
  function show() {
    isFull = document.documentElement.matches(":fullscreen");
    button.setAttribute("aria-pressed", String(isFull));
  }
  document.addEventListener("fullscreenchange", show);
  show();
  return button;
}

/** @param {import("./session.js").Session} session */
export function keepScreenAwake(session) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser drops the lock when the page is hidden, and may refuse it to save the battery.
  const hold = onChange((/** @type {boolean} */ wanted) => {
    void lock?.then((held) => held?.release());
    lock = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : undefined;
  });

  function update() {
    const { stage, paused } = session.state;
    hold((stage === "playing" || stage === "break") && !paused && !document.hidden);
  }
  session.emitter.subscribe({ render: update });
  document.addEventListener("visibilitychange", update);
}
