// Shows errors and warnings in the form's words, each with its remedies as buttons.

import { PASTED_FILE } from "../project/class-list.js";
import { SPEC_NAME } from "../project/files.js";
import { listOf } from "../project/values.js";
import { button, element, fill } from "../viewer/dom.js";
import { notice } from "../viewer/report.js";
import { remediesFor, sentencesOf } from "./wording.js";

/**
 * @import { Project } from "../project/project.js"
 * @import { Diagnostic } from "../viewer/types.js"
 * @import { Item } from "./types.js"
 */

/** The key of the field or the card that a problem shows at.
 * @type {(problem: Diagnostic) => string | null | undefined} */
export const placeOf = (problem) => problem.field ?? problem.key;

export class ProblemWriter {
  /** Whether the author is at the spec's text, where the form's labels cannot be typed. */
  isForText = false;

  /** @param {Project} project @param {Item[]} items Every field of the form. */
  constructor(project, items) {
    this.project = project;
    this.items = items;
  }

  /** @param {Diagnostic} problem @param {(problem: Diagnostic) => void} [onShow] Takes the reader to its field. */
  notice(problem, onShow) {
    const { values } = this.project;
    const isPlain = this.isForText || values === null;
    const { message, hint } = isPlain ? problem : sentencesOf(problem, this.items);
    const remedies = isPlain ? listOf(problem.remedy ?? undefined) : remediesFor(problem, this.items, values);
    const actions = remedies.map((remedy, index) =>
      button({ class: index === 0 ? "primary" : null }, () => this.project.edit(remedy.edits), remedy.label),
    );
    const isInOtherFile = problem.file && problem.file !== SPEC_NAME;
    const isOnLine = problem.line && !isInOtherFile;
    if (onShow && (isOnLine || (problem.key && !isPlain))) {
      actions.push(button({}, () => onShow(problem), isPlain ? `Line ${problem.line}` : "Show me"));
    }
    const isOnButton = hint === `${actions[0]?.textContent}.`;
    const file = problem.file === PASTED_FILE ? "the names" : problem.file;
    const place = isInOtherFile && `In ${file}${problem.line ? `, line ${problem.line}` : ""}.`;
    return notice(
      problem.severity,
      element("strong", {}, message),
      hint && !isOnButton && element("p", {}, hint),
      place && element("p", {}, place),
      actions.length > 0 && element("div", { class: "notice-actions" }, ...actions),
    );
  }

  /** Leaves the same problems alone, so that a button in them keeps the focus and nothing is read aloud twice.
   * @param {HTMLElement} container @param {Diagnostic[]} problems @param {(problem: Diagnostic) => void} [onShow] */
  showIn(container, problems, onShow) {
    const shown = JSON.stringify([problems, this.isForText]);
    if (shownIn.get(container) === shown) return;
    shownIn.set(container, shown);
    fill(container, ...problems.map((problem) => this.notice(problem, onShow)));
  }
}

/** @type {WeakMap<HTMLElement, string>} */
const shownIn = new WeakMap();
