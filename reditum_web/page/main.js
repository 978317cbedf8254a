/**
 * Turns taps and keys into requests. The app's HTML says what each control does:
 * `data-do` sends an entry, `data-open` asks for a dialog, `data-close` closes it,
 * `data-change` sends a form whenever it changes, `data-submit` submits it then, and
 * `data-point` lets the next tap on the board complete its form.
 */

import { part } from "./dom.js";
import { ask, isTooLate, queue, send } from "./requests.js";
import { dialog, showNotice, shown } from "./screen.js";

/** How far a finger may miss a legal place, in CSS pixels. */
const SNAP = 20;
/** A file is cut off after this, so that the app can say that it is too large. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;

/** @type {{target: string, fields: URLSearchParams, state: string}?} */
let pointing = null;
/** @type {Promise<WakeLockSentinel | null>?} */
let wakeLock = null;

/** @param {typeof pointing} form */
function point(form) {
  pointing = form;
  document.body.classList.toggle("pointing", form !== null);
}

/**
 * @param {HTMLElement} control
 * @param {URLSearchParams} fields
 */
function use(control, fields) {
  const wants = control.dataset;
  point(null);
  if (wants.open) return ask(wants.open, fields);
  if (dialog.contains(control)) fields.set("state", dialog.dataset.state ?? "");
  if (wants.do && !isTooLate(control)) send(wants.do, fields);
  else if (wants.point) {
    const figure = dialog.querySelector("label:has(:checked)");
    part("pointed").replaceChildren(...(figure?.querySelectorAll(":scope > :not(input)") ?? []));
    point({ target: wants.point, fields, state: shown.state });
    dialog.close();
    part("pointed").parentElement?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * A chosen file is sent as Base64, since only the app can tell its encoding.
 * @param {Iterable<[string, FormDataEntryValue]>} values
 */
export async function fieldsOf(values) {
  const fields = new URLSearchParams();
  for (const [name, value] of values) {
    if (typeof value === "string") fields.append(name, value);
    else if (value.size) fields.append(name, await base64(value.slice(0, MOST_BYTES)));
  }
  return fields;
}

/**
 * In the alphabet that needs no escaping in a query.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export async function base64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((done) => reader.addEventListener("loadend", done));
  const text = String(reader.result).replace(/^.*,/, "");
  return text.replace(/\+/g, "-").replace(/\//g, "_");
}

/**
 * The shortcut that a key stands for, whatever Caps Lock and the keyboard's alphabet say.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key, code }) {
  if (/^[a-z\d?]$/i.test(key)) return key.toLowerCase();
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
}

/** The screen stays on during a game. Browsers give the lock up whenever the tab is hidden. */
async function keepAwake() {
  const held = await wakeLock;
  if (document.body.dataset.screen !== "play") await held?.release();
  else if (!held || held.released) wakeLock = navigator.wakeLock?.request().catch(() => null);
}

document.addEventListener("view", () => {
  if (pointing?.state !== shown.state) point(null);
  keepAwake();
});

document.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const button = target.closest("button");
  if (button?.hasAttribute("data-close")) {
    point(null);
    dialog.close();
  } else if (button?.type === "button") use(button, new URLSearchParams());
  else if (!part("board").contains(target)) showNotice("");
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  use(event.submitter ?? form.querySelector("button") ?? form, await fieldsOf(new FormData(form)));
});

document.addEventListener("change", async (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.closest("[data-submit]")) return control.form?.requestSubmit();
  const target = control.closest("[data-change]")?.getAttribute("data-change");
  if (!target) return;
  /** @type {[string, FormDataEntryValue]} */
  const own = [control.name, control.files?.[0] ?? control.value];
  queue(target, await fieldsOf(control.form ? new FormData(control.form) : [own]));
});

document.addEventListener("keydown", (event) => {
  if (dialog.open || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/** @type {Element} */ (event.target).matches("input, textarea, select")) return;
  const selector = `main:not([hidden]) button[aria-keyshortcuts="${shortcutOf(event)}"]`;
  /** @type {HTMLElement?} */ (document.querySelector(selector))?.click();
});

part("board").addEventListener("click", (event) => {
  const board = part("board");
  if (isTooLate(board)) return;
  const box = board.getBoundingClientRect();
  const { target, fields } = pointing ?? { target: "tap", fields: new URLSearchParams() };
  fields.set("x", String((event.clientX - box.left) / box.width));
  fields.set("y", String((event.clientY - box.top) / box.height));
  fields.set("snap", String(SNAP / box.width));
  point(null);
  send(target, fields);
});
