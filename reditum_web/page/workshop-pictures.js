/**
 * The work on pixels, which Python cannot do in a browser: reducing and turning a photo
 * (`data-photo`), moving its crop (`data-cropper`), fitting it to its piece (`data-fit`), and
 * drawing an export's pictures (`data-export`). `data-later` names a picture that can wait.
 */

import { part } from "./dom.js";
import { base64 } from "./main.js";
import { queue } from "./requests.js";
import { assetUrl, post } from "./transport.js";
import { followDrag, newStep, within } from "./workshop-steps.js";

/** Enough for the largest piece at 300 dpi. */
const LONGEST_SIDE = 2600;
const QUALITY = 0.9;
/** @type {Record<string, [number, number]>} */
const NUDGES = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, -8], ArrowDown: [0, 8] };

/** The orders that are being worked on. @type {Set<string>} */
const fitting = new Set();
let isLoading = false;

/** @param {string} address */
async function loaded(address) {
  const image = new Image();
  image.src = address;
  await new Promise((resolve, reject) =>
    Object.assign(image, { onload: resolve, onerror: reject }),
  );
  return image;
}

/**
 * The picture as Base64, without any metadata; empty if it cannot be read or drawn.
 * @param {string | Promise<string>} address
 * @param {string} type
 * @param {(image: HTMLImageElement, sized: (width: number, height: number) => CanvasRenderingContext2D) => void} draw
 */
async function encoded(address, type, draw) {
  const canvas = document.createElement("canvas");
  try {
    draw(await loaded(await address), (width, height) => {
      canvas.width = Math.max(1, Math.round(width));
      canvas.height = Math.max(1, Math.round(height));
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.imageSmoothingQuality = "high";
      return context;
    });
    const blob = await new Promise((done) => canvas.toBlob(done, type, QUALITY));
    return blob ? await base64(blob) : "";
  } catch {
    return "";
  } finally {
    canvas.width = 0;
  }
}

/**
 * @param {HTMLElement} tools
 * @param {string} address
 * @param {boolean} isDrawing Whether it may be transparent.
 * @param {boolean} turns A quarter turn clockwise.
 */
async function sendPhoto(tools, address, isDrawing, turns) {
  const picture = await encoded(address, isDrawing ? "image/png" : "image/jpeg", (image, sized) => {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    const context = turns ? sized(height, width) : sized(width, height);
    if (turns) context.setTransform(0, 1, -1, 0, height, 0);
    context.drawImage(image, 0, 0, width, height);
  });
  await queue(tools.dataset.photo ?? "", new URLSearchParams({ picture }));
}

document.addEventListener("change", async (event) => {
  const [tools, input] = [
    within(event, "[data-photo]"),
    /** @type {HTMLInputElement} */ (event.target),
  ];
  const file = tools && input.files?.[0];
  if (!tools || !file) return;
  const address = URL.createObjectURL(file);
  await sendPhoto(tools, address, !/jpe?g|hei[cf]/.test(file.type), false);
  URL.revokeObjectURL(address);
  input.value = "";
});

document.addEventListener("click", (event) => {
  const [turn, tools] = [within(event, "[data-turn]"), within(event, "[data-photo]")];
  const address = cropper()?.image.src;
  if (turn && tools && address) sendPhoto(tools, address, turn.dataset.turn === "png", true);
});

/** @param {HTMLElement} order */
async function fit(order) {
  const { fit: target = "", source = "", crop = "", size = "", ground = "" } = order.dataset;
  if (fitting.has(target)) return;
  fitting.add(target);
  const [x, y, zoom] = crop.split(" ").map(Number);
  const [width, height] = size.split(" ").map(Number);
  const picture = await encoded(assetUrl(source), "image/jpeg", (image, sized) => {
    const { naturalWidth: across, naturalHeight: down } = image;
    const share = Math.min(across / width, down / height) / zoom;
    const context = sized(width * Math.min(1, share), height * Math.min(1, share));
    const { width: right, height: bottom } = context.canvas;
    context.fillStyle = ground;
    context.fillRect(0, 0, right, bottom);
    const [left, top] = [(across - width * share) * x, (down - height * share) * y];
    context.drawImage(image, left, top, width * share, height * share, 0, 0, right, bottom);
  });
  // Nobody asked for this, so it must neither close a dialog nor hold up a tap.
  const [name, query] = target.split("?");
  await post(`do/${name}`, new URLSearchParams(`${query}&picture=${picture}`)).catch(() => null);
  fitting.delete(target);
}

