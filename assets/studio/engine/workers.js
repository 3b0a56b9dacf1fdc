// The engine as WebAssembly, in Web Workers. web/build puts the module and the worker's code into the page.

import { failure } from "./errors.js";
import { decodeLetters } from "./letters.js";

/** @import { Transport } from "./types.js" */

/**
 * @typedef {object} Job
 * @property {Blob} message
 * @property {AbortSignal | undefined} signal
 * @property {(reply: Uint8Array) => void} resolve
 * @property {(error: unknown) => void} reject
 */

/** How long abandoned work may go on before its worker is stopped, which costs the mazes in its cache. */
const PATIENCE_MS = 1500;

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

export const hasEmbeddedEngine = () => document.getElementById("engine-module") !== null;

/** Compiles the engine once, and gives a function that starts another copy of it. */
export async function loadEngine() {
  try {
    const module = await compile(embedded("engine-module"));
    const script = URL.createObjectURL(new Blob([embedded("engine-worker")], { type: "text/javascript" }));
    return () => workerTransport(script, module);
  } catch (cause) {
    throw failure(`this browser cannot run mazepress (${cause})`, "use a recent Chrome, Edge, Firefox or Safari");
  }
}

/** @param {string} letters The module, gzipped. */
async function compile(letters) {
  const packed = decodeLetters(letters);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "content-type": "application/wasm" } }));
}

/** @param {{ isOutOfMemory?: boolean, fault?: string }} report */
function explain({ isOutOfMemory, fault }) {
  if (isOutOfMemory) {
    const hint = "use fewer or smaller mazes or pictures, or save the book and build it with the mazepress command";
    return failure("the browser ran out of memory, but your work is kept", hint);
  }
  return failure(`mazepress stopped on a fault of its own (${fault})`, "undo your last change, and please report this");
}

/**
 * A worker that takes one request at a time, and is replaced when it has failed or will not stop.
 * @param {string} script
 * @param {WebAssembly.Module} module
 * @returns {Transport}
 */
function workerTransport(script, module) {
  let worker = start();
  /** @type {Job[]} */
  const waiting = [];
  let isWorking = false;

  function start() {
    const started = new Worker(script);
    started.postMessage(module);
    return started;
  }

  /** @param {Job} job */
  async function run({ message, signal }) {
    const bytes = await message.arrayBuffer();
    signal?.throwIfAborted();
    const report = await nextReport(worker, bytes, signal);
    if (report.reply) return report.reply;
    // An engine that has failed may be in any state, and one that is still busy cannot be told anything.
    worker.terminate();
    worker = start();
    throw explain(report);
  }

  async function work() {
    isWorking = true;
    for (let job = waiting.shift(); job; job = waiting.shift()) await run(job).then(job.resolve, job.reject);
    isWorking = false;
  }

  return (message, signal) =>
    new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      waiting.push({ message, signal, resolve, reject });
      if (!isWorking) work();
    });
}

/**
 * Hands a worker a request, and waits for what it reports. The report is empty if it was given up.
 * @param {Worker} worker
 * @param {ArrayBuffer} bytes
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<{ reply?: Uint8Array, isOutOfMemory?: boolean, fault?: string }>}
 */
function nextReport(worker, bytes, signal) {
  return new Promise((resolve) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => resolve({ fault: event.message });
    signal?.addEventListener("abort", () => setTimeout(resolve, PATIENCE_MS, {}));
    worker.postMessage(bytes, [bytes]);
  });
}
