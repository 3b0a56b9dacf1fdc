// Compares each finished book with its other volumes, for Checks.

import { isForSale } from "../form/fields/printing.js";
import { relativesOf, SharedMazes } from "../project/series.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Book, Diagnostic } from "../viewer/types.js"
 * @import { Library } from "./library.js"
 */

export class SeriesCheck {
  /** @type {Diagnostic[]} */
  problems = [];
  /** @type {Book | null} */
  #book = null;

  /** @param {Studio} studio @param {Library} library @param {() => void} onChange */
  constructor(studio, library, onChange) {
    this.studio = studio;
    this.library = library;
    this.onChange = onChange;
    this.shared = new SharedMazes(studio.engine);
  }

  refresh() {
    const { builder, project } = this.studio;
    if (builder.book === this.#book || builder.phase === "building" || project.isChanging) return;
    this.#book = builder.book;
    if (builder.book) this.#check(builder.book);
  }

  /** @param {Book} book */
  async #check(book) {
    const { engine, project } = this.studio;
    const { values, files } = project.state;
    /** @type {Diagnostic[]} */
    let problems = [];
    try {
      if (values && values.class === undefined && (isForSale(values) || values.volume !== undefined)) {
        const relatives = await relativesOf(engine, { values, files }, await this.library.otherBooks());
        problems = await this.shared.report(book, values, relatives);
      }
    } catch {
      problems = [{ severity: "note", message: "this book could not be compared with its other volumes" }];
    }
    if (book !== this.studio.builder.book || JSON.stringify(problems) === JSON.stringify(this.problems)) return;
    this.problems = problems;
    this.onChange();
  }
}
