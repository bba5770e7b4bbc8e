import { el } from "../dom.js";
import { gettext } from "../i18n.js";

/**
 * A link to hand to others, with buttons to copy it and to open the device's share sheet.
 * @param {string} url
 * @param {string} label
 */
export function shareField(url, label) {
  /** @type {HTMLInputElement} */
  const field = el("input", {
    type: "url",
    readonly: true,
    value: url,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  const button = el("button", { onclick: copy, "aria-live": "polite" }, gettext("Copy"));
  async function copy() {
    field.select();
    // Pages served over plain http have no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    ) ?? false);
    if (copied || document.execCommand("copy")) button.textContent = gettext("Copied");
  }
  // Closing the sheet rejects.
  const share = () => navigator.share?.({ url }).catch(() => {});
  const shareButton =
    "share" in navigator && el("button", { class: "primary", onclick: share }, gettext("Share"));
  return el("div", { class: "share" }, field, button, shareButton);
}
