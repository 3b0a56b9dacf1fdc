// The shapes of what the engine takes and gives. src/studio is their other side.

/**
 * @typedef {{ key: string, value: unknown } | { insert: string, value: unknown } | { copy: string }
 *   | { move: string, to: number } | { restore: string, cutting: unknown }} Edit
 */

/**
 * @typedef {object} Diagnostic
 * @property {"error" | "warning" | "note"} severity
 * @property {string} [code] Absent if the page itself found the problem.
 * @property {string} message
 * @property {string | null} hint
 * @property {string | null} file
 * @property {number | null} line
 * @property {string} text
 * @property {string | null} key
 * @property {[number, number] | null} span
 * @property {{ label: string, edits: Edit[] } | null} remedy
 */

/** @typedef {Map<string, Uint8Array>} Files A project's files but the spec, by name. */

/** @typedef {{ done: number, total: number }} Progress */

/**
 * Sends a request to one engine, and gives its reply. It rejects as soon as the signal is aborted.
 * @typedef {(message: Blob, signal?: AbortSignal) => Promise<Uint8Array>} Transport
 */

export {};
