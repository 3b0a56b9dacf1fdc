// The books on the disk, which outlive a closed tab and which all tabs share.

import { Database, judgeWrite, resultOf } from "./database.js";

/** @import { Files } from "./types.js" */

/**
 * @typedef {object} ShelvedBook
 * @property {string} id
 * @property {string} title
 * @property {number} changed
 * @property {string} text
 * @property {Record<string, any>} [aside] What the form has hidden.
 * @property {boolean} [lacksNames] Its pupils' names were left out.
 */

export class Shelf {
  /** Files are stored apart from the text, so that a large picture is not written again for each letter typed. */
  database = new Database("mazepress", ["books", "files"]);

  /** None if the browser keeps nothing for this page.
   * @returns {Promise<ShelvedBook[]>} */
  list() {
    return this.database.read((books) => resultOf(books.getAll())).catch(() => []);
  }

  /** @param {string} id @returns {Promise<(ShelvedBook & { files: Files }) | null>} */
  read(id) {
    return this.database.read(async (books, files) => {
      const [book, itsFiles] = await Promise.all([resultOf(books.get(id)), resultOf(files.get(id))]);
      return book ? { ...book, files: itsFiles ?? new Map() } : null;
    });
  }

  /** @param {string} id @returns {Promise<number | undefined>} */
  lastChange(id) {
    return this.database.read(async (books) => (await resultOf(books.get(id)))?.changed);
  }

  /**
   * @param {ShelvedBook} book
   * @param {Files | null} newFiles Null if they are as they were.
   * @param {number} lastRead The `changed` of the version that this one replaces, or 0 for a new book.
   */
  write(book, newFiles, lastRead) {
    return this.database.write(async (books, files) => {
      const result = judgeWrite(await resultOf(books.get(book.id)), lastRead);
      if (result !== "written") return result;
      if (newFiles) files.put(newFiles, book.id);
      books.put(book, book.id);
      return result;
    });
  }

  /** @param {string} id */
  remove(id) {
    return this.database.write((books, files) => {
      books.delete(id);
      files.delete(id);
    });
  }
}
