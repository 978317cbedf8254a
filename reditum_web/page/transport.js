/**
 * All that the page knows of the server. The build that runs the referee in a Web Worker puts
 * another module with the same three exports in this one's place.
 */

/** The server sends a sign of life every 4 seconds. */
const SILENCE_MS = 10000;
const RETRY_MS = 1000;
const PATIENCE_MS = 30000;

/**
 * Keeps one stream of views open while the page is seen, and says when it is out of date.
 * @param {(view: any) => void} onView
 * @returns {() => void} Opens the stream afresh, which brings the whole view.
 */
export function follow(onView) {
  const tab = crypto.getRandomValues(new Uint32Array(1))[0];
  /** @type {EventSource | undefined} */
  let source;
  let deadline = 0;

  function close() {
    source?.close();
    document.body.classList.add("outdated");
  }

  function open() {
    close();
    if (document.hidden) return;
    deadline = Date.now() + SILENCE_MS;
    source = new EventSource(`stream?tab=${tab}`);
    source.addEventListener("alive", heard);
    source.onmessage = (event) => {
      heard();
      onView(JSON.parse(event.data));
    };
    source.onerror = () => {
      close();
      deadline = Date.now() + RETRY_MS;
    };
  }

  function heard() {
    deadline = Date.now() + SILENCE_MS;
    document.body.classList.remove("outdated");
  }

  // A phone wakes with a stream that is dead but looks open, so every wake starts a new one.
  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("pageshow", (event) => event.persisted && open());
  addEventListener("pagehide", close);
  setInterval(() => Date.now() > deadline && open(), RETRY_MS / 2);
  open();
  return open;
}

/**
 * Rejects with an error whose message is for the user, or is empty if there was no answer.
 * @param {string} name Such as `do/enter`.
 * @param {URLSearchParams} fields
 * @returns {Promise<any>} The reply.
 */
export async function post(name, fields) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PATIENCE_MS);
  let refusal = "";
  try {
    const response = await fetch(name, { method: "POST", body: fields, signal: timeout.signal });
    if (response.ok) return await response.json();
    refusal = await response.text();
  } catch {
    // The browser's own message is of no use to a player.
  } finally {
    clearTimeout(timer);
  }
  throw new Error(refusal);
}

/**
 * Where a picture, a style sheet or a download is to be had.
 * @param {string} name
 * @returns {string | Promise<string>}
 */
export function assetUrl(name) {
  return name;
}
