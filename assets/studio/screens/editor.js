// The editing screen: the form's tabs beside the live pages.

import { MyClasses } from "../form/controls/my-classes.js";
import { ALL_ITEMS, FORM_TABS } from "../form/fields/index.js";
import { Form } from "../form/form.js";
import { placeOf } from "../form/problems.js";
import { findField } from "../form/wording.js";
import { button, element } from "../viewer/dom.js";
import { iconButton } from "../viewer/icons.js";
import { notice, Report } from "../viewer/report.js";
import { BuildStatus } from "./build-status.js";
import { saveProject } from "./downloads.js";
import { SeriesCheck } from "./series-check.js";
import { Tabs } from "./tabs.js";
import { TextTab } from "./text-tab.js";
import { TopBar } from "./top-bar.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Book, Diagnostic } from "../viewer/types.js"
 * @import { Library } from "./library.js"
 * @import { Tab } from "./tabs.js"
 */

/** Boxes whose words are no part of the book. */
const OWN_UNDO = "[data-own-undo]";

export class Editor {
  /** @type {Book | null} */
  #shownBook = null;
  #reported = "";

  /** @param {Studio} studio @param {Library} library @param {string | undefined} firstTab */
  constructor(studio, library, firstTab) {
    this.studio = studio;
    this.forms = FORM_TABS.map((tab) => ({ ...tab, form: new Form(studio, tab.items) }));
    this.report = new Report((puzzle) => studio.viewer.goToPuzzle(puzzle));
    this.series = new SeriesCheck(studio, library, () => this.refresh());
    this.textTab = new TextTab(studio);
    /** @type {Tab[]} */
    const tabs = [
      ...this.forms.map((tab) => ({ ...tab, content: tab.form.element })),
      { name: "Checks", icon: "check", heading: "Checks and figures", content: this.report.element },
      { name: "Text", icon: "code", heading: "The book as text", content: this.textTab.element },
    ];
    this.tabs = new Tabs(tabs, firstTab, (name) => this.#switchedTo(name));
    const mend = button({}, () => this.tabs.select("Text"), "Go to the text");
    const words = element("strong", {}, "The form is locked until the book's text is mended.");
    this.locked = notice("error", words, element("div", { class: "notice-actions" }, mend));
    this.classOffer = new MyClasses(studio, { isOffer: true });
    this.tabs.heading.after(this.locked, this.classOffer.element);

    this.topBar = new TopBar(studio, library, () => this.tabs.select("Checks"));
    this.status = new BuildStatus(studio, (problem) => this.#showProblem(problem));
    this.enlarge = iconButton("expand", "Pages only", () => this.#setPagesOnly(this.enlarge.ariaPressed !== "true"));
    this.enlarge.classList.add("pages-only");
    // The status comes first, so that Tab reaches its buttons before the mazes on the pages.
    const stage = element("div", { class: "stage" }, this.status.element, studio.viewer.element, this.enlarge);
    this.main = element("main", { class: "workspace" }, this.tabs.list, this.tabs.panel, stage);
    this.element = element("div", { class: "editor" }, this.topBar.element, this.main);
    this.element.addEventListener("focusout", () => studio.project.endBurst());
    studio.viewer.onLook = (puzzles) => studio.builder.guard.see(puzzles);
    this.#setPagesOnly(false);
  }

  get #problems() {
    return [...this.studio.builder.problems, ...this.series.problems];
  }

  focus() {
    this.tabs.heading.focus();
  }

  refresh() {
    const { project, builder, viewer, problemWriter } = this.studio;
    problemWriter.isForText = this.tabs.selected === "Text";
    if (builder.book && builder.book !== this.#shownBook) viewer.show(builder.book, String(builder.book.version));
    this.#shownBook = builder.book;
    this.topBar.refresh();
    this.status.refresh();
    this.series.refresh();

    const shown = this.forms.find((tab) => tab.name === this.tabs.selected);
    this.locked.hidden = !shown || project.values !== null;
    if (shown) {
      shown.form.element.hidden = project.values === null;
      shown.form.show(project.values ?? {});
    }
    this.classOffer.show((this.tabs.selected === "Mazes" && project.values) || {});
    if (this.tabs.selected === "Text") this.textTab.refresh();
    if (this.tabs.selected === "Checks") this.#showReport();

    const flagged = this.#problems.filter((problem) => problem.severity !== "note");
    this.tabs.flag("Checks", flagged);
    for (const { name, items } of this.forms) {
      this.tabs.flag(
        name,
        flagged.filter((problem) => problem.key && findField(items, problem.key)),
      );
    }
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog")) return;
    const { project } = this.studio;
    const key = event.key.toLowerCase();
    const hasOwnUndo = event.target instanceof Element && event.target.matches(OWN_UNDO);
    if (hasOwnUndo && (key === "z" || key === "y")) return;
    if (key === "z" && !event.shiftKey) project.undo();
    else if (key === "z" || key === "y") project.redo();
    else if (key === "s") saveProject(this.studio);
    else if (key === "p") this.topBar.print.click();
    else return;
    event.preventDefault();
  }

  #showReport() {
    const { builder, problemWriter } = this.studio;
    const state = `${builder.phase} ${builder.book?.version} ${JSON.stringify(this.#problems)}`;
    if (state === this.#reported) return;
    this.#reported = state;
    const notices = this.#problems.map((problem) => problemWriter.notice(problem, () => this.#showProblem(problem)));
    this.report.show(builder.book, notices, builder.phase === "ready");
  }

  /** @param {string} name */
  #switchedTo(name) {
    this.#setPagesOnly(false);
    this.refresh();
    if (name === "Cover") this.studio.viewer.goToPart("cover");
    if (name === "Mazes") this.studio.viewer.showSomeMaze();
  }

  /** @param {boolean} isPagesOnly */
  #setPagesOnly(isPagesOnly) {
    this.enlarge.ariaPressed = String(isPagesOnly);
    this.main.classList.toggle("is-pages-only", isPagesOnly);
  }

  /** Goes to the field that a problem is about, or else to its line of the text.
   * @param {Diagnostic} problem */
  #showProblem(problem) {
    const key = placeOf(problem);
    const hasForm = this.studio.project.values !== null && this.tabs.selected !== "Text";
    const tab = key && hasForm && this.forms.find(({ items }) => findField(items, key));
    if (key && tab) {
      this.tabs.select(tab.name);
      tab.form.reveal(findField(ALL_ITEMS, key)?.key ?? key);
    } else {
      this.tabs.select("Text");
      this.textTab.goToLine(problem.line ?? 1);
    }
  }
}
