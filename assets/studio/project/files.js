// The names of a project's files, and which of them it still needs.

import { mentions } from "./values.js";

/** @import { Files } from "./types.js" */

/** The book's own text. No file may have this name. */
export const SPEC_NAME = "book.toml";
/** Holds a saved book that this one starts from, so that the files of the two cannot clash. */
const BASE_FOLDER = "other-book/";
const BASE_SPEC = BASE_FOLDER + SPEC_NAME;
/** A saved project refuses a name that could be taken for a path. */
const UNSAVABLE = /[:\\]/g;

/** @param {string} name */
function savableName(name) {
  return name.toLowerCase() === SPEC_NAME ? `other-${SPEC_NAME}` : name.replace(UNSAVABLE, "-");
}

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
export function isSameContent(one, other) {
  return one === other || (one.length === other.length && one.every((byte, index) => byte === other[index]));
}

/** The name for a new file: its own or, if a different file has that, one such as "image-2.png".
 * @type {(ownName: string, content: Uint8Array, files: Files) => string} */
export function freeName(ownName, content, files) {
  const wanted = savableName(ownName);
  // Windows and macOS unpack names that differ only in their capitals or in how accents are stored as one file.
  const folded = (/** @type {string} */ name) => name.normalize().toLowerCase();
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : wanted.replace(/(\.[^.]*)?$/, `-${number}$1`);
    const holder = [...files].find(([other]) => folded(other) === folded(name));
    if (!holder) return name;
    if (isSameContent(holder[1], content)) return holder[0];
  }
}

/** A saved book as files of another, its text first.
 * @type {(text: string, files: Files) => Files} */
export function asBase(text, files) {
  const moved = new Map([[BASE_SPEC, /** @type {Uint8Array} */ (new TextEncoder().encode(text))]]);
  for (const [name, content] of files) moved.set(BASE_FOLDER + name, content);
  return moved;
}

/** Those that a change leaves without a use. They must go, or an old class list would travel on in the saved zip.
 * @type {(files: Files, before: unknown, after: unknown, added: Files) => string[]} */
export function unusedFiles(files, before, after, added) {
  /** @param {string} name */
  const isDropped = (name) => mentions(before, name) && !mentions(after, name);
  const hasLostBase = isDropped(BASE_SPEC) || added.has(BASE_SPEC);
  /** @param {string} name */
  const wasOfBase = (name) => hasLostBase && name.startsWith(BASE_FOLDER) && !added.has(name);
  return [...files.keys()].filter((name) => isDropped(name) || wasOfBase(name));
}
