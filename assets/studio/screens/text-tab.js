// The spec as TOML, and the files that go with it.

import { dropZone, showFileNames } from "../form/controls/files.js";
import { SPEC_NAME } from "../project/files.js";
import { button, element, fill } from "../viewer/dom.js";
import { notice } from "../viewer/report.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Diagnostic } from "../viewer/types.js"
 */

export class TextTab {
  #box = element("textarea", { class: "toml", "aria-label": "book.toml", spellcheck: "false", autocapitalize: "off" });
  #problems = element("div", { class: "notices" });
  #fileNames = element("ul", { class: "file-names" });

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    const { project } = studio;
    this.#box.addEventListener("input", () => project.setText(this.#box.value));
    const settings = { prompt: "Add files that the text names", accept: "", isMultiple: true };
    const zone = dropZone(project, settings, (files) => project.changeFiles(files, []));
    const help = "This is book.toml, which the mazepress command builds too. It and the form follow each other.";
    this.element = element("div", { class: "stack" }, element("p", { class: "help" }, help), this.#box);
    this.element.append(this.#problems, this.#fileNames, zone);
  }

  refresh() {
    const { project, builder } = this.studio;
    const { text, files } = project.state;
    // A text box turns every line ending into \n.
    if (!project.isChanging && this.#box.value !== text.replace(/\r\n?/g, "\n")) this.#box.value = text;
    showFileNames(this.#fileNames, [...files.keys()], (name) => project.changeFiles(new Map(), [name]));
    fill(this.#problems, ...builder.problems.map((problem) => this.#notice(problem)));
  }

  /** @param {number} line From 1. */
  goToLine(line) {
    const lines = this.#box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#box.scrollTop = ((line - 1) / lines.length) * this.#box.scrollHeight - this.#box.clientHeight / 2;
  }

  /** Here the engine's own words are the right ones, since they name the keys.
   * @param {Diagnostic} problem */
  #notice({ severity, message, hint, file, line }) {
    const isInSpec = line && file === SPEC_NAME;
    const place = isInSpec && button({}, () => this.goToLine(line), `Line ${line}`);
    const actions = place && element("div", { class: "notice-actions" }, place);
    return notice(severity, element("strong", {}, message), hint && element("p", {}, hint), actions || null);
  }
}
