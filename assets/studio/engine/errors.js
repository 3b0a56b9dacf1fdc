/** @import { Diagnostic } from "./types.js" */

/** The engine refused, or could not go on. */
export class EngineError extends Error {
  /** @param {Diagnostic[]} diagnostics */
  constructor(diagnostics) {
    super(diagnostics.map((diagnostic) => diagnostic.message).join("\n"));
    this.name = "EngineError";
    this.diagnostics = diagnostics;
  }
}

/**
 * @param {string} message
 * @param {string} hint
 */
export function failure(message, hint) {
  const text = `error: ${message}: ${hint}`;
  const nowhere = { file: null, line: null, key: null, span: null, remedy: null };
  return new EngineError([{ severity: "error", message, hint, text, ...nowhere }]);
}
