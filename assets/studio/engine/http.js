// The native engine, behind `mazepress studio`. While that is stopped, requests wait for it to be started again.
import { failure } from "./errors.js";

const RETRY_MILLISECONDS = 500;
/** A request that fails this often with the server running will never get through. */
const MOST_TRIES = 2;

export const connection = { isLost: false, onChange: () => {} };

/** @type {Promise<boolean> | null} */
let waiting = null;

/** @param {boolean} isLost */
function setLost(isLost) {
  if (isLost === connection.isLost) return;
  connection.isLost = isLost;
  connection.onChange();
}

/** Says whether it had to wait. */
async function waitForServer() {
  while (!(await fetch("/", { method: "HEAD" }).catch(() => null))) {
    setLost(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
  const wasLost = connection.isLost;
  waiting = null;
  setLost(false);
  return wasLost;
}

/** @returns {import("./types.js").Transport} */
export function httpTransport() {
  return async (message, signal) => {
    let cause = "the request was cut off";
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      try {
        const response = await fetch("/engine", { method: "POST", body: message, signal });
        if (response.ok) return new Uint8Array(await response.arrayBuffer());
        cause = await response.text();
        break;
      } catch {
        signal?.throwIfAborted();
        waiting ??= waitForServer();
        if (await waiting) tries -= 1;
      }
    }
    throw failure(`mazepress could not answer (${cause})`, "undo your last change");
  };
}
