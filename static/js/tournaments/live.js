// Keeps the part of a page that changes up to date. The server draws it.

import { find } from "../dom.js";
import { showLocalTimes } from "./times.js";

const ASK_EVERY_MS = 3000;
const PATIENCE_MS = 10_000;

/** @param {HTMLElement} area */
async function refresh(area) {
  const url = new URL(area.dataset.url ?? "", location.href);
  url.searchParams.set("version", find("[data-version]", HTMLElement, area).dataset.version ?? "");
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(url, { signal: patience.signal });
  if (!response.ok) throw new Error(response.statusText);
  if (response.status === 204) return;
  const drawn = await response.text();
  const unfolded = [...area.querySelectorAll("details[open]")].map(({ id }) => id);
  area.replaceChildren(...new DOMParser().parseFromString(drawn, "text/html").body.children);
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  showLocalTimes(area);
}

/** @param {HTMLElement} area @param {HTMLElement} warning */
export function keepLive(area, warning) {
  async function ask() {
    if (!document.hidden) {
      warning.hidden = await refresh(area).then(
        () => true,
        () => false,
      );
    }
    setTimeout(ask, ASK_EVERY_MS);
  }
  void ask();
}
