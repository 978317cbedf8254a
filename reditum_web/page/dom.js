/** Finds the page's parts, and fills them with the HTML that the app has written. */

import { assetUrl } from "./transport.js";

/** @type {WeakMap<Element, string>} */
const filledWith = new WeakMap();
/** @type {WeakMap<Element, string>} */
const linkedTo = new WeakMap();

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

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
  element.replaceChildren(parsed(html));
  if (!hadFocus) return;
  /** @type {HTMLElement[]} */
  const stops = [...element.querySelectorAll("button"), ...element.querySelectorAll("h2")];
  const named = /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll("[id], [name]"));
  const same = [...named, ...stops].find((stop) => identity(stop) === identity(focused));
  (same ?? stops[0])?.focus({ preventScroll: true });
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
  if (linkedTo.get(element) === name) return;
  linkedTo.set(element, name);
  const url = assetUrl(name);
  if (typeof url === "string") return element.setAttribute(attribute, url);
  element.removeAttribute(attribute);
  url.then((found) => linkedTo.get(element) === name && element.setAttribute(attribute, found));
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
