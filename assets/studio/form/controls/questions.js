// An author's own questions: typed or pasted into a table, or read from a file.

import { asText, listOf } from "../../project/values.js";
import { tell } from "../../screens/toasts.js";
import { button, counted, element, showInBox } from "../../viewer/dom.js";
import { iconButton } from "../../viewer/icons.js";
import { dropZone, showFileNames } from "./files.js";

/**
 * @import { Binding, Control } from "../types.js"
 * @typedef {string[]} Cells A question, its right answer, and any wrong ones.
 */

const COLUMNS = ["Question", "Right answer", "Wrong answer"];
const ZONE = { prompt: "Add a file of questions", accept: ".csv,.tsv,.txt,.xlsx,.ods" };

/** @type {(cells: Cells) => boolean} */
const isEmpty = (cells) => cells.every((cell) => cell.trim() === "");

/** As the spec holds them: no empty rows, and no empty wrong answers.
 * @type {(rows: Cells[]) => Cells[]} */
function tidied(rows) {
  return rows
    .filter((cells) => !isEmpty(cells))
    .map((cells) => cells.map((cell) => cell.trim()).filter((cell, column) => column < 2 || cell !== ""));
}

class Row {
  /** Wrong answers after the first, which have no box.
   * @type {Cells} */
  #spare = [];
  boxes = COLUMNS.map((placeholder) => element("input", { type: "text", placeholder }));
  #borrowed = element("p", { class: "help borrowed" });

  /** @param {Table} table @param {number} index */
  constructor(table, index) {
    for (const [column, box] of this.boxes.entries()) {
      box.setAttribute("aria-label", `${COLUMNS[column]} ${index + 1}`);
      box.addEventListener("input", () => table.send({ burst: table.binding.key }));
      box.addEventListener("paste", (event) => table.paste(event, index, column).catch(table.studio.project.onFailure));
      box.addEventListener("keydown", (event) => {
        if (event.key === "Enter") (this.boxes[column + 1] ?? table.rows[index + 1]?.boxes[0])?.focus();
      });
    }
    this.remover = iconButton("close", `Remove question ${index + 1}`, () => table.remove(index));
    // So that Tab leads from box to box. Emptying a row's boxes removes it too.
    this.remover.tabIndex = -1;
    this.element = element("li", {}, ...this.boxes, this.remover, this.#borrowed);
  }

  get cells() {
    return [...this.boxes.map((box) => box.value), ...this.#spare];
  }

  set cells(cells) {
    for (const [column, box] of this.boxes.entries()) showInBox(box, cells[column] ?? "");
    this.#spare = cells.slice(COLUMNS.length);
  }

  /** @param {string[]} borrowed The wrong answers that it was given from other questions. */
  showState(borrowed) {
    const [question, right, wrong] = this.cells.map((cell) => cell.trim());
    const isBorrowing = borrowed.length > 0 && !wrong;
    this.remover.hidden = isEmpty(this.cells);
    this.element.classList.toggle("is-unfinished", !(question && right && wrong));
    this.element.classList.toggle("is-borrowing", isBorrowing);
    this.boxes[2].placeholder = isBorrowing ? borrowed.join(", ") : COLUMNS[2];
    this.#borrowed.hidden = !isBorrowing;
    this.#borrowed.textContent = isBorrowing
      ? `Offered as wrong: ${borrowed.join(", ")}. Check, or type your own.`
      : "";
  }
}

class Table {
  /** @type {Row[]} */
  rows = [];
  #list = element("ol", { class: "questions" });
  #fileName = element("ul", { class: "file-names" });
  /** The file that the rows were read from, while they are not yet in the spec.
   * @type {Uint8Array | undefined} */
  #file;

  /** @param {Binding} binding */
  constructor(binding) {
    this.binding = binding;
    this.studio = binding.studio;
    const zone = dropZone(this.studio.project, ZONE, (files) => binding.set({ file: [...files.keys()][0] }, { files }));
    this.copier = button(
      { class: "link", hidden: true },
      () => this.send(),
      "Copy them into the book, so that all are asked",
    );
    this.element = element("div", { class: "stack" }, this.#fileName, this.copier, this.#list, zone);
  }

  get #cells() {
    return this.rows.map((row) => row.cells);
  }

  /** There is always an empty row to type the next question in.
   * @param {Cells[]} all */
  #fill(all) {
    const rows = isEmpty(all.at(-1) ?? ["none"]) ? all : [...all, []];
    for (const spare of this.rows.splice(rows.length)) spare.element.remove();
    for (const [index, cells] of rows.entries()) {
      if (index === this.rows.length) {
        this.rows.push(new Row(this, index));
        this.#list.append(this.rows[index].element);
      }
      this.rows[index].cells = cells;
    }
    this.#showStates();
  }

  #showStates() {
    const section = Number(this.binding.key.split(".")[1]);
    const borrowed = this.studio.builder.book?.summary.sections[section]?.borrowed_answers ?? {};
    const byQuestion = new Map(Object.entries(borrowed));
    for (const row of this.rows) row.showState(byQuestion.get(row.cells[0].trim()) ?? []);
  }

