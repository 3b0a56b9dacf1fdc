// The native engine, behind `mazepress studio`.
import { failure } from "./errors.js";

/** @returns {import("./types.js").Transport} */
export function httpTransport() {
  return async (message, signal) => {
    let response;
    try {
      response = await fetch("/engine", { method: "POST", body: message, signal });
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
    } catch {
      signal?.throwIfAborted();
      throw failure("mazepress is no longer running", "start `mazepress studio` again; your work is kept");
    }
    throw failure(`mazepress could not answer (${await response.text()})`, "undo your last change");
  };
}
