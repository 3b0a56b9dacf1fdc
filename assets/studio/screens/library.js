// Which screen and book are shown: starting, opening, resuming, deleting and erasing books.

import { connection } from "../engine/http.js";
import { acceptDrops, bytesOf, fileInput } from "../form/controls/files.js";
import { newCopy } from "../project/books.js";
import { Keeper } from "../project/keeper.js";
import { byId, element, fill } from "../viewer/dom.js";
import { icon } from "../viewer/icons.js";
import { confirmFirst, showAbout, showFailure } from "./dialogs.js";
import { Editor } from "./editor.js";
import { askToErase } from "./erase.js";
import { askToKeepStorage } from "./hosted.js";
import { NamesBar } from "./names-bar.js";
import { StartScreen } from "./start.js";
import { dismissToast, tell } from "./toasts.js";

/**
 * @import { Copy, ListedBook } from "../project/books.js"
 * @import { News } from "../project/keeper.js"
 * @import { Store } from "../project/store.js"
 * @import { Files, Studio } from "../project/types.js"
 */

const PROJECT_FILE = /\.(toml|zip)$/i;
/** A tab that the browser has restored may have nothing to go back to. */
const BACK_PATIENCE_MILLISECONDS = 1000;
const LOST_SERVER =
  "mazepress has stopped. Start “mazepress studio” again, and this page carries on with your changes.";

/** A book is one step on from the start screen, however many are opened in turn.
 * @param {string | undefined} book Its id. */
function noteInHistory(book) {
  if (history.state?.book) history.replaceState({ ...history.state, book }, "");
  else history.pushState({ book }, "");
}

export class Library {
  /** @type {Editor | null} */
  #editor = null;
  /** @type {StartScreen | null} */
  #start = null;
  #fileInput = fileInput(".toml,.zip", false, ([file]) => this.#openFile(file));
  #lostBar = element("p", { class: "foot-bar is-urgent", role: "alert", hidden: true }, icon("warning"), LOST_SERVER);
  /** Screens change one after another, so that the last that was asked for is the one that stays. */
  #queue = Promise.resolve();
  #wasRefused = false;
  #store;
  #keeper;
  #namesBar;

  /** @param {Studio} studio @param {Store} store */
  constructor(studio, store) {
    this.studio = studio;
    this.#store = store;
    this.#keeper = new Keeper(studio.project, store.books, (news) => this.#hear(news));
    this.#namesBar = new NamesBar(store.consent, () => this.askToErase());
    document.body.append(this.#fileInput);
    acceptDrops(document.documentElement, ([file]) => {
      if (PROJECT_FILE.test(file.name)) this.#openFile(file);
      else tell("Drop a picture, font or class list on its own box in the form.");
    });
    studio.project.onChange(() => {
      dismissToast();
      this.#showKeeping();
      this.#editor?.refresh();
    });
    studio.builder.onChange(() => this.#editor?.refresh());
    addEventListener("keydown", (event) => this.#editor?.pressed(event));
    addEventListener("popstate", () => this.begin());
    this.#watchStore();
  }

  #watchStore() {
    const { books, classes, consent } = this.#store;
    const catchUp = () => {
      this.#keeper.catchUp();
      this.#listBooks();
    };
    books.shelf.database.onChange = catchUp;
    for (const event of ["focus", "pageshow"]) addEventListener(event, catchUp);
    consent.onChange(() => consent.isGiven && this.#keeper.keepAll().then(() => this.#listBooks()));
    classes.onChange(() => {
      this.#editor?.refresh();
      this.#showKeeping();
    });

    // Text that is typed while the engine is away cannot become a change yet, but it can be kept.
    const keepTyped = () => {
      if (connection.isLost && this.studio.project.typedText !== null) this.#keeper.keep();
      this.#showKeeping();
    };
    addEventListener("input", keepTyped);
    connection.onChange = () => {
      this.#lostBar.hidden = !connection.isLost;
      keepTyped();
    };
    addEventListener("beforeunload", (event) => {
      const isAtRisk = this.#store.isAtRisk || this.#keeper.hasUnkeptChange;
      if (isAtRisk && !this.#store.isErasing) event.preventDefault();
    });
  }

  /** Shows what the tab's history says: a book, or the start screen. So Back, Forward and a reload all work. */
  begin() {
    return this.#inTurn(async () => {
      const id = history.state?.book;
      const copy = id && (await this.#store.books.read(id).catch(() => null));
      await (copy ? this.#show(copy, undefined, this.#store.books.partInTab(id) === "card") : this.#showStart());
    });
  }

  leaveBook() {
    return this.#inTurn(async () => {
      if (!history.state?.book) return;
      history.back();
      await new Promise((resolve) => {
        addEventListener("popstate", resolve, { once: true });
        setTimeout(resolve, BACK_PATIENCE_MILLISECONDS);
      });
      await this.#showStart();
    });
  }

  /** Opens a card of the start screen, which is kept only once it has been changed or downloaded.
   * @param {string} text @param {string} tab */
  tryCard(text, tab) {
    return this.#inTurn(() => this.#start && this.#show(newCopy({ text, files: new Map() }), tab, true));
  }

  /** Opens a new book, and keeps it.
   * @param {string} text @param {Files} files @param {string} tab */
  startBook(text, files, tab) {
    return this.#inTurn(async () => {
      await this.#show(newCopy({ text, files }), tab, false);
      await this.#keeper.keep();
    });
  }

