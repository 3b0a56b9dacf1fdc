// Questions and notices that need the reader's whole attention.

import { sentencesOf } from "../form/wording.js";
import { diagnosticsOf } from "../project/builder.js";
import { button, element, newId } from "../viewer/dom.js";

/**
 * @import { About } from "../project/types.js"
 * @import { Child } from "../viewer/dom.js"
 */

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {HTMLElement[]} actions Each also closes the dialog.
 * @param {string} closeLabel
 */
export function showDialog(title, content, actions = [], closeLabel = "Close") {
  const heading = element("h2", { id: newId() }, title);
  const dialog = element("dialog", { "aria-labelledby": heading.id }, heading, ...content);
  const buttons = [element("button", { type: "button" }, closeLabel), ...actions];
  for (const each of buttons) each.addEventListener("click", () => dialog.close());
  dialog.append(element("div", { class: "dialog-actions" }, ...buttons));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(title: string, consequences: string | string[], label: string, onConfirm: () => unknown) => void} */
export function confirmFirst(title, consequences, label, onConfirm) {
  const paragraphs = [consequences].flat().map((words) => element("p", {}, words));
  showDialog(title, paragraphs, [button({ class: "primary danger" }, onConfirm, label)], "Keep");
}

/** @type {(error: unknown) => string[]} */
export function explanationsOf(error) {
  return diagnosticsOf(error).map((problem) => {
    const { message, hint } = sentencesOf(problem, []);
    return hint ? `${message} ${hint}` : message;
  });
}

/** @type {(title: string, error: unknown) => void} */
export function showFailure(title, error) {
  showDialog(
    title,
    explanationsOf(error).map((explanation) => element("p", {}, explanation)),
  );
}

/** @param {About} about */
export function showAbout({ version, notices }) {
  showDialog("About and licences", [
    element(
      "p",
      {},
      `mazepress ${version} is free software. The books that you make with it are yours, to give or to sell.`,
    ),
    element("pre", { tabindex: 0, role: "region", "aria-label": "Licence notices" }, notices),
  ]);
}
