import { replaceSharedLinks } from "../scoresheets/shared-links.js";
import { showLocalTimes } from "../tournaments/times.js";

replaceSharedLinks();
document.querySelector("#print")?.addEventListener("click", () => print());
showLocalTimes(document);
