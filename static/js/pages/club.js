import { replaceSharedLinks } from "../scoresheets/shared-links.js";

replaceSharedLinks();
document.querySelector("#print")?.addEventListener("click", () => print());
// The site's time zone need not be the member's.
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
}
