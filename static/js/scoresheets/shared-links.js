import { gettext } from "../i18n.js";
import { shareField } from "../play/share-field.js";

/** Gives each link of templates/scoresheets/link.html a button that copies it. */
export function replaceSharedLinks() {
  for (const link of document.querySelectorAll("[data-share]")) {
    link.replaceWith(shareField(link.getAttribute("href") ?? "", gettext("Link")));
  }
}
