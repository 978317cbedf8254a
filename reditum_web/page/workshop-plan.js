/**
 * Turns taps, drags and keys on a `data-draw` area into strokes over its `data-spot` buttons.
 * What a stroke does is for the app to say.
 */

import { followDrag, newStep, within } from "./workshop-steps.js";

/** How near a drag must pass a spot's middle, as a share of its width. */
const REACH = 0.36;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The spot that the Tab key leads to. */
let current = "";

/** @param {Element} area */
function spotsOf(area) {
  return [...area.querySelectorAll("[data-spot]")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { id: element.id, name: nameOf(element), x: x + width / 2, y: y + height / 2, width };
  });
}

/** @param {Element} spot */
function nameOf(spot) {
  return spot.getAttribute("data-spot") ?? "";
}

/** @param {Element} spot */
function tap(spot) {
  const target = spot.closest("[data-draw]")?.getAttribute("data-draw") ?? "";
  newStep(target)({ spots: nameOf(spot) });
}

document.addEventListener("pointerdown", (down) => {
  const area = within(down, "[data-draw]");
  if (!area || !down.isPrimary || down.button) return;
  const send = newStep(area.dataset.draw ?? "");
  const first = within(down, "[data-spot]");
  const stroke = first ? [nameOf(first)] : [];
  if (first) send({ spots: stroke[0] });
  const spots = spotsOf(area);
  let last = down;
  followDrag(area, down, (event) => {
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const before = stroke.length;
    // A quick finger skips spots between two events, so follow the line between them.
    for (let done = 0, count = Math.ceil(Math.hypot(dx, dy) / 3); done < count; done++) {
      const x = event.clientX - (dx * (count - done - 1)) / count;
      const y = event.clientY - (dy * (count - done - 1)) / count;
      const near = spots.find((spot) => Math.hypot(spot.x - x, spot.y - y) < REACH * spot.width);
      if (near && !stroke.includes(near.name)) stroke.push(near.name);
    }
    last = event;
    if (stroke.length > before) send({ spots: stroke.join(" ") });
  });
});

// A screen reader clicks without a pointer.
document.addEventListener("click", (event) => {
  const spot = within(event, "[data-spot]");
  if (spot && !event.detail) tap(spot);
});

document.addEventListener("keydown", (event) => {
  const [spot, area] = [within(event, "[data-spot]"), within(event, "[data-draw]")];
  if (!spot || !area) return;
  if (event.key in ARROWS) neighbour(area, spot, ARROWS[event.key])?.focus();
  else if (event.key === "Enter" || event.key === " ") tap(spot);
  else return;
  event.preventDefault();
});

/**
 * The nearest spot that way. Of two that are as near, left and up take the earlier one.
 * @param {Element} area
 * @param {Element} from
 * @param {[number, number]} way
 */
function neighbour(area, from, [across, down]) {
  const spots = across + down > 0 ? spotsOf(area).reverse() : spotsOf(area);
  const start = spots.find((spot) => spot.id === from.id) ?? spots[0];
  const costs = spots.map(({ x, y }) => {
    const [dx, dy] = [x - start.x, y - start.y].map((way) => Math.round((2 * way) / start.width));
    const ahead = dx * across + dy * down;
    // Left and right stay in their row, up and down go through every row.
    return ahead > 0 ? ahead + Math.abs(dx * down) * 0.9 + Math.abs(dy * across) * 1.1 : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? document.getElementById(spots[costs.indexOf(least)].id) : null;
}

/** The plan is one stop for the Tab key, however many spots it has. */
export function keepTabStop() {
  document.querySelector("[data-spot][tabindex='0']")?.setAttribute("tabindex", "-1");
  const stop = document.getElementById(current) ?? document.querySelector("[data-spot]");
  stop?.setAttribute("tabindex", "0");
}

document.addEventListener("focusin", (event) => {
  current = within(event, "[data-spot]")?.id ?? current;
  keepTabStop();
});