  /** Keeps the open book even if it is a card that was not changed, since its answers may be wanted later. */
  keepBook() {
    if (this.#keeper.copy?.changed === 0) this.#keeper.keep();
  }

  /** Every kept book but the open one, the newest first. */
  async otherBooks() {
    const { books } = this.#store;
    const others = (await books.list()).filter(({ id }) => id !== this.#keeper.copy?.id);
    const copies = await Promise.all(others.map(({ id }) => books.read(id)));
    return copies.flatMap((copy) =>
      copy ? { id: copy.id, title: copy.title, text: copy.contents.text, files: copy.contents.files } : [],
    );
  }

  /** @param {ListedBook} book */
  resume({ id }) {
    return this.#inTurn(async () => {
      const copy = this.#start && (await this.#store.books.read(id));
      await (copy ? this.#show(copy, "Book", false) : this.#listBooks());
    });
  }

  chooseFile() {
    this.#fileInput.click();
  }

  showAbout() {
    showAbout(this.studio.about);
  }

  /** @param {ListedBook} book */
  askToDelete({ id, title }) {
    const consequence = "It closes in every tab, and cannot be brought back. Files that you saved stay.";
    confirmFirst(`Delete “${title}”?`, consequence, "Delete", async () => {
      await this.#store.books.remove(id).catch((error) => showFailure("The book could not be deleted", error));
      await this.#listBooks();
    });
  }

  askToErase() {
    askToErase(this.#store);
  }

  /** @param {File} file */
  async #openFile(file) {
    try {
      const { text, files, remark } = await this.studio.engine.unpack(file.name, await bytesOf(file));
      await this.startBook(text, files, "Book");
      if (remark) tell(`${remark.message}.`);
    } catch (error) {
      showFailure(`“${file.name}” could not be opened`, error);
    }
  }

  /** @param {() => unknown} change */
  #inTurn(change) {
    this.#queue = this.#queue
      .then(async () => void (await change()))
      .catch((error) => showFailure("The book could not be opened", error));
    return this.#queue;
  }

  async #close() {
    await this.#keeper.close();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#editor = null;
    this.#start = null;
    this.#namesBar.reset();
    this.studio.builder.forget();
  }

  /** @param {HTMLElement} screen */
  #put(screen) {
    if (this.#store.isErasing) return;
    screen.append(this.#namesBar.element, this.#lostBar);
    fill(byId("screen"), screen);
    this.#showKeeping();
  }

  async #showStart() {
    if (this.#start) return;
    const wasEditing = this.#editor !== null;
    await this.#close();
    if (history.state) history.replaceState(null, "");
    const start = new StartScreen(this.studio.engine, this);
    this.#start = start;
    await this.#listBooks();
    this.#put(start.element);
    if (wasEditing) document.querySelector("h1")?.focus();
  }

  async #listBooks() {
    this.#start?.showBooks(await this.#store.books.list());
    this.#showKeeping();
  }

  /** @param {Copy} copy @param {string | undefined} tab The last one used, if absent. @param {boolean} isCard */
  async #show(copy, tab, isCard) {
    await this.#close();
    this.studio.viewer.reset();
    await this.#keeper.open(copy, isCard);
    noteInHistory(copy.id);
    this.#editor = new Editor(this.studio, this, tab);
    this.#put(this.#editor.element);
    this.#editor.refresh();
    this.#editor.focus();
    this.#keeper.catchUp();
  }

  /** @param {News} news */
  #hear(news) {
    if (this.#store.isErasing) return;
    if (news === "changed") this.#showKeeping();
    else if (news === "deleted") {
      this.#inTurn(() => this.#editor && this.#showStart()).then(() => tell("That book was deleted in another tab."));
    } else {
      if (history.state?.book) noteInHistory(this.#keeper.copy?.id);
      tell("Another tab changed this book at the same time. Both versions are kept, and are on the start screen.");
    }
  }

  #showKeeping() {
    const { books, classes, consent } = this.#store;
    const { copy, hasUnkeptChange } = this.#keeper;
    const part = copy ? books.partInTab(copy.id) : undefined;
    this.#editor?.topBar.showKeeping(hasUnkeptChange ? "keeping" : (part ?? "nothing"));
    if (copy?.changed) askToKeepStorage();
    if (part === "all" && !this.#wasRefused)
      tell("This browser cannot keep your work. Use “Save” before you close it.");
    this.#wasRefused = part === "all";

    const hasNames = copy ? part === "names" : books.atRisk.some((held) => held.part === "names");
    if (copy?.lacksNames && !part) this.#namesBar.show("gone");
    else if (consent.isGiven) this.#namesBar.show(null);
    else if (hasNames || classes.areInTabOnly) this.#namesBar.show("inTab");
    else if (part !== "draft") this.#namesBar.show(copy?.earlierNames ? "earlier" : null);
  }
}
