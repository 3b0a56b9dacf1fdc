// What there is to know about a built book: warnings and broken rules, how to print it, its levels and its figures.

import { Chart } from "./chart.js";
import { element, fill } from "./dom.js";
import { icon } from "./icons.js";
import { sellingReport } from "./selling.js";

/**
 * @import { Child } from "./dom.js"
 * @import { IconName } from "./icons.js"
 * @import { Book, Puzzle } from "./types.js"
 */

/** @type {Record<string, IconName>} */
const ICONS = { error: "warning", warning: "warning", clear: "check", advice: "print" };

/** A box that tells of something, coloured by its severity.
 * @type {(severity: string, ...content: Child[]) => HTMLElement} */
export function notice(severity, ...content) {
  const body = element("div", { class: "notice-body" }, ...content);
  return element("div", { class: `notice ${severity}` }, icon(ICONS[severity] ?? "note"), body);
}

export class Report {
  #notices = element("div", { class: "notices" });
  #facts = element("dl", { class: "facts" });
  #selling = element("div", { class: "selling" });

  /** @param {(puzzle: Puzzle) => void} onOpen */
  constructor(onOpen) {
    this.chart = new Chart(onOpen);
    this.figures = element("div", { hidden: true });
    fill(this.figures, element("h3", {}, "Difficulty"), this.chart.element, element("h3", {}, "Figures"), this.#facts);
    this.figures.append(this.#selling);
    this.element = element("div", { class: "report" }, this.#notices, this.figures);
  }

  /**
   * @param {Book | null} book The last that could be built.
   * @param {HTMLElement[]} notices
   * @param {boolean} isReady Whether the book can be printed as it stands.
   */
  show(book, notices, isReady) {
    const hasWarnings = book?.summary.diagnostics.some(({ severity }) => severity === "warning");
    const advice = book?.summary.advice;
    fill(
      this.#notices,
      isReady && !hasWarnings && notice("clear", "Every rule is met."),
      ...notices,
      advice && notice("advice", advice),
    );
    this.figures.hidden = !book;
    if (!book) return;
    this.chart.show(book.summary.puzzles);
    fill(this.#selling, ...sellingReport(book));
    fill(this.#facts, ...book.facts.flatMap(([name, figure]) => [element("dt", {}, name), element("dd", {}, figure)]));
  }
}
