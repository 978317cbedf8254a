/**
 * Keeps the app's store in IndexedDB: each item's bytes under its name, and under the empty name
 * an index of when each was saved. Python cannot wait for the database, so it works on a copy,
 * within a transaction that first brings the copy up to date. No other tab can write meanwhile.
 * @typedef {Map<string, {saved: number, stamp: number}>} Index
 * @typedef {(method: string, ...values: any[]) => any} Python Calls a method of `Runner`.
 */

const INDEX = "";
/** With less room than this, the next photo may not fit. */
const LEAST_FREE_BYTES = 5 * 1024 * 1024;

/** What the copy holds. @type {Index} */
let copied = new Map();
/** @type {IDBDatabase?} */
let database = null;
let isRefused = false;

/**
 * Fills the copy, and warns if the browser keeps nothing or has little room.
 * @param {Python} python
 */
export async function openStorage(python) {
  try {
    await bringUpToDate(python, await openItems());
    const { quota = Infinity, usage = 0 } =
      (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
    if (quota - usage < LEAST_FREE_BYTES) python("warn", "full");
  } catch {
    isRefused = true;
    python("warn", "refused");
  }
}

/**
 * Runs `change` and saves what it did. If that fails, the change is taken back.
 * @param {Python} python
 * @param {() => void} change It must not throw.
 * @returns {Promise<boolean>} Whether the change stands.
 */
export async function transact(python, change) {
  /** @type {IDBObjectStore | undefined} */
  let items;
  try {
    items = isRefused ? undefined : await openItems();
    if (items && (await bringUpToDate(python, items))) python("refresh");
  } catch {
    // Safari drops the connection of a tab that has slept. The next call opens a new one.
    database = null;
    items = undefined;
  }
  change();
  if (isRefused) return true;
  /** @type {[string, Uint8Array | undefined, number][]} */
  const unsaved = python("unsaved");
  if (!unsaved.length) return true;
  if (!items || !(await save(items, unsaved))) return !python("take_back");
  python("note_saved");
  return true;
}

async function openItems() {
  if (!database) {
    const opening = indexedDB.open("reditum", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    database = await resultOf(opening);
    database.onversionchange = () => database?.close();
  }
  return database.transaction("items", "readwrite", { durability: "strict" }).objectStore("items");
}

/**
 * @param {Python} python
 * @param {IDBObjectStore} items
 * @returns {Promise<boolean>} Whether anything had changed.
 */
async function bringUpToDate(python, items) {
  /** @type {Index} */
  const index = (await resultOf(items.get(INDEX))) ?? new Map();
  const names = new Set([...index.keys(), ...copied.keys()]);
  const changed = [...names].filter((name) => index.get(name)?.stamp !== copied.get(name)?.stamp);
  for (const name of changed) {
    python("take", name, await resultOf(items.get(name)), index.get(name)?.saved ?? 0);
  }
  copied = index;
  return changed.length > 0;
}

/**
 * @param {IDBObjectStore} items
 * @param {[string, Uint8Array | undefined, number][]} changes
 * @returns {Promise<boolean>} Whether all are saved; otherwise none is.
 */
async function save(items, changes) {
  const { transaction } = items;
  const index = new Map(copied);
  const ended = new Promise((end) => {
    transaction.oncomplete = () => end(true);
    transaction.onabort = () => end(false);
  });
  try {
    for (const [name, bytes, saved] of changes) {
      if (bytes) {
        items.put(bytes, name);
        index.set(name, { saved, stamp: Math.random() });
      } else {
        items.delete(name);
        index.delete(name);
      }
    }
    items.put(index, INDEX);
  } catch {
    // It is an error to abort a transaction that the browser has ended.
    await Promise.allSettled([(async () => transaction.abort())()]);
    return false;
  }
  if (await ended) copied = index;
  return ended;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
