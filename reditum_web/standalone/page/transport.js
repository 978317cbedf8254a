/** Takes the place of the server's `transport.js`: the app runs in a Web Worker, `worker.js`. */

const LANGUAGE_KEY = "reditum-language";
/** Pictures beyond this are given up, the least recently used first. */
const MOST_CACHED_BYTES = 48 * 1024 * 1024;
/** How much of the start is spent on getting the parts. */
const LOADING_SHARE = 0.6;

/** @type {{views: Record<string, any>, names: Record<string, number>, contents: string[]}} */
const first = data("first-screens");
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("starting"));
const language = [storedLanguage(), ...navigator.languages, "en"]
  .map((wish) => wish.slice(0, 2).toLowerCase())
  .find((wish) => wish in first.views);

/** @type {Map<string, {url: string | Promise<string>, size: number}>} */
const assets = new Map();
/** @type {Map<number, (answer: {result?: any, error?: string}) => void>} */
const waiting = new Map();
let lastId = 0;
let hasAskedToKeep = false;
/** @type {(view: any) => void} */
let showView = () => {};
const started = start();
started.catch(showTooOld);

/**
 * Shows the first screen at once, and then every view of the app.
 * @param {(view: any) => void} onView
 * @returns {() => void} Asks for the whole view.
 */
export function follow(onView) {
  showView = onView;
  if (document.getElementById("too-old")?.hidden) {
    const view = first.views[language ?? ""];
    Object.assign(bar, { hidden: false, ariaLabel: view.starting, value: 0.05 });
    queueMicrotask(() => onView(view));
  }
  return () => call({ kind: "view" });
}

/**
 * Resolves once a change is in the browser's storage; else rejects with a message for the user.
 * @param {string} name
 * @param {URLSearchParams} fields
 * @returns {Promise<any>}
 */
export async function post(name, fields) {
  const reply = JSON.parse(await call({ kind: "post", name, fields: JSON.stringify([...fields]) }));
  if (reply.language) storedLanguage(reply.language);
  if (name.startsWith("do/") && !hasAskedToKeep) {
    hasAskedToKeep = true;
    navigator.storage?.persist?.().catch(() => false);
  }
  return reply;
}

/**
 * @param {string} name
 * @returns {string | Promise<string>}
 */
export function assetUrl(name) {
  const asset = assets.get(name) ?? newAsset(name);
  assets.delete(name);
  assets.set(name, asset);
  return asset.url;
}

/** @param {string} name */
function newAsset(name) {
  /** @type {{url: string | Promise<string>, size: number}} */
  const asset = { url: "", size: 0 };
  asset.url = assetBlob(name).then(
    (blob) => {
      forgetOldAssets();
      asset.size = blob.size;
      asset.url = URL.createObjectURL(blob);
      return asset.url;
    },
    () => {
      assets.delete(name);
      return URL.createObjectURL(new Blob());
    },
  );
  return asset;
}

/**
 * Those of the first screen are in the document, and the app draws all others.
 * @param {string} name
 */
async function assetBlob(name) {
  const address = first.contents[first.names[name]];
  if (!address) {
    const [bytes, type] = await call({ kind: "asset", name });
    return new Blob([bytes], { type });
  }
  const { body, headers } = await fetch(address);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")), { headers }).blob();
}

function forgetOldAssets() {
  let total = 0;
  for (const [name, { url, size }] of [...assets].reverse()) {
    total += size;
    if (total <= MOST_CACHED_BYTES || !size || typeof url !== "string") continue;
    assets.delete(name);
    // A download may still be reading from it.
    setTimeout(() => URL.revokeObjectURL(url), 60000);
  }
}

/**
 * @param {{kind: string, name?: string, fields?: string}} message
 * @returns {Promise<any>}
 */
async function call(message) {
  const worker = await started;
  const id = ++lastId;
  worker.postMessage({ id, ...message });
  const { result, error } = await new Promise((answered) => waiting.set(id, answered));
  waiting.delete(id);
  if (error !== undefined) throw new Error(error);
  return result;
}

/** Resolves when the worker has its parts. It keeps what it is asked until Python runs. */
async function start() {
  // Chromium starts no module as a worker from a file, so this is a classic script.
  const worker = new Worker(URL.createObjectURL(new Blob([data("worker")])));
  worker.onerror = showTooOld;
  worker.onmessage = ({ data: message }) => {
    if (message.progress) bar.value = message.progress;
    if (message.isTooOld) showTooOld(message.isTooOld);
    if (message.view) {
      bar.hidden = true;
      showView(JSON.parse(message.view));
    }
    waiting.get(message.id)?.(message);
  };
  await new Promise((read) => document.addEventListener("DOMContentLoaded", read));
  const parts = await loadParts();
  worker.postMessage({ kind: "start", language, parts }, Object.values(parts));
  if (document.querySelector("link[rel=manifest]")) {
    navigator.serviceWorker?.register("reditum-offline.js").catch(console.warn);
  }
  return worker;
}

/** From the file itself, or from the site. */
async function loadParts() {
  /** @type {[string, [string, number]][]} */
  const listed = Object.entries(data("parts"));
  const total = listed.reduce((sum, [, [, size]]) => sum + size, 0);
  /** @type {Record<string, ArrayBuffer>} */
  const parts = {};
  const loads = listed.map(async ([name, [address]]) => {
    const counter = new TransformStream({
      transform(chunk, next) {
        bar.value += (LOADING_SHARE * chunk.length) / total;
        next.enqueue(chunk);
      },
    });
    parts[name] = await new Response(
      (await fetch(address)).body?.pipeThrough(counter),
    ).arrayBuffer();
  });
  await Promise.all(loads);
  return parts;
}

/** @param {unknown} cause */
function showTooOld(cause) {
  console.error(cause);
  bar.hidden = true;
  document.getElementById("too-old")?.removeAttribute("hidden");
}

/**
 * Reads a piece of the document's data, and frees its memory.
 * @param {string} id
 */
function data(id) {
  const element = document.getElementById(id);
  element?.remove();
  return JSON.parse(element?.textContent ?? "");
}

/**
 * The language that was chosen on this device, or an empty string.
 * @param {string} [chosen]
 */
function storedLanguage(chosen) {
  try {
    if (chosen) localStorage.setItem(LANGUAGE_KEY, chosen);
    return localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    return "";
  }
}
