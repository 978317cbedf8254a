/**
 * Runs the app on Pyodide, one thing at a time: taps, awaited jobs, pictures, other jobs.
 * @typedef {{id: number, kind: string, name: string, fields: string}} Call
 */

import { openStorage, transact } from "./storage.js";

const START = `
import sys, zipfile
zipfile.ZipFile("/reditum.zip").extractall("/app")
sys.path[:0] = ["/app", "/libraries.zip"]
from reditum_web.standalone.runner import Runner
Runner`;

/** The page asks again for an awaited job well within this. */
const AWAITED_MS = 3000;

/** @type {Call[]} */
const calls = [];
let wake = () => {};
/** Until then, someone is watching a job's progress, and pictures must not hold the job up. */
let awaitedUntil = 0;
/** @type {import("./storage.js").Python} */
let python;

self.onmessage = ({ data: message }) => {
  if (message.kind !== "start") calls.push(message);
  else {
    const started = start(message.parts, message.language);
    started.then(run, (error) => postMessage({ isTooOld: String(error) }));
  }
  wake();
};

/**
 * @param {Record<string, ArrayBuffer>} parts
 * @param {string} language
 */
async function start(parts, language) {
  /** @param {string} name */
  const unpacked = (name) => {
    const stream = new Response(parts[name]).body?.pipeThrough(new DecompressionStream("gzip"));
    delete parts[name];
    return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
  };
  /** From a data URL, since WebKit lets a file's worker read no blob. @param {string} name */
  const imported = async (name) =>
    import(`data:text/javascript,${encodeURIComponent(await unpacked(name).text())}`);
  // Pyodide gets its files from the parts, and so nothing here can reach the network.
  self.fetch = async (url) => unpacked(String(url).replace(/.*\//, ""));
  // Pyodide refuses a classic worker, which it knows by this function, yet needs only `import`.
  Object.assign(self, { importScripts: undefined });
  const lockFileContents = await unpacked("pyodide-lock.json").text();
  const zips = ["libraries.zip", "reditum.zip"];
  const contents = Promise.all(zips.map((name) => unpacked(name).arrayBuffer()));
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(imported));
  const loading = loader.loadPyodide({
    indexURL: "https://parts.invalid/",
    stdLibURL: "https://parts.invalid/python.zip",
    createPyodideModule: runtime.default,
    lockFileContents,
  });
  const pyodide = await Promise.race([loading, refusalOfWebAssembly()]);
  postMessage({ progress: 0.8 });
  for (const [number, bytes] of (await contents).entries()) {
    pyodide.FS.writeFile(`/${zips[number]}`, new Uint8Array(bytes), { canOwn: true });
  }
  const runner = pyodide.runPython(START)(language);
  pyodide.FS.unlink("/reditum.zip");
  python = (method, ...values) => {
    const given = values.map((value) =>
      value instanceof Uint8Array ? pyodide.toPy(value) : value,
    );
    const result = runner[method](...given);
    const plain = result?.toJs ? result.toJs() : result;
    for (const proxy of [result, ...given]) proxy?.destroy?.();
    return plain;
  };
  await openStorage(python);
  python("start");
}

/** Rejects if the browser cannot run Pyodide, which itself would only log that and wait. */
function refusalOfWebAssembly() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

async function run() {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => wake();
  for (;;) {
    let seconds = 0;
    try {
      seconds = await doNext();
    } catch (error) {
      console.error(error);
      seconds = 1;
    }
    // Even with more to do, the messages that have come meanwhile are let in.
    let timer = 0;
    await new Promise((woken) => {
      wake = () => woken(null);
      if (calls.length || !seconds) port2.postMessage(null);
      else timer = setTimeout(wake, 1000 * seconds);
    });
    clearTimeout(timer);
  }
}

/** @returns {Promise<number>} The seconds for which there is nothing to do. */
async function doNext() {
  const urgent = calls.findIndex((call) => call.kind !== "asset");
  if (urgent >= 0) await change(calls.splice(urgent, 1)[0]);
  else if (python("is_tick_due")) await change({ id: 0, kind: "tick", name: "", fields: "" });
  else {
    const isJobFirst = !calls.length || performance.now() < awaitedUntil;
    const seconds = isJobFirst ? python("work") : Infinity;
    if (!seconds || !calls.length) return seconds;
    sendAsset(calls.splice(0, 1)[0]);
  }
  return 0;
}

/**
 * Nothing of a change is shown before it is saved.
 * @param {Call} call
 */
async function change({ id, kind, name, fields }) {
  /** @type {{result?: string, error?: string, view?: string}} */
  let answer = {};
  const stands = await transact(python, () => {
    try {
      if (kind === "post") answer.result = python("request", name, fields);
      if (answer.result && JSON.parse(answer.result).waiting) {
        awaitedUntil = performance.now() + AWAITED_MS;
      }
      if (kind === "tick") python("tick");
      answer.view = python("view", kind === "view");
    } catch (error) {
      console.error(error);
      answer.error = python("say", "refused.failed");
    }
  });
  if (!stands) answer = { error: python("say", "keeping.not-saved"), view: python("view", true) };
  else if (!answer.error) answer.view = python("view") ?? answer.view;
  if (id || answer.view) postMessage({ id, ...answer });
}

/** @param {Call} call */
function sendAsset({ id, name }) {
  try {
    postMessage({ id, result: python("asset", name) });
  } catch (error) {
    console.warn(error);
    postMessage({ id, error: "" });
  }
}
