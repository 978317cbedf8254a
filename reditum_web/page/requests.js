/** Follows the views, sends an entry or asks for a dialog, and shows the reply. */

import { fill, part } from "./dom.js";
import { dialog, settle, showDialog, showNotice, shown, showView } from "./screen.js";
import { assetUrl, follow, post } from "./transport.js";

/**
 * `again` asks to fetch this dialog anew: `changes` at each new view, or after so many ms.
 * `close` asks to close it when the game moves on. `waiting` marks a dialog of progress.
 * `download` names an asset that is to be saved as `name`.
 * @typedef {{state: string, dialog?: string, notice?: string, failed?: boolean,
 *   again?: "changes" | "close" | number, waiting?: boolean, language?: string,
 *   download?: string, name?: string}} Reply
 */

const VIEW_MS = 1500;
/** Shorter work shows no sign of progress. */
const QUIET_MS = 400;
/** A second tap so soon after an entry of its own is a double tap, and needs no word. */
const DOUBLE_MS = 700;

let underWay = 0;
let enteredAt = -DOUBLE_MS;
let lastQueued = Promise.resolve();
/** The open dialog's request; a reply to an earlier one is dropped. @type {URLSearchParams?} */
let asked = null;
/** @type {(() => void)?} */
let onChange = null;

const reconnect = follow((view) => {
  showView(view);
  onChange?.();
});

/**
 * Sends an entry, unless another is under way: a double tap counts once.
 * @param {string} target An action's name, and perhaps a query.
 * @param {URLSearchParams} fields
 */
export async function send(target, fields = new URLSearchParams()) {
  if (!underWay) await queue(target, fields);
}

/**
 * Whether this control has only just appeared. If so, the tap was aimed at something else.
 * @param {Element} control
 */
export function isTooLate(control) {
  if (!control.closest("[aria-disabled]")) return false;
  if (!underWay && performance.now() > enteredAt + DOUBLE_MS)
    showNotice(part("too-late").innerHTML);
  return true;
}

/**
 * Sends an entry after all that are under way.
 * @param {string} target
 * @param {URLSearchParams} fields
 */
export function queue(target, fields = new URLSearchParams()) {
  underWay += 1;
  lastQueued = lastQueued.then(() => enter(target, fields)).finally(() => underWay--);
  return lastQueued;
}

/**
 * @param {string} target
 * @param {URLSearchParams} fields
 */
async function enter(target, fields) {
  const before = shown.state;
  const reply = await request(`do/${target}`, fields);
  enteredAt = performance.now();
  if (!reply) return reconnect();
  if (reply.dialog) {
    asked = null;
    onChange = reply.again === "close" ? closeIfOutdated : null;
    showDialog(reply.dialog, reply.state);
    settle(dialog);
  } else if (!reply.failed) dialog.close();
  else if (onChange === closeIfOutdated) closeIfOutdated(reply.state);
  else dialog.dataset.state = reply.state;
  showNotice(reply.notice ?? "");
  if (reply.language) reconnect();
  // The game has moved on; a stream that does not say so is dead.
  else if (reply.state !== before) setTimeout(() => shown.state === before && reconnect(), VIEW_MS);
}

/**
 * Opens a dialog, and keeps it up to date for as long as its replies ask for that.
 * @param {string} target A dialog's name, and perhaps a query.
 * @param {URLSearchParams} fields
 */
export function ask(target, fields = new URLSearchParams()) {
  const quietUntil = performance.now() + QUIET_MS;
  /** @type {"nothing" | "progress" | "dialog"} */
  let showing = "nothing";
  asked = fields;
  onChange = null;

  async function update() {
    const isWanted = () => asked === fields && (showing === "nothing" || dialog.open);
    const reply = isWanted() && (await request(`dialog/${target}`, fields));
    if (!reply || !isWanted()) return;
    const next = reply.waiting ? "progress" : "dialog";
    if (!reply.dialog) {
      if (showing === "progress") dialog.close();
      if (reply.failed) dialog.querySelector(".answer")?.remove();
      if (showing !== "dialog") showNotice(reply.notice ?? "");
    } else if (next === showing) {
      fill(dialog, reply.dialog);
      dialog.dataset.state = reply.state;
    } else if (!reply.waiting || performance.now() > quietUntil) {
      showing = next;
      showDialog(reply.dialog, reply.state);
      showNotice("");
    }
    if (reply.again === "changes") onChange = update;
    else if (reply.again === "close") onChange = closeIfOutdated;
    else if (reply.again) setTimeout(update, reply.again);
  }

  return update();
}

function closeIfOutdated(state = shown.state) {
  if (dialog.dataset.state !== state) dialog.close();
}

/**
 * Also saves a download, and tells of a request that failed on its way.
 * @param {string} target
 * @param {URLSearchParams} fields
 * @returns {Promise<Reply | null>}
 */
async function request(target, fields) {
  if (!fields.has("state")) fields.set("state", shown.state);
  const [name, query] = target.split("?");
  // The cursor is inherited, so changing it at every tap would restyle the whole page twice.
  const slow = setTimeout(() => document.body.classList.add("waiting"), QUIET_MS);
  try {
    const reply = await post(name, new URLSearchParams([...new URLSearchParams(query), ...fields]));
    if (reply.download) {
      const href = await assetUrl(reply.download);
      Object.assign(document.createElement("a"), { href, download: reply.name }).click();
    }
    return reply;
  } catch (error) {
    const textContent = /** @type {Error} */ (error).message;
    const refusal = Object.assign(document.createElement("p"), { textContent }).outerHTML;
    const silence = part("not-sent")?.innerHTML ?? "";
    showNotice(textContent ? refusal : silence);
    return null;
  } finally {
    clearTimeout(slow);
    document.body.classList.remove("waiting");
  }
}
