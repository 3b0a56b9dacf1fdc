// The names of a project's files, and which of them it still needs.

import { mentions } from "./values.js";

/** @import { Files, Values } from "./types.js" */

/** The book's own text. No file may have this name. */
export const SPEC_NAME = "book.toml";
/** Holds a saved book that this one starts from, so that the files of the two cannot clash. */
const BASE_FOLDER = "other-book/";
const BASE_SPEC = BASE_FOLDER + SPEC_NAME;
/** A saved project refuses a name that could be taken for a path. */
const UNSAVABLE = /[:\\]/g;

/** @param {string} name */
export function savableName(name) {
  return name.toLowerCase() === SPEC_NAME ? `other-${SPEC_NAME}` : name.replace(UNSAVABLE, "-");
}

/** A saved book as files of another, its text first.
 * @type {(text: string, files: Files) => Files} */
export function asBase(text, files) {
  const moved = new Map([[BASE_SPEC, /** @type {Uint8Array} */ (new TextEncoder().encode(text))]]);
  for (const [name, content] of files) moved.set(BASE_FOLDER + name, content);
  return moved;
}

/** Those that a change leaves without a use. They must go, or an old class list would travel on in the saved zip.
 * @type {(files: Files, before: Values | null, after: Values | null, added: Files) => string[]} */
export function unusedFiles(files, before, after, added) {
  /** @param {string} name */
  const isDropped = (name) => mentions(before, name) && !mentions(after, name);
  const hasLostBase = isDropped(BASE_SPEC) || added.has(BASE_SPEC);
  /** @param {string} name */
  const wasOfBase = (name) => hasLostBase && name.startsWith(BASE_FOLDER) && !added.has(name);
  return [...files.keys()].filter((name) => isDropped(name) || wasOfBase(name));
}
