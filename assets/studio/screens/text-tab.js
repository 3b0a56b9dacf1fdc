// The spec as TOML, and the files that go with it.

import { dropZone, showFileNames } from "../form/controls/files.js";
import { element, showInBox } from "../viewer/dom.js";

/** @import { Studio } from "../project/types.js" */

export class TextTab {
  #box = element("textarea", { "aria-label": "book.toml", wrap: "off", spellcheck: "false", autocapitalize: "off" });
  #lineNumbers = element("div", { class: "line-numbers", "aria-hidden": "true" });
  #problems = element("div", { class: "notices" });
  #fileNames = element("ul", { class: "file-names" });

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    const { project } = studio;
    this.#box.addEventListener("input", () => {
      this.#numberLines();
      project.setText(this.#box.value);
    });
    this.#box.addEventListener("scroll", () => this.#numberLines());
    const settings = { prompt: "Add files that the text names", accept: "", isMultiple: true };
    const zone = dropZone(project, settings, (files) => project.changeFiles(files, []));
    const help = "This is book.toml, which the mazepress command builds too. It and the form follow each other.";
    this.element = element("div", { class: "stack" }, element("p", { class: "help" }, help));
    this.element.append(
      element("div", { class: "toml" }, this.#lineNumbers, this.#box),
      this.#problems,
      this.#fileNames,
      zone,
    );
  }

  refresh() {
    const { project, builder, problemWriter } = this.studio;
    if (!project.isChanging) showInBox(this.#box, project.state.text);
    // While a change from the form waits its turn, the box is out of date, and typing in it would undo that change.
    this.#box.readOnly = project.isChanging && project.typedText === null;
    this.#numberLines();
    showFileNames(this.#fileNames, [...project.filesInUse.keys()], (name) => project.changeFiles(new Map(), [name]));
    problemWriter.showIn(this.#problems, builder.problems, ({ line }) => this.goToLine(line ?? 1));
  }

  #numberLines() {
    const numbers = this.#box.value.split("\n").map((_, index) => index + 1);
    this.#lineNumbers.textContent = numbers.join("\n");
    this.#lineNumbers.scrollTop = this.#box.scrollTop;
  }

  /** @param {number} line From 1. */
  goToLine(line) {
    const lines = this.#box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const lineHeight = Number.parseFloat(getComputedStyle(this.#box).lineHeight);
    this.#box.scrollTo(0, line * lineHeight - this.#box.clientHeight / 2);
    this.#box.scrollIntoView({ block: "nearest" });
  }
}