  /** Writes the table into the spec, in place of any file.
   * @param {{ burst?: string }} [options] @param {Cells[]} rows */
  send(options, rows = this.#cells) {
    this.#fill(rows);
    return this.binding.set({ questions: tidied(rows) }, options);
  }

  /** @param {number} index */
  remove(index) {
    this.send(
      {},
      this.#cells.filter((_, other) => other !== index),
    );
    this.rows[index]?.boxes[0].focus();
  }

  /** Rows go through the engine, so that they are read just as a file of them is.
   * @param {ClipboardEvent} event @param {number} index @param {number} column */
  async paste(event, index, column) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    const read = column === 0 ? await this.studio.engine.questions("Pasted", new TextEncoder().encode(text)) : null;
    const rows = this.#cells;
    if (read && (read.questions.length > 0 || text.includes("\t"))) {
      for (const { message, hint } of read.diagnostics) tell([message, hint].filter(Boolean).join(": "));
      if (read.questions.length === 0) return;
      // A question that is there already stays.
      rows.splice(isEmpty(rows[index]) ? index : index + 1, 0, ...read.questions);
      tell(`Added ${counted(read.questions.length, "question")}.`);
    } else {
      // A column by itself runs down from this box.
      for (const [down, line] of text.trimEnd().split(/\r?\n/).entries()) {
        rows[index + down] ??= COLUMNS.map(() => "");
        for (const [across, cell] of line.split("\t").entries()) rows[index + down][column + across] = cell;
      }
    }
    this.send({}, rows);
  }

  /** @param {string} name */
  async #showFile(name) {
    const file = this.studio.project.state.files.get(name);
    if (file === this.#file) return;
    this.#file = file;
    // A file that cannot be read fails the build too, which says why.
    const read = file && (await this.studio.engine.questions(name, file).catch(() => null));
    if (file === this.#file) this.#fill(read?.questions ?? []);
  }

  /** @type {Control["show"]} */
  show(value) {
    const name = asText(typeof value === "string" ? value : value.file);
    showFileNames(this.#fileName, name ? [name] : [], () => this.send({}, []));
    this.copier.hidden = !name;
    if (name) {
      this.#showFile(name);
    } else {
      this.#file = undefined;
      const rows = listOf(value.questions).map((cells) => listOf(cells).map(asText));
      // While the spec only echoes the boxes, a space at the end of one, or an emptied row, stays.
      const isEcho = this.#list.contains(document.activeElement) && asText(tidied(this.#cells)) === asText(rows);
      if (!isEcho) this.#fill(rows);
    }
    if (this.rows.length === 0) this.#fill([]);
    this.#showStates();
  }
}

/** @type {(binding: Binding) => Control} */
export const questionTable = (binding) => new Table(binding);
