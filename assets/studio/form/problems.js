// Shows errors and warnings in the form's words, each with its remedies as buttons.

import { SPEC_NAME } from "../project/files.js";
import { button, element, fill } from "../viewer/dom.js";
import { notice } from "../viewer/report.js";
import { remediesFor, reword } from "./wording.js";

/**
 * @import { Project } from "../project/project.js"
 * @import { Diagnostic } from "../viewer/types.js"
 * @import { Item } from "./types.js"
 */

export class ProblemWriter {
  /** @param {Project} project @param {Item[]} items Every field of the form. */
  constructor(project, items) {
    this.project = project;
    this.items = items;
  }

  /** @param {Diagnostic} problem @param {(problem: Diagnostic) => void} [onShow] Takes the reader to its field. */
  notice(problem, onShow) {
    const actions = remediesFor(problem, this.items, this.project.values).map((remedy, index) =>
      button({ class: index === 0 ? "primary" : null }, () => this.project.edit(remedy.edits), remedy.label),
    );
    if (onShow && (problem.key || problem.line)) actions.push(button({}, () => onShow(problem), "Show me"));
    const hint = problem.hint && reword(problem.hint, this.items, problem);
    const isOnButton = hint === `${actions[0]?.textContent}.`;
    const isInOtherFile = problem.file && problem.file !== SPEC_NAME;
    const place = isInOtherFile && `In ${problem.file}${problem.line ? `, line ${problem.line}` : ""}.`;
    return notice(
      problem.severity,
      element("strong", {}, reword(problem.message, this.items, problem)),
      hint && !isOnButton && element("p", {}, hint),
      place && element("p", {}, place),
      actions.length > 0 && element("div", { class: "notice-actions" }, ...actions),
    );
  }

  /** Leaves the same problems alone, so that a button in them keeps the focus and nothing is read aloud twice.
   * @param {HTMLElement} container @param {Diagnostic[]} problems @param {(problem: Diagnostic) => void} [onShow] */
  showIn(container, problems, onShow) {
    const shown = JSON.stringify(problems);
    if (shownIn.get(container) === shown) return;
    shownIn.set(container, shown);
    fill(container, ...problems.map((problem) => this.notice(problem, onShow)));
  }
}

/** @type {WeakMap<HTMLElement, string>} */
const shownIn = new WeakMap();
