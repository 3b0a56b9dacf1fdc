// Keeps books in the browser's own database, so that they outlive a reload or a closed tab.

/**
 * @import { Files } from "./types.js"
 * @typedef {{ id: string, title: string, changed: number, text: string }} KeptBook
 */

const DATABASE = "mazepress";
/** Files are stored apart from the text, so that a large picture is not written again for each letter typed. */
const STORES = ["books", "files"];
const OPEN_BOOK_KEY = "mazepress-open-book";

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Shelf {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {{ id: string, files: Files } | null} */
  #lastFiles = null;

  async #transaction(/** @type {IDBTransactionMode} */ mode) {
    if (!this.#database) {
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () => {
        for (const store of STORES) request.result.createObjectStore(store);
      };
      this.#database = resultOf(request);
    }
    const transaction = (await this.#database).transaction(STORES, mode);
    return { transaction, books: transaction.objectStore("books"), files: transaction.objectStore("files") };
  }

  /** @param {(books: IDBObjectStore, files: IDBObjectStore) => void} change */
  async #write(change) {
    const { transaction, books, files } = await this.#transaction("readwrite");
    change(books, files);
    // Without this the browser waits for the page before it writes, and a tab that is closing never answers.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** The newest first; none if the browser keeps nothing for this page.
   * @returns {Promise<KeptBook[]>} */
  async list() {
    try {
      const { books } = await this.#transaction("readonly");
      return (await resultOf(books.getAll())).sort((a, b) => b.changed - a.changed);
    } catch {
      return [];
    }
  }

  /** @param {string} id @returns {Promise<Files>} */
  async filesOf(id) {
    const { files } = await this.#transaction("readonly");
    return (await resultOf(files.get(id))) ?? new Map();
  }

  /** @param {KeptBook} book @param {Files} bookFiles */
  async keep(book, bookFiles) {
    const hasNewFiles = this.#lastFiles?.id !== book.id || this.#lastFiles.files !== bookFiles;
    this.#lastFiles = { id: book.id, files: bookFiles };
    try {
      await this.#write((books, files) => {
        books.put(book, book.id);
        if (hasNewFiles) files.put(bookFiles, book.id);
      });
    } catch (error) {
      this.#lastFiles = null;
      throw error;
    }
  }

  /** @param {string} id */
  remove(id) {
    this.#lastFiles = null;
    return this.#write((books, files) => {
      books.delete(id);
      files.delete(id);
    });
  }

  erase() {
    this.#lastFiles = null;
    return this.#write((books, files) => {
      books.clear();
      files.clear();
    });
  }
}

/** The book that this tab had open before a reload. */
export function openBookId() {
  try {
    return sessionStorage.getItem(OPEN_BOOK_KEY);
  } catch {
    return null;
  }
}

/** @param {string | null} id */
export function setOpenBookId(id) {
  try {
    if (id) sessionStorage.setItem(OPEN_BOOK_KEY, id);
    else sessionStorage.removeItem(OPEN_BOOK_KEY);
  } catch {
    // Storage is switched off, so a reload shows the start screen.
  }
}
