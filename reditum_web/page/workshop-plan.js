/**
 * Turns taps, drags and keys on a `data-draw` area into strokes over its `data-spot` buttons.
 * A stroke names both the cells and the walls on its way; what it does is for the app to say.
 */

import { followDrag, newStep, within } from "./workshop-steps.js";

/** How near a drag must pass a spot's middle, in half cells. */
const REACH = 0.72;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The spot that the Tab key leads to. */
let current = "";

/** @param {Element} area */
function spotsOf(area) {
  return [...area.querySelectorAll("[data-spot]")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { id: element.id, x: x + width / 2, y: y + height / 2, width };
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

// Spots are counted off the grid and not read from the buttons, which may still be the last tool's.
document.addEventListener("pointerdown", (down) => {
  const area = within(down, "[data-draw]");
  const toPlan = area?.querySelector("[data-spot]")?.closest("svg")?.getScreenCTM()?.inverse();
  if (!area || !toPlan || !down.isPrimary || down.button) return;
  const send = newStep(area.dataset.draw ?? "");
  const stroke = new Set();
  /** @param {PointerEvent} event */
  const placeOf = (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPlan);
    return [x, y].map((part) => part / Number(area.dataset.unit));
  };
  /** @param {number[]} spot */
  const add = (spot) => Math.min(...spot) >= 0 && stroke.add(spot.join());

  let last = placeOf(down);
  const [column, row] = last.map((part) => 2 * Math.floor(part / 2) + 1);
  const [across, along] = [last[0] - column, last[1] - row];
  const isAside = Math.abs(across) > Math.abs(along);
  add([column, row]);
  add(isAside ? [column + Math.sign(across), row] : [column, row + Math.sign(along)]);
  const button = within(down, "[data-spot]");
  if (button) stroke.add(nameOf(button));
  send({ spots: [...stroke].join(" ") });

  followDrag(area, down, (event) => {
    const [next, before] = [placeOf(event), stroke.size];
    // A quick finger skips spots between two events, so follow the line between them.
    const count = Math.ceil(8 * Math.hypot(next[0] - last[0], next[1] - last[1]));
    for (let done = 1; done <= count; done++) {
      const [x, y] = last.map((part, axis) => part + ((next[axis] - part) * done) / count);
      for (const spotX of [Math.floor(x), Math.ceil(x)])
        for (const spotY of [Math.floor(y), Math.ceil(y)])
          if (Math.hypot(spotX - x, spotY - y) < REACH) add([spotX, spotY]);
    }
    last = next;
    if (stroke.size > before) send({ spots: [...stroke].join(" ") });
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
