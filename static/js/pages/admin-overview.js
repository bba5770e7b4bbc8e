// Keeps the figures on the admin's front page current.

import { find } from "../dom.js";

const REFRESH_MS = 3000;

const live = find("#live", HTMLElement);
const stale = find("#live-stale", HTMLElement);
let shown = "";

async function refresh() {
  // A redirect leads to the sign-in page, which does not belong in here.
  const response = await fetch(live.dataset.url ?? "", { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const page = await response.text();
  if (page === shown) return; // keeps the focus and the selection
  shown = page;
  live.replaceChildren(...new DOMParser().parseFromString(page, "text/html").body.children);
}

for (;;) {
  if (!document.hidden) {
    stale.hidden = await refresh().then(
      () => true,
      () => false,
    );
  }
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
}
