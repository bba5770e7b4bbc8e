// The editor's requests. The server is the only judge of a flow.

import { find } from "../dom.js";
import { gettext } from "../i18n.js";

/** @import { Problem } from "../houserules/schema.js" */

/** Signing in in another tab changes the cookie, and the page's own token with it. */
const csrfToken = () =>
  /(?:^|; )csrftoken=([^;]+)/.exec(document.cookie)?.[1] ??
  find("[name=csrfmiddlewaretoken]", HTMLInputElement).value;

/**
 * @param {string} url
 * @param {object} set
 * @returns {Promise<{problems: Problem[], [field: string]: any}>} never rejects
 */
export async function post(url, set) {
  try {
    const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(set) });
    if (response.status === 401) {
      const text = gettext("You are signed out. Sign in in another tab, and then try again here.");
      return { problems: [{ rule: null, action: null, param: null, text }] };
    }
    return { problems: [], ...(await response.json()) };
  } catch {
    const text = gettext("The server did not answer. Your rules are still here: try again.");
    return { problems: [{ rule: null, action: null, param: null, text }] };
  }
}
