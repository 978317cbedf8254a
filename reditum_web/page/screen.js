/** Shows a view, a dialog or a notice. */

import { fill, link, part, refill } from "./dom.js";
import { placeFigures } from "./figures.js";

/**
 * `parts` holds HTML by the id of its element. `state` names the moment of the game.
 * @typedef {{state: string, screen: string, language: string, title: string,
 *   parts: Record<string, string>, shape: number, figures: import("./figures.js").Figure[]}} View
 */

/** A tap so soon after a change was aimed at what stood there before. */
const SETTLE_MS = 300;
const NOTICE_MS = 12000;

export const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
export const shown = { state: "", prompt: "" };

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {View} view */
export function showView(view) {
  // Chromium restyles the whole page when the language is set, even to the same one.
  const root = document.documentElement;
  if (root.lang !== view.language) root.lang = view.language;
  if (document.title !== view.title) document.title = view.title;
  link(part("icon"), "href", "icon.svg");
  for (const [id, html] of Object.entries(view.parts)) fill(part(id), html);
  part("home").hidden = view.screen !== "home";
  part("game").hidden = view.screen !== "play";
  part("workshop").hidden = view.screen === "home" || view.screen === "play";
  if (view.screen !== document.body.dataset.screen) scrollTo(0, 0);
  document.body.dataset.screen = view.screen;
  part("game").style.setProperty("--shape", String(view.shape));
  placeFigures(part("figures"), view.figures, link);
  const isNew = view.state !== shown.state || view.parts.prompt !== shown.prompt;
  if (shown.prompt && isNew) settle(part("game"));
  const answer = part("prompt").querySelector("[data-do]");
  if (isNew && answer) {
    part("panel").scrollTop = 0;
    answer.scrollIntoView({ block: "nearest" });
  }
  document.body.dataset.state = view.state;
  Object.assign(shown, { state: view.state, prompt: view.parts.prompt });
  document.dispatchEvent(new CustomEvent("view", { detail: view }));
}

/**
 * Lets no entry be made in this part for a moment.
 * @param {HTMLElement} element
 */
export function settle(element) {
  element.setAttribute("aria-disabled", "true");
  later(element, SETTLE_MS, () => element.removeAttribute("aria-disabled"));
}

/**
 * In place of whatever was to be done to this element.
 * @param {Element} element
 * @param {number} ms
 * @param {() => void} deed
 */
function later(element, ms, deed) {
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(deed, ms));
}

/**
 * @param {string} html
 * @param {string} state The moment that its buttons are meant for.
 */
export function showDialog(html, state) {
  refill(dialog, html);
  dialog.dataset.state = state;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  /** @type {HTMLElement | null} */
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2");
  first?.focus();
  const ms = Number(dialog.querySelector("[data-secret-for]")?.getAttribute("data-secret-for"));
  if (ms) later(document.documentElement, ms, closeSecret);
}

/** @param {string} html Empty to clear it. */
export function showNotice(html) {
  const inDialog = dialog.open && dialog.querySelector(".notice");
  refill(part("notice"), inDialog ? "" : html);
  if (inDialog) inDialog.innerHTML = html;
  later(part("notice"), NOTICE_MS, () => refill(part("notice"), ""));
}

/** A hand that was peeked at is not left open for the next player to see. */
function closeSecret() {
  if (dialog.querySelector("[data-secret-for]")) dialog.close();
}

document.addEventListener("visibilitychange", closeSecret);
// A closed dialog may have shown a hand.
dialog.addEventListener("close", () => dialog.open || refill(dialog, ""));
