// What a book and its downloads are called: its title, and what tells it from its other volumes and editions.

import { asText, canonical, listOf } from "./values.js";

/** @import { Values } from "./types.js" */

/** Other ways to write the sizes that have names.
 * @type {Record<string, string>} */
const SAME_PAPER = { "8.5x11in": "letter", "8.27x11.69in": "a4", "210x297mm": "a4", "5.5x8.5in": "half-letter" };
/** Well within what any file system takes, even at four bytes to a letter. */
const LONGEST_TITLE_IN_FILE_NAME = 45;

/** @param {unknown} size */
export function paperName(size) {
  const name = canonical(size ?? "letter");
  return SAME_PAPER[name.replaceAll("-", "")] ?? name;
}

/** @param {Values} values */
export function titleOf(values) {
  const count = listOf(values.section).reduce((sum, section) => sum + (Number(section?.count) || 0), 0);
  return asText(values.title).replaceAll("{count}", String(count)) || "Untitled";
}

/** @param {Values} values */
function paperInWords(values) {
  const name = paperName(values.page?.size);
  return /^\d/.test(name) ? name : name.replace(/\b\w/g, (letter) => letter.toUpperCase()).replace("-", " ");
}

/** Nothing for a paperback on the paper that its mazes were made for.
 * @param {Values} values */
function editionOf(values) {
  const { binding = "paperback", size, sized_for: first = size } = values.page ?? {};
  if (canonical(binding) !== "paperback") return canonical(binding);
  return paperName(first) === paperName(size) ? "" : paperInWords(values);
}

/** Such as "The Winding Way, volume 2 (hardcover)".
 * @param {Values} values */
export function bookName(values) {
  const volume = values.volume === undefined ? "" : `, volume ${asText(values.volume)}`;
  const edition = editionOf(values);
  return `${titleOf(values)}${volume}${edition && ` (${edition})`}`;
}

/** The engine's name for a file, such as "book-cover.pdf", with the book's own in place of "book".
 * @type {(values: Values | null, name: string) => string} */
export function fileName(values, name) {
  if (!values) return name;
  const title = [...titleOf(values)].slice(0, LONGEST_TITLE_IN_FILE_NAME).join("");
  const words = bookName({ ...values, title })
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? name.replace(/^book/, words.join("-")) : name;
}
