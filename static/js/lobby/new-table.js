// Asks for a new table on behalf of a form, and goes to sit at it.

import { el, fill, find } from "../dom.js";
import { gettext } from "../i18n.js";
import { properties } from "../net/terms.js";
import { Refusal } from "../net/socket.js";

/** @typedef {import("../net/socket.js").GameSocket} GameSocket */

/**
 * A click may come before the page's first connection; later, being offline is an error to show.
 * @param {GameSocket} socket
 * @returns {Promise<void>}
 */
export function firstConnection(socket) {
  return new Promise((resolve) => {
    if (socket.status !== "connecting") return resolve();
    const stop = socket.on("status", () => {
      stop();
      resolve();
    });
  });
}

/** That page also lets a guest in, and leads back to the form. @param {HTMLElement} alert */
function offerSignIn(alert) {
  const next = encodeURIComponent(`${location.pathname}${location.search}#create`);
  const link = el(
    "a",
    { href: `/accounts/login/?next=${next}` },
    gettext("Sign in or play as a guest"),
  );
  fill(alert, gettext("You are signed out."), " ", link);
  alert.hidden = false;
}

/**
 * A refusal is shown in the form's alert, and the form keeps what was typed.
 * @param {HTMLFormElement} form
 * @param {GameSocket} socket
 * @param {Record<string, import("../net/bert.js").Term>} options
 * @param {"create_game" | "find_game"} [request]
 */
export async function sitAtNewTable(form, socket, options, request = "create_game") {
  if (form.hasAttribute("aria-busy")) return;
  const alert = find("[role=alert]", HTMLElement, form);
  const done = () => form.removeAttribute("aria-busy");
  form.setAttribute("aria-busy", "true");
  alert.hidden = true;
  try {
    await firstConnection(socket);
    if (socket.status === "signed_out") {
      done();
      return offerSignIn(alert);
    }
    const [id] = await socket.request(request, [properties(options)], "game_created");
    // The form stays busy, so that a second click makes no second table, until Back returns here.
    window.addEventListener("pageshow", done, { once: true });
    location.assign(`/t/${id}/?sit`);
  } catch (error) {
    done();
    if (!(error instanceof Refusal)) throw error;
    alert.textContent = error.message;
    alert.hidden = false;
  }
}
