/** Sends a backup whole, since it may be larger than any other file that the page takes. */

import { base64 } from "./main.js";
import { queue } from "./requests.js";

/** A file is cut off after this, so that the app can say that it is too large. */
const MOST_BYTES = 200 * 1024 * 1024 + 1;

document.addEventListener("change", async (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.hasAttribute("data-restore") && input.files?.[0];
  if (!file) return;
  const fields = { name: file.name, file: await base64(file.slice(0, MOST_BYTES)) };
  await queue("restore", new URLSearchParams(fields));
  input.value = "";
});
