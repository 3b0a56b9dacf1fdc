// Everything that leaves the studio: PDFs, pictures, printouts and the saved project.

import { button, element } from "../viewer/dom.js";
import { icon } from "../viewer/icons.js";
import { notice } from "../viewer/report.js";
import { showDialog, showFailure } from "./dialogs.js";
import { dismissToast, tell } from "./toasts.js";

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
function addressOf(blob) {
  const address = URL.createObjectURL(blob);
  setTimeout(() => URL.revokeObjectURL(address), ADDRESS_MILLISECONDS);
  return address;
}

/** @param {MadeFile} file */
function handOver({ name, blob }) {
  element("a", { href: addressOf(blob), download: name }).click();
}

/** Makes a file of what the form says when the file is done, starting again if the form changes meanwhile.
 * @type {(studio: Studio, what: string) => Promise<MadeFile | null>} */
async function makeFile({ builder, engine }, what) {
  for (;;) {
    const book = await builder.finished();
    if (!book) {
      tell("Nothing was downloaded, because the book is not ready.");
      return null;
    }
    try {
      const file = await engine.download(book.version, what);
      if (builder.isCurrent(book)) return file;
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
    handOver(await engine.pack(project.state.text, project.state.files));
  } catch (error) {
    showFailure("The book could not be saved", error);
  }
}

/** Prints the PDF itself, which alone has a booklet's order and the inserted pages.
 * @type {(studio: Studio, part: Part) => Promise<void>} */
async function printPart(studio, part) {
  tell("Getting it ready to print…");
  const file = await makeFile(studio, part);
  if (!file) return;
  const byHand = () => {
    handOver(file);
    tell(`Open ${file.name} from your downloads, and print it from there.`);
  };
  if (!navigator.pdfViewerEnabled) {
    byHand();
    return;
  }
  document.querySelector(".print-frame")?.remove();
  const frame = element("iframe", {
    class: "print-frame unseen",
    title: "Printout",
    tabindex: -1,
    src: addressOf(file.blob),
  });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow?.print();
      tell("No print window?", { label: "Download it instead", run: byHand });
    } catch {
      // For a page opened from a disk, Chrome keeps its PDF viewer out of reach. Its own button still works.
      frame.remove();
      dismissToast();
      const viewer = element("iframe", { title: "Printout", src: frame.src });
      showDialog("Ready to print", [
        element("p", {}, "Press the printer button at the top right of the pages."),
        viewer,
      ]);
    }
  });
  document.body.append(frame);
}

/** @param {Studio} studio */
export async function askToPrint(studio) {
  const book = await studio.builder.finished();
  if (!book) return;
  const { advice } = book.summary;
  const parts = PDF_PARTS.filter((part) => book.parts[part].length > 0).reverse();
  const actions = parts.map((part) =>
    button(
      { class: part === "book" ? "primary" : null },
      () => printPart(studio, part),
      icon("print"),
      `Print ${part}`,
    ),
  );
  const words = element("p", {}, "In the print window, choose the book's paper size and “Actual size” or 100%.");
  showDialog("Print", [words, advice && notice("advice", advice)], actions);
}
