/** Finds the page's parts, and fills them with the HTML that the app has written. */

import { assetUrl } from "./transport.js";

/** @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();
/** The game's pictures; a browser drops one that no element shows. @type {Map<string, Element>} */
const held = new Map();

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

document.addEventListener(
  "load",
  ({ target }) => {
    if (target instanceof HTMLImageElement && part("game").contains(target))
      held.set(target.src, target);
  },
  true,
);

/**
 * Replaces the content only if it differs, and keeps the keyboard's focus in this part.
 * @param {HTMLElement} element
 * @param {string} html Escaped by the app.
 */
export function fill(element, html) {
  if (filledWith.get(element) === html) return;
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const hadFocus = element.contains(focused);
  filledWith.set(element, html);
  if (element.hasAttribute("data-patched")) patch(element, parsed(html));
  else element.replaceChildren(parsed(html));
  if (!hadFocus) return;
  /** @type {HTMLElement[]} */
  const stops = [...element.querySelectorAll("button"), ...element.querySelectorAll("h2")];
  const named = /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[id], [name]"));
  const same = [...named, ...stops].find((stop) => identity(stop) === identity(focused));
  (same ?? stops[0])?.focus({ preventScroll: true });
}

/**
 * Gives `old` the children of `next`, but keeps those that are the same, since styling and
 * painting them anew is most of the time from a tap to the screen.
 * @param {Node} old
 * @param {Node} next
 */
function patch(old, next) {
  let here = old.firstChild;
  const wanted = [...next.childNodes];
  for (const [index, node] of wanted.entries()) {
    const isWantedLater = wanted.slice(index + 1).some((later) => later.isEqualNode(here));
    if (!here || (isWantedLater && !node.isEqualNode(here))) old.insertBefore(node, here);
    else {
      const current = here;
      here = here.nextSibling;
      if (current.isEqualNode(node)) continue;
      if (node.hasChildNodes() && current.cloneNode().isEqualNode(node.cloneNode()))
        patch(current, node);
      else current.replaceWith(node);
    }
  }
  while (here?.nextSibling) here.nextSibling.remove();
  here?.remove();
}

/**
 * Like `fill`, but also discards what was typed into the same content before.
 * @param {HTMLElement} element
 * @param {string} html
 */
export function refill(element, html) {
  filledWith.delete(element);
  fill(element, html);
}

/**
 * Points an element's `src` or `href` at an asset.
 * @param {Element} element
 * @param {string} attribute
 * @param {string} name
 */
export function link(element, attribute, name) {
  const isLinked = () => element.getAttribute("data-asset") === name;
  if (isLinked()) return;
  element.setAttribute("data-asset", name);
  const url = assetUrl(name);
  if (typeof url === "string") return element.setAttribute(attribute, url);
  element.removeAttribute(attribute);
  url.then((found) => isLinked() && element.setAttribute(attribute, found));
}

/**
 * A template loads nothing, so each asset's name can first be turned into its address.
 * @param {string} html
 */
function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("[src], [href]")) {
    const attribute = element.hasAttribute("src") ? "src" : "href";
    const name = element.getAttribute(attribute) ?? "";
    if (!/^(#|\w+:)/.test(name)) link(element, attribute, name);
  }
  return template.content;
}

/**
 * What tells a control from the others, before and after it is drawn anew.
 * @param {Element} control
 */
function identity(control) {
  const name = control.getAttribute("name");
  const value = control.matches("[type=radio], [type=checkbox]") && control.getAttribute("value");
  return control.id || (name ? `${name}=${value}` : control.textContent);
}
