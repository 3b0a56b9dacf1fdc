// What floats over the pages: the progress of a build, or the error that stopped it.

import { button, counted, element, fill } from "../viewer/dom.js";
import { notice } from "../viewer/report.js";
import { MazeQuestion } from "./maze-question.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Diagnostic } from "../viewer/types.js"
 */

export class BuildStatus {
  #words = element("span");
  #bar = element("progress", { "aria-label": "Mazes made" });
  #errors = element("div", { class: "notices" });
  #aside = element("p", { class: "help" });
  #failure = element("div", { class: "failure" }, this.#errors, this.#aside);

  /** @param {Studio} studio @param {(problem: Diagnostic) => void} onShow */
  constructor(studio, onShow) {
    const { builder, project } = studio;
    this.studio = studio;
    this.onShow = onShow;
    this.question = new MazeQuestion(studio);
    const stop = () => {
      builder.cancel();
      resume.focus();
    };
    const cancel = button({}, stop, "Cancel");
    this.progress = element(
      "div",
      { class: "progress" },
      element("span", { class: "spinner" }),
      this.#words,
      this.#bar,
      cancel,
    );
    builder.onProgress = (done, total) => {
      Object.assign(this.#bar, { hidden: false, max: total, value: done });
      fill(
        this.#words,
        done < total ? `Maze ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "Setting the pages…",
      );
    };

    const resume = button({ class: "primary" }, () => builder.start(), "Carry on");
    this.undo = button({}, () => project.undo(), "Undo my last change");
    const words = element("strong", {}, "Cancelled. The pages are not up to date.");
    this.cancelled = element(
      "div",
      { class: "failure" },
      notice("note", words, element("div", { class: "notice-actions" }, resume, this.undo)),
    );
    const alerts = element("div", { role: "alert" }, this.question.element, this.#failure, this.cancelled);
    this.element = element("div", { class: "build-status" }, alerts, this.progress);
  }

  refresh() {
    const { builder, project, problemWriter } = this.studio;
    const errors = builder.problems.filter((problem) => problem.severity === "error");
    this.progress.hidden = builder.phase !== "building";
    this.#bar.hidden = true;
    fill(this.#words, "Making the pages…");
    this.cancelled.hidden = builder.phase !== "cancelled";
    this.undo.hidden = !project.canUndo;

    this.question.refresh();
    this.#failure.hidden = errors.length === 0 || !this.question.element.hidden;
    problemWriter.showIn(this.#errors, errors.slice(0, 1), this.onShow);
    const isOutOfDate = builder.book?.summary.diagnostics.includes(errors[0]) === false;
    const asides = [
      isOutOfDate && "These are the last pages that worked.",
      errors.length > 1 && `${counted(errors.length - 1, "more error")} under Checks.`,
    ];
    this.#aside.textContent = asides.filter(Boolean).join(" ");
    this.#aside.hidden = this.#aside.textContent === "";
  }
}
