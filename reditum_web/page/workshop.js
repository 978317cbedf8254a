/**
 * The Print and Make screens. `data-queue` sends an entry that is never dropped, `data-type` sends
 * a field while it is typed into, `data-file` sends a chosen file with its name, `data-for` holds
 * a field's value, and `data-country` asks for the browser's country.
 */

import { part } from "./dom.js";
import { fieldsOf } from "./main.js";
import { queue } from "./requests.js";
import { showCrop } from "./workshop-pictures.js";
import { keepTabStop } from "./workshop-plan.js";
import { newStep, within } from "./workshop-steps.js";

/** The step of each field that is being changed. @type {WeakMap<EventTarget, ReturnType<typeof newStep>>} */
const steps = new WeakMap();

document.addEventListener("click", (event) => {
  const target = within(event, "[data-queue]")?.dataset.queue;
  if (target) queue(target);
});

document.addEventListener("input", (event) => {
  const target = within(event, "[data-type]")?.dataset.type;
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!target) return;
  if (!steps.has(field)) steps.set(field, newStep(target));
  steps.get(field)?.({ name: field.name, value: field.value });
});

document.addEventListener("change", async (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const file = field.dataset.file && field.files?.[0];
  steps.delete(field);
  if (!file) return;
  await queue(field.dataset.file ?? "", await fieldsOf(Object.entries({ file, name: file.name })));
  field.value = "";
});

document.addEventListener("keydown", (event) => {
  const key = /^[a-z]$/i.test(event.key)
    ? event.key.toLowerCase()
    : event.code.slice(3).toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || within(event, "[type=text], textarea, dialog")) return;
  const button =
    (key === "z" || key === "y") && part(key === "y" || event.shiftKey ? "redo" : "undo");
  if (!button || !part("workshop").contains(button)) return;
  event.preventDefault();
  button.click();
});

// The last picture of a piece stays until the next has loaded.
document.addEventListener(
  "load",
  ({ target }) => {
    const frame = target instanceof HTMLImageElement && target.parentElement;
    if (frame && frame.id === "piece") frame.style.backgroundImage = `url("${target.src}")`;
  },
  true,
);

document.addEventListener("view", () => {
  for (const value of part("workshop").querySelectorAll("data[data-for]")) {
    const field = part("workshop").querySelector(`[name="${value.getAttribute("data-for")}"]`);
    const isInUse = field?.matches("[type=text]:focus, textarea:focus, :active, .changing *");
    if (field && !isInUse) Object.assign(field, { value: value.getAttribute("value") });
  }
  showCrop();
  keepTabStop();
  const question = part("workshop").querySelector("[data-country]");
  if (question instanceof HTMLElement) {
    const value = navigator.languages.map((tag) => new Intl.Locale(tag).region).find(Boolean);
    queue(question.dataset.country ?? "", new URLSearchParams({ value: value ?? "-" }));
    delete question.dataset.country;
  }
});
