// The start screen: finished books to begin from, and the reader's own.

import { thumbnail } from "../project/thumbnails.js";
import { freshSeed } from "../project/values.js";
import { button, element } from "../viewer/dom.js";
import { icon, iconButton } from "../viewer/icons.js";
import { LESSONS } from "./lessons.js";
import { localPaper, STARTERS } from "./starters.js";

/**
 * @import { KeptBook } from "../project/shelf.js"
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
    () => library.startBook(text, new Map(), starter.tab),
    element("span", { class: "starter-pages" }, ...pages),
    element("strong", {}, starter.name),
    element("span", { class: "starter-about" }, starter.about),
  );
  return element("li", {}, card);
}

/** @type {(library: Library, book: KeptBook) => HTMLElement} */
function keptCard(library, book) {
  const changed = new Date(book.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const words = element("span", {}, element("strong", {}, book.title), element("small", {}, changed));
  return element(
    "li",
    {},
    button({ class: "kept-book" }, () => library.resume(book), icon("book"), words),
    iconButton("remove", `Delete “${book.title}”`, () => library.askToDelete(book)),
  );
}

/** @type {(engine: Engine, library: Library, books: KeptBook[]) => HTMLElement} */
export function startScreen(engine, library, books) {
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
  const kept = element(
    "section",
    { class: "kept", hidden: books.length === 0 },
    element("h2", {}, "Carry on with"),
    element("ul", {}, ...books.map((book) => keptCard(library, book))),
  );
  const footer = element(
    "footer",
    {},
    element("p", {}, icon("lock"), "Works offline. Nothing that you type leaves this computer."),
    books.length > 0 && button({ class: "link" }, () => library.askToErase(), "Erase my work from this computer"),
    button({ class: "link" }, () => library.showAbout(), "About and licences"),
  );
  return element("div", { class: "start" }, header, element("main", {}, hero, starters, kept, lessons), footer);
}
