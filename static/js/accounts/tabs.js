// Keeps a browser's tabs agreeing on who is signed in, the language and the theme.
// Each page that the server has just drawn tells the others what it was drawn for.

const KEY = "okey.visitor";
const LOOKS = ["theme", "size", "colour"];
const root = document.documentElement;
const visitor = document.querySelector("[data-visitor]")?.getAttribute("data-visitor");
const drawnFor = { visitor, lang: root.lang, looks: { ...root.dataset } };

/** A reload must not take away what somebody is writing. */
function hasUnsentText() {
  return [...document.querySelectorAll("input, textarea")].some(
    (field) =>
      (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) &&
      typedIn.has(field) &&
      field.value,
  );
}

/** @type {WeakSet<EventTarget>} */
const typedIn = new WeakSet();
addEventListener("input", (event) => {
  if (event instanceof InputEvent && event.target) typedIn.add(event.target);
});

function catchUp() {
  const latest = JSON.parse(localStorage.getItem(KEY) ?? "null");
  if (!latest) return;
  for (const name of LOOKS) {
    if (latest.looks[name]) root.dataset[name] = latest.looks[name];
    else delete root.dataset[name];
  }
  const isOutdated = latest.visitor !== drawnFor.visitor || latest.lang !== drawnFor.lang;
  if (!isOutdated || document.hidden || hasUnsentText()) return;
  // Not reload(), which would send a form again. With its fragment the address would not load.
  location.replace(location.pathname + location.search);
}

const [arrival] = performance.getEntriesByType("navigation");
if (arrival instanceof PerformanceNavigationTiming && arrival.type === "back_forward") catchUp();
else localStorage.setItem(KEY, JSON.stringify(drawnFor));

addEventListener("storage", ({ key }) => key === KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
document.addEventListener("visibilitychange", catchUp);
