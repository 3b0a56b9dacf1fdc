// The files that leave the studio: PDFs, pictures and the saved project.

import { fileName } from "../project/book-name.js";
import { element } from "../viewer/dom.js";
import { showFailure } from "./dialogs.js";
import { tell } from "./toasts.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Part } from "../viewer/types.js"
 * @typedef {{ name: string, blob: Blob }} MadeFile
 * @typedef {"svg" | "png" | "transparent-svg" | "transparent-png" | "listing"} PictureSet
 */

/** @type {Part[]} */
export const PDF_PARTS = ["book", "answers", "cover"];
/** A browser may ask where to save before it reads the file, so its address has to last. */
const ADDRESS_MILLISECONDS = 10 * 60 * 1000;

/** @param {Blob} blob */
export function addressOf(blob) {
  const address = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(address), ADDRESS_MILLISECONDS);
  return address;
}

/** @param {MadeFile} file */
export function handOver({ name, blob }) {
  element("a", { href: addressOf(blob), download: name }).click();
}

/** Makes a file of what the form says when the file is done, starting again if the form changes meanwhile.
 * @type {(studio: Studio, what: string) => Promise<MadeFile | null>} */
export async function makeFile({ builder, engine, project }, what) {
  for (;;) {
    const book = await builder.finished();
    if (!book) {
      tell("Nothing was downloaded, because the book is not ready.");
      return null;
    }
    try {
      const file = await engine.download(book.version, what);
      if (builder.isCurrent(book)) return { ...file, name: fileName(project.values, file.name) };
    } catch (error) {
      if (!builder.isCurrent(book)) continue;
      showFailure("The file could not be made", error);
      return null;
    }
  }
}

/** @type {(studio: Studio, what: Part | PictureSet) => Promise<void>} */
export async function download(studio, what) {
  const file = await makeFile(studio, what);
  if (file) handOver(file);
}

/** @param {Studio} studio */
export async function saveProject({ engine, project }) {
  await project.settled();
  try {
    const file = await engine.pack(project.state.text, project.filesInUse);
    handOver({ ...file, name: fileName(project.values, file.name) });
  } catch (error) {
    showFailure("The book could not be saved", error);
  }
}