/** @param {HTMLElement} order */
async function drawExport(order) {
  const [target, fields] = [order.dataset.export ?? "", new URLSearchParams()];
  delete order.dataset.export;
  for (const [number, one] of [...order.querySelectorAll("div")].entries()) {
    const [width, height] = (one.dataset.size ?? "").split(" ").map(Number);
    const picture = await encoded(assetUrl(one.dataset.source ?? ""), "image/png", (image, sized) =>
      sized(width, height).drawImage(image, 0, 0, width, height),
    );
    if (!order.isConnected) return;
    fields.set(`png-${number}`, picture);
    order.querySelector("progress")?.setAttribute("value", String(number + 1));
  }
  await queue(target, fields);
}

function cropper() {
  const frame = /** @type {HTMLElement?} */ (document.querySelector("[data-cropper]"));
  const image = frame?.querySelector("img");
  if (!frame || !image) return null;
  const [zoom, x, y] = frame.querySelectorAll("input");
  return { target: frame.dataset.cropper ?? "", image, zoom, x, y };
}

/** Shows the crop that the cropper's fields hold. */
export function showCrop() {
  const found = cropper();
  if (!found) return;
  const { image, zoom, x, y } = found;
  const place = `${100 * Number(x.value)}% ${100 * Number(y.value)}%`;
  Object.assign(image.style, { objectPosition: place, transformOrigin: place, scale: zoom.value });
  image.style.aspectRatio = image.dataset.shape ?? "";
}

/**
 * Moves the picture by so many CSS pixels.
 * @param {number} across
 * @param {number} down
 */
function moveCrop(across, down) {
  const found = cropper();
  if (!found) return;
  const { image, zoom, x, y } = found;
  const { naturalWidth, naturalHeight, clientWidth, clientHeight } = image;
  const scale =
    Math.max(clientWidth / naturalWidth, clientHeight / naturalHeight) * Number(zoom.value);
  /** @type {(field: HTMLInputElement, way: number, hidden: number) => void} */
  const shift = (field, way, hidden) => {
    if (hidden > 1)
      field.value = String(Math.min(1, Math.max(0, Number(field.value) - way / hidden)));
  };
  shift(x, across, naturalWidth * scale - clientWidth);
  shift(y, down, naturalHeight * scale - clientHeight);
  showCrop();
}

function sendCrop() {
  const found = cropper();
  if (found) newStep(found.target)({ x: found.x.value, y: found.y.value, zoom: found.zoom.value });
}

document.addEventListener("pointerdown", (down) => {
  const frame = within(down, "[data-cropper] .window");
  if (!frame || !down.isPrimary) return;
  let last = down;
  frame.focus();
  /** @param {PointerEvent} event */
  const move = (event) => {
    moveCrop(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  };
  frame.parentElement?.classList.add("changing");
  followDrag(frame, down, move, () => {
    frame.parentElement?.classList.remove("changing");
    sendCrop();
  });
});

document.addEventListener("keydown", (event) => {
  if (!within(event, "[data-cropper] .window") || !(event.key in NUDGES)) return;
  event.preventDefault();
  moveCrop(...NUDGES[event.key]);
  sendCrop();
});

document.addEventListener("input", (event) => within(event, "[data-cropper]") && showCrop());
document.addEventListener("change", (event) => within(event, "[data-cropper]") && sendCrop());

/** One at a time, so that a tap never waits for more than one of them to be drawn. */
async function loadLater() {
  const image =
    part("dialog").querySelector("[data-later]") ?? document.querySelector("[data-later]");
  if (isLoading || !(image instanceof HTMLImageElement)) return;
  isLoading = true;
  const name = image.dataset.later ?? "";
  delete image.dataset.later;
  try {
    image.src = (await loaded(await assetUrl(name))).src;
  } catch {
    // Its place stays empty.
  }
  isLoading = false;
  loadLater();
}

function takeOrders() {
  loadLater();
  for (const order of document.querySelectorAll("[data-fit], [data-export]")) {
    if (order instanceof HTMLElement) (order.dataset.fit ? fit : drawExport)(order);
  }
}

document.addEventListener("view", takeOrders);
new MutationObserver(takeOrders).observe(part("dialog"), { childList: true });
