/** Stands the figures on the board, and lets them glide along their ways. */

/**
 * Lengths are percentages of the board. `way` holds the points passed before the last.
 * @typedef {{id: string, x: number, y: number, width: number, image?: string,
 *   way?: number[][]}} Figure
 */

const STEP_MS = 240;

/**
 * @param {HTMLElement} layer
 * @param {Figure[]} figures From the back to the front.
 * @param {(image: Element, attribute: string, name: string) => void} [link] Loads a picture.
 */
export function placeFigures(layer, figures, link) {
  const images = new Map([...layer.querySelectorAll("img")].map((image) => [image.id, image]));
  for (const [id, image] of images) image.hidden = !figures.some((figure) => figure.id === id);
  figures.forEach((figure, depth) => {
    const image = images.get(figure.id) ?? layer.appendChild(newImage(figure.id));
    if (figure.image) link?.(image, "src", figure.image);
    const from = { left: image.style.left, top: image.style.top };
    Object.assign(image.style, at([figure.x, figure.y]), { width: `${figure.width}%` });
    image.style.zIndex = String(depth + 1);
    const to = { left: image.style.left, top: image.style.top };
    if (from.left && (from.left !== to.left || from.top !== to.top)) {
      glide(image, [from, ...(figure.way ?? []).map(at), to]);
    }
  });
}

/** @param {string} id */
function newImage(id) {
  return Object.assign(new Image(), { id, alt: "", draggable: false });
}

/** @param {number[]} point */
function at([x, y]) {
  return { left: `${x}%`, top: `${y}%` };
}

/**
 * @param {HTMLElement} image
 * @param {Keyframe[]} points
 */
function glide(image, points) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  image.animate(points, { duration: STEP_MS * Math.min(points.length, 5), easing: "ease-in-out" });
}
