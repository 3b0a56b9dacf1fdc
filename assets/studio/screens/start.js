// The start screen: finished books to begin from, and the reader's own.

import { thumbnail } from "../project/thumbnails.js";
import { freshSeed } from "../project/values.js";
import { button, element, fill } from "../viewer/dom.js";
import { icon, iconButton } from "../viewer/icons.js";
import { LESSONS } from "./lessons.js";
import { readersLocale } from "./locale.js";
import { localPaper, STARTERS } from "./starters.js";

/**
 * @import { ListedBook } from "../project/books.js"
 * @import { Engine } from "../project/types.js"
 * @import { Library } from "./library.js"
 * @import { Starter } from "./starters.js"
 */

export function logo() {
  return element("span", { class: "logo" }, icon("maze"));
}

/** @type {(engine: Engine, library: Library, starter: Starter) => HTMLElement} */
function starterCard(engine, library, starter) {
  // The card shows the very book that it opens.
  const text = starter.spec(freshSeed(), localPaper());
  const pages = starter.pictures.map(([part, index]) => {
    const picture = thumbnail(engine, { text, view: { part, index } });
    picture.classList.add(`of-${part}`);
    return picture;
  });
  const card = button(
    { class: "starter" },
    () => library.tryCard(text, starter.tab),
    element("span", { class: "starter-pages" }, ...pages),
    element("strong", {}, starter.name),
    element("span", { class: "starter-about" }, starter.about),
  );
  return element("li", {}, card);
}

/** @type {(library: Library, book: ListedBook) => HTMLElement} */
function keptCard(library, book) {
  const changed = new Date(book.changed).toLocaleString(String(readersLocale()), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const risk =
    book.inTab && element("small", {}, book.inTab === "names" ? "Names in this tab only" : "In this tab only");
  const words = element("span", {}, element("strong", {}, book.title), element("small", {}, changed), risk);
  return element(
    "li",
    {},
    button({ class: "kept-book" }, () => library.resume(book), icon("book"), words),
    iconButton("remove", `Delete “${book.title}”`, () => library.askToDelete(book)),
  );
}

export class StartScreen {
  #books = element("ul");
  #kept = element("section", { class: "kept" }, element("h2", {}, "Carry on with"), this.#books);
  #listed = "";

  /** @param {Engine} engine @param {Library} library */
  constructor(engine, library) {
    this.library = library;
    const open = button({}, () => library.chooseFile(), icon("folder"), "Open a saved book");
    const header = element("header", {}, element("p", { class: "brand" }, logo(), "mazepress"), open);
    const hero = element(
      "div",
      { class: "hero" },
      element("h1", { tabindex: -1 }, "What shall we make?"),
      element("p", {}, "Each of these is finished and ready to print. Pick one, and make it yours."),
    );
    /** @param {Starter[]} starters */
    const cards = (starters) =>
      element("ul", { class: "starters" }, ...starters.map((one) => starterCard(engine, library, one)));
    const starters = cards(STARTERS);
    const lessons = element("section", { class: "lessons" }, element("h2", {}, "Mazes that teach"), cards(LESSONS));
    // It is offered even with no book in the list, since a deleted one may have left traces in the browser's files.
    const erase = button({ class: "link" }, () => library.askToErase(), "Erase my work from this computer");
    const footer = element(
      "footer",
      {},
      element("p", {}, icon("lock"), "Works offline. Nothing that you type leaves this computer."),
      erase,
      button({ class: "link" }, () => library.showAbout(), "About and licences"),
    );
    const main = element("main", {}, hero, starters, this.#kept, lessons);
    this.element = element("div", { class: "start" }, header, main, footer);
  }

  /** @param {ListedBook[]} books */
  showBooks(books) {
    // Rows that are made anew lose the focus, and a click that has begun on them.
    if (JSON.stringify(books) === this.#listed) return;
    this.#listed = JSON.stringify(books);
    this.#kept.hidden = books.length === 0;
    fill(this.#books, ...books.map((book) => keptCard(this.library, book)));
  }
}
