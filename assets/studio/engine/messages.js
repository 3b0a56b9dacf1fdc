// Requests and replies. Each is one line of JSON, and then the bytes of a file if it carries one.
//
// A request names the whole project, so an engine that has just been restarted can answer it too.
// Files are named by ids, and are sent only when the engine says that it lacks them.
import { EngineError, failure } from "./errors.js";

/** @import { Files, Transport } from "./types.js" */

/** @typedef {{ text: string, files: Files }} Project */

const NEWLINE = 10;
/** Once should do, unless the engine is restarted meanwhile or another tab has taken the room. */
const MOST_UPLOADS = 4;

/** @type {WeakMap<Uint8Array, string>} */
const ids = new WeakMap();

/** Random, since several tabs may share one server. @param {Uint8Array} bytes */
function idOf(bytes) {
  const id = ids.get(bytes) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  ids.set(bytes, id);
  return id;
}

/** @param {Uint8Array} bytes */
export const blobPart = (bytes) => /** @type {Uint8Array<ArrayBuffer>} */ (bytes);

/** Half of a surrogate pair, which can be pasted into a field, is not text to Rust. */
const wellFormed = (/** @type {string} */ _key, /** @type {unknown} */ value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

/**
 * @param {Transport} transport
 * @param {object} request
 * @param {{ body?: Uint8Array, signal?: AbortSignal }} [options]
 * @returns {Promise<{ reply: any, body: Uint8Array }>}
 */
export async function ask(transport, request, { body = new Uint8Array(), signal } = {}) {
  const message = new Blob([JSON.stringify(request, wellFormed), "\n", blobPart(body)]);
  signal?.throwIfAborted();
  const bytes = await transport(message, signal);
  const end = bytes.indexOf(NEWLINE);
  const reply = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  if (reply.refused) throw new EngineError(reply.refused);
  return { reply, body: bytes.subarray(end + 1) };
}

/**
 * As `ask`, for a request about a project.
 * @param {Transport} transport
 * @param {Project} project
 * @param {object} request
 * @param {AbortSignal} [signal]
 */
export async function askAbout(transport, { text, files }, request, signal) {
  const named = Object.fromEntries([...files].map(([name, bytes]) => [name, idOf(bytes)]));
  for (let uploads = 0; uploads <= MOST_UPLOADS; uploads++) {
    const answer = await ask(transport, { ...request, project: { text, files: named } }, { signal });
    if (!answer.reply.missing) return answer;
    for (const body of new Set(files.values())) {
      const id = idOf(body);
      if (answer.reply.missing.includes(id)) await ask(transport, { do: "store", id }, { body, signal });
    }
  }
  throw failure("the book's files are too large together", "remove one, or use smaller ones");
}
