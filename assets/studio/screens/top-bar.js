// The bar over the editor: the book's name and size, undo, the menu, and the downloads.

import { bookName } from "../project/book-name.js";
import { button, counted, element, fill, setAttributes } from "../viewer/dom.js";
import { icon, iconButton } from "../viewer/icons.js";
import { download, PDF_PARTS, saveProject } from "./downloads.js";
import { makeSequel, SEQUELS } from "./editions.js";
import { askToKeepNames } from "./names-bar.js";
import { askToPrint } from "./print.js";
import { logo } from "./start.js";

/**
 * @import { Studio } from "../project/types.js"
 * @import { Child } from "../viewer/dom.js"
 * @import { IconName } from "../viewer/icons.js"
 * @import { Summary } from "../viewer/types.js"
 * @import { Library } from "./library.js"
 */

/** The state and the words, by the part of the book that only this tab has. */
const KEEPING = {
  keeping: ["keeping", "Keeping…"],
  nothing: ["kept", "Kept in this browser"],
  card: ["kept-later", "Kept once you change it"],
  names: ["kept-in-part", "Kept, but not the names"],
  draft: ["kept-in-tab", "This text is in this tab only"],
  all: ["unkept", "Not kept: use Save"],
};

/** @typedef {keyof typeof KEEPING} Keeping */

/** @param {Summary} summary */
function inBrief({ mazes, pages, print }) {
  const cost = print.printing_cost === null ? [] : [`$${print.printing_cost.toFixed(2)} to print`];
  return [counted(mazes, "maze"), counted(pages, "page"), ...cost].join(" · ");
}

/** A button that shows a spinner, and ignores more presses, until its work is done.
 * @type {(className: string, work: () => Promise<void>, iconName: IconName, ...label: Child[]) => HTMLButtonElement} */
function slowButton(className, work, iconName, ...label) {
  const made = button(
    { class: `slow ${className}` },
    run,
    icon(iconName),
    element("span", { class: "spinner" }),
    ...label,
  );
  async function run() {
    if (made.hasAttribute("aria-busy")) return;
    made.setAttribute("aria-busy", "true");
    await work();
    made.removeAttribute("aria-busy");
  }
  return made;
}

/** @type {(...entries: HTMLElement[]) => HTMLDetailsElement} */
function menu(...entries) {
  const opener = element("summary", { class: "button" }, icon("menu"), element("span", { class: "wide-only" }, "Menu"));
  const made = element("details", { class: "menu" }, opener, element("div", { class: "menu-entries" }, ...entries));
  const close = () => {
    made.open = false;
    opener.focus();
  };
  for (const entry of entries) {
    // A slow entry keeps the menu open, to show its spinner.
    if (!entry.classList.contains("slow")) entry.addEventListener("click", close, { capture: true });
  }
  made.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  made.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !made.contains(relatedTarget)) made.open = false;
  });
  return made;
}

export class TopBar {
  #title = element("h1");
  #keeping = element("span", { class: "keeping" });

  /** @param {Studio} studio @param {Library} library @param {() => void} onChecks */
  constructor(studio, library, onChecks) {
    this.studio = studio;
    this.brief = button({ class: "link", title: "Checks and figures", "aria-live": "polite" }, onChecks);
    this.undo = iconButton("undo", "Undo", () => studio.project.undo());
    this.redo = iconButton("redo", "Redo", () => studio.project.redo());
    this.print = slowButton("", () => askToPrint(studio), "print", element("span", { class: "wide-only" }, "Print"));
    this.downloads = PDF_PARTS.map((part) => {
      const verb = element("span", { class: part === "book" ? null : "wide-only" }, "Download ");
      const label = element("span", {}, verb, element("span", { class: `part ${part}` }, part));
      const control = slowButton(part === "book" ? "primary" : "", () => download(studio, part), "download", label);
      control.setAttribute("aria-label", `Download ${part}`);
      return { part, control };
    });
    this.pictures = [
      slowButton("", () => download(studio, "png"), "picture", "Download mazes as PNG"),
      slowButton("", () => download(studio, "svg"), "picture", "Download mazes as SVG"),
      slowButton("", () => download(studio, "transparent-png"), "picture", "Download transparent PNGs"),
      slowButton("", () => download(studio, "transparent-svg"), "picture", "Download transparent SVGs"),
      slowButton("", () => download(studio, "listing"), "picture", "Download pictures for a shop"),
    ];
    this.keepNames = button({}, () => askToKeepNames(studio.consent), icon("lock"), "Keep pupils' names here…");
    this.sequels = SEQUELS.map((sequel) => ({
      when: sequel.when,
      control: slowButton("", () => makeSequel(studio, library, sequel), sequel.icon, sequel.label),
    }));
    const entries = menu(
      button({}, () => library.leaveBook(), icon("plus"), "New book, or an earlier one"),
      button({}, () => library.chooseFile(), icon("folder"), "Open a saved book"),
      button({}, () => saveProject(studio), icon("download"), "Save, to edit later"),
      element("hr"),
      ...this.sequels.map(({ control }) => control),
      element("hr"),
      ...this.pictures,
      element("hr"),
      this.keepNames,
      button({}, () => library.askToErase(), icon("remove"), "Erase my work from this computer"),
      button({}, () => library.showAbout(), icon("note"), "About and licences"),
    );

    const home = button(
      { class: "home", "aria-label": "Start screen", title: "Start screen" },
      () => library.leaveBook(),
      logo(),
    );
    const name = element("div", { class: "book-name" }, this.#title, element("p", {}, this.brief, this.#keeping));
    const downloads = this.downloads.map(({ control }) => control).reverse();
    const outputs = element("div", { class: "outputs" }, this.print, ...downloads);
    for (const control of [outputs, ...this.pictures]) control.addEventListener("click", () => library.keepBook());
    this.element = element("header", { class: "top-bar" }, home, name, this.undo, this.redo, entries, outputs);
  }

  /** @param {Keeping} part */
  showKeeping(part) {
    [this.#keeping.dataset.state, this.#keeping.textContent] = KEEPING[part];
  }

  refresh() {
    const { project, builder } = this.studio;
    // The tab's own title never has it, since a browser keeps that in its history, which Erase cannot reach.
    if (project.values) fill(this.#title, bookName(project.values));
    if (!this.#title.hasChildNodes()) fill(this.#title, "Untitled");
    const brief = builder.book ? inBrief(builder.book.summary) : "No pages yet";
    if (brief !== this.brief.textContent) fill(this.brief, brief);
    this.keepNames.hidden = this.studio.consent.isGiven;
    for (const { when, control } of this.sequels) control.hidden = when?.(project.values ?? {}) === false;
    this.undo.disabled = !project.canUndo;
    this.redo.disabled = !project.canRedo;

    const isOff = builder.phase === "failed" || builder.phase === "cancelled";
    for (const control of [this.print, ...this.pictures, ...this.downloads.map((one) => one.control)]) {
      setAttributes(control, { disabled: isOff, title: isOff && "The book is not ready: see the note over its pages" });
    }
    for (const { part, control } of this.downloads)
      control.hidden = part !== "book" && !builder.book?.parts[part].length;
  }
}
