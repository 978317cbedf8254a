/** Sends a change that is still going on, such as a stroke or a word, as often as the app can take it. */

import { queue } from "./requests.js";

/**
 * All that one step sends is undone together, and each sending stands for the whole step so far.
 * @param {string} target
 * @returns {(values: Record<string, string>) => void}
 */
export function newStep(target) {
  const step = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  /** The first may be under way; a second still waits, and so can be changed. @type {URLSearchParams[]} */
  const queued = [];
  return async (values) => {
    const fields = queued[1] ?? new URLSearchParams({ step });
    for (const [name, value] of Object.entries(values)) fields.set(name, value);
    if (queued.includes(fields)) return;
    queued.push(fields);
    await queue(target, fields);
    queued.shift();
  };
}

/**
 * The nearest element round an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement?}
 */
export function within(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Calls `move` until the pointer that went down is lifted.
 * @param {HTMLElement} holder An element that outlives the drag.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} move
 * @param {() => void} [end]
 */
export function followDrag(holder, down, move, end) {
  const drag = new AbortController();
  holder.setPointerCapture(down.pointerId);
  holder.addEventListener(
    "pointermove",
    (event) => event.pointerId === down.pointerId && move(event),
    drag,
  );
  holder.addEventListener("lostpointercapture", () => drag.abort(), drag);
  if (end) drag.signal.addEventListener("abort", end);
}
