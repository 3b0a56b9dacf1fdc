// Which book is open: starting, opening, resuming, keeping and erasing books.

import { acceptDrops, bytesOf, fileInput } from "../form/controls/files.js";
import { openBookId, Shelf, setOpenBookId } from "../project/shelf.js";
import { asText } from "../project/values.js";
import { byId, fill } from "../viewer/dom.js";
import { confirmFirst, showAbout, showFailure } from "./dialogs.js";
import { Editor } from "./editor.js";
import { startScreen } from "./start.js";
import { dismissToast, tell } from "./toasts.js";

/**
 * @import { KeptBook } from "../project/shelf.js"
 * @import { Files, Studio } from "../project/types.js"
 */

const PROJECT_FILE = /\.(toml|zip)$/i;

export class Library {
  #shelf = new Shelf();
  /** @type {{ id: string, title: string, changed: number, editor: Editor } | null} */
  #open = null;
  #hasUnkeptWork = false;
  #fileInput = fileInput(".toml,.zip", false, ([file]) => this.#openFile(file));

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    document.body.append(this.#fileInput);
    acceptDrops(document.documentElement, ([file]) => {
      if (PROJECT_FILE.test(file.name)) this.#openFile(file);
      else tell("Drop a picture, font or class list on its own box in the form.");
    });
    studio.project.onChange(() => {
      dismissToast();
      this.#open?.editor.refresh();
      this.#keep();
    });
    studio.builder.onChange(() => this.#open?.editor.refresh());
    addEventListener("keydown", (event) => this.#open?.editor.pressed(event));
    addEventListener("focus", () => this.#catchUp());
    addEventListener("beforeunload", (event) => {
      if (this.#hasUnkeptWork) event.preventDefault();
    });
  }

  /** Goes back to the book that this tab had open, or else to the start screen. */
  async begin() {
    const id = openBookId();
    const book = id && (await this.#shelf.list()).find((kept) => kept.id === id);
    if (book) await this.#show(book, await this.#shelf.filesOf(book.id));
    else await this.showStart();
  }

  async showStart() {
    await this.studio.project.settled();
    const wasEditing = this.#open !== null;
    this.#close();
    fill(byId("screen"), startScreen(this.studio.engine, this, await this.#shelf.list()));
    document.title = "mazepress studio";
    if (wasEditing) document.querySelector("h1")?.focus();
  }

  /** Leaves the editor, asking first if the browser would not keep the book. */
  leaveBook() {
    if (!this.#hasUnkeptWork) this.showStart();
    else
      confirmFirst("Leave this book?", "This browser is not keeping it. Save it first.", "Leave", () =>
        this.showStart(),
      );
  }

  /** @param {string} text @param {Files} files @param {string} tab */
  async startBook(text, files, tab) {
    this.studio.viewer.reset();
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    await this.#show({ id, title: "Untitled", changed: Date.now(), text }, files, tab);
    await this.#keep();
  }

  /** Goes on in a copy, such as for another edition. The start screen keeps the book as it is. */
  async copyBook() {
    await this.studio.project.settled();
    const { text, files } = this.studio.project.state;
    await this.startBook(text, files, "Book");
    tell("This is a copy, and the first is on the start screen. A new edition needs an ISBN of its own.");
  }

  /** @param {KeptBook} book */
  async resume(book) {
    this.studio.viewer.reset();
    await this.#show(book, await this.#shelf.filesOf(book.id), "Book");
  }

  chooseFile() {
    this.#fileInput.click();
  }

  showAbout() {
    showAbout(this.studio.about);
  }

  /** @param {KeptBook} book */
  askToDelete(book) {
    confirmFirst(
      `Delete “${book.title}”?`,
      "It goes from this browser for good. Files that you saved stay.",
      "Delete",
      async () => {
        await this.#shelf.remove(book.id);
        await this.showStart();
      },
    );
  }

  askToErase() {
    const consequence =
      "Every book, picture and name that this browser keeps goes for good. Files that you downloaded stay where they are.";
    confirmFirst("Erase your work from this computer?", consequence, "Erase everything", async () => {
      await this.studio.project.settled();
      this.#close();
      await this.#shelf.erase();
      // Starting afresh also empties the engine's memory and the undo history.
      location.reload();
    });
  }

  /** @param {File} file */
  async #openFile(file) {
    try {
      const { text, files } = await this.studio.engine.unpack(file.name, await bytesOf(file));
      await this.startBook(text, files, "Book");
    } catch (error) {
      showFailure(`“${file.name}” could not be opened`, error);
    }
  }

  #close() {
    this.#open = null;
    this.#hasUnkeptWork = false;
    this.studio.builder.forget();
    setOpenBookId(null);
  }

  /** Takes up what another tab has done to the same book, which the next change here would otherwise overwrite. */
  async #catchUp() {
    const open = this.#open;
    const kept = open && (await this.#shelf.list()).find((book) => book.id === open.id);
    if (kept && open === this.#open && kept.changed > open.changed) await this.begin();
  }

  /** @param {KeptBook} book @param {Files} files @param {string} [tab] The last one used, if absent. */
  async #show({ id, title, changed, text }, files, tab) {
    await this.studio.project.settled();
    this.#close();
    await this.studio.project.open(text, files);
    const editor = new Editor(this.studio, this, tab);
    this.#open = { id, title, changed, editor };
    setOpenBookId(id);
    fill(byId("screen"), editor.element);
    editor.refresh();
    editor.showKeeping("kept");
    editor.focus();
  }

  async #keep() {
    const open = this.#open;
    if (!open) return;
    const { text, files, values } = this.studio.project.state;
    open.title = asText(values?.title) || open.title;
    open.changed = Date.now();
    open.editor.showKeeping("keeping");
    let isKept = true;
    try {
      await this.#shelf.keep({ id: open.id, title: open.title, changed: open.changed, text }, files);
    } catch {
      isKept = false;
    }
    if (open !== this.#open || text !== this.studio.project.state.text) return;
    if (!isKept && !this.#hasUnkeptWork) tell("This browser cannot keep your work. Use “Save” before you close it.");
    this.#hasUnkeptWork = !isKept;
    open.editor.showKeeping(isKept ? "kept" : "unkept");
  }
}
