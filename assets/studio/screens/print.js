// Prints the PDF itself, which alone has a booklet's order and the inserted pages. Where that fails, it is downloaded.

import { button, element } from "../viewer/dom.js";
import { icon } from "../viewer/icons.js";
import { notice } from "../viewer/report.js";
import { showDialog } from "./dialogs.js";
import { addressOf, handOver, makeFile, PDF_PARTS } from "./downloads.js";
import { dismissToast, tell } from "./toasts.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Part } from "../viewer/types.js"
 */

/** Some browsers never say that a framed PDF has loaded. */
const FRAME_PATIENCE_MILLISECONDS = 5000;

/** An iPad or iPhone is reported to print only the first page of a framed PDF. An iPad calls itself a Mac. */
function canPrintFrames() {
  const isAppleTouch = navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 1;
  return navigator.pdfViewerEnabled && !isAppleTouch;
}

/** An unseen frame with the PDF in it, or null if it did not load.
 * @type {(address: string) => Promise<HTMLIFrameElement | null>} */
async function loadFrame(address) {
  document.querySelector(".print-frame")?.remove();
  const frame = element("iframe", { class: "print-frame unseen", title: "Printout", tabindex: -1, src: address });
  const hasLoaded = await new Promise((resolve) => {
    frame.addEventListener("load", () => resolve(true));
    setTimeout(resolve, FRAME_PATIENCE_MILLISECONDS, false);
    document.body.append(frame);
  });
  if (!hasLoaded) frame.remove();
  return hasLoaded ? frame : null;
}

/** @type {(studio: Studio, part: Part) => Promise<void>} */
async function printPart(studio, part) {
  tell("Getting it ready to print…");
  const file = await makeFile(studio, part);
  if (!file) return;
  const byHand = () => {
    handOver(file);
    tell(`Open ${file.name} from your downloads, and print it from there.`);
  };
  const frame = canPrintFrames() && (await loadFrame(addressOf(file.blob)));
  if (!frame) return byHand();
  try {
    frame.contentWindow?.print();
    tell("No print window?", { label: "Download it instead", run: byHand });
  } catch {
    // For a page opened from a disk, Chrome keeps its PDF viewer out of reach. Its own button still works.
    frame.remove();
    dismissToast();
    const words = element("p", {}, "Press the printer button at the top right of the pages.");
    const viewer = element("iframe", { title: "Printout", src: frame.src });
    showDialog("Ready to print", [words, viewer], [button({}, byHand, "Download it instead")]);
  }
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
