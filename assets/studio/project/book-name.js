// What a book is called on the start screen and over the editor.

import { asText } from "./values.js";

/** @import { Values } from "./types.js" */

/** @param {Values} values */
export function bookName(values) {
  return asText(values.title) || "Untitled";
}
