// The user's books. Each is on the disk as far as it may be, and the tab holds the rest.

import { connection } from "../engine/http.js";
import { freshId, nextChange } from "./database.js";
import { isSameContent } from "./files.js";
import { mayHoldNames, restoreNames, splitNames } from "./pupil-names.js";
import { Shelf } from "./shelf.js";
import { TabMemory } from "./tab-memory.js";

/**
 * @import { Split, Swap } from "./pupil-names.js"
 * @import { Consent } from "./settings.js"
 * @import { Contents, Engine, Files } from "./types.js"
 */

/**
 * What only the tab has of a book: its "names"; a "draft" in which they cannot be told from the rest; "all", since the
 * browser refused it; or a "card" of the start screen that nobody has changed yet.
 * @typedef {"names" | "draft" | "all" | "card"} Part
 */

/**
 * @typedef {object} Held
 * @property {string} id
 * @property {string} title
 * @property {number} changed That of the version on the disk that it goes with, or 0.
 * @property {number} time When it was last changed.
 * @property {Part} part
 * @property {string} text
 * @property {Contents["aside"]} aside
 * @property {Files} files Those that the disk lacks.
 * @property {Swap[]} swaps
 */

/**
 * A tab's hold on one book. `keep` brings it up to date.
 * @typedef {object} Copy
 * @property {string} id
 * @property {string} title
 * @property {number} changed That of the version on the disk that it was made from, or 0.
 * @property {Contents} contents
 * @property {Files} filesOnDisk
 * @property {boolean} lacksNames It had names, which this tab does not have.
 * @property {Split | null} earlierNames Those that a release which did not ask has left on the disk.
 */

/** @typedef {{ id: string, title: string, changed: number, inTab?: Part }} ListedBook */

/** @type {(one: Files, other: Files) => boolean} */
function areSameFiles(one, other) {
  return one.size === other.size && [...one].every(([name, content]) => isAmong(other, name, content));
}

/** @type {(files: Files, name: string, content: Uint8Array) => boolean} */
function isAmong(files, name, content) {
  const namesake = files.get(name);
  return namesake !== undefined && isSameContent(namesake, content);
}

/** @type {(one: Split, other: Split) => boolean} */
function haveSameNames(one, other) {
  const words = (/** @type {Split} */ split) => JSON.stringify([split.swaps, split.aside]);
  return words(one) === words(other) && areSameFiles(one.files, other.files);
}

/** @type {(contents: Contents, title?: string) => Copy} */
export function newCopy(contents, title = "Untitled") {
  return { id: freshId(), title, changed: 0, contents, filesOnDisk: new Map(), lacksNames: false, earlierNames: null };
}

export class Books {
  shelf = new Shelf();
  /** @type {TabMemory<Held>} */
  #inTab;
  #engine;
  #consent;

  /** @param {Engine} engine @param {Consent} consent @param {string} era */
  constructor(engine, consent, era) {
    this.#engine = engine;
    this.#consent = consent;
    this.#inTab = new TabMemory("books", era);
  }

  load() {
    return this.#inTab.load();
  }

  /** The books of which closing the tab would lose a part. */
  get atRisk() {
    return this.#inTab.all.filter((held) => held.part !== "card");
  }

  /** @param {string} id */
  partInTab(id) {
    return this.#inTab.get(id)?.part;
  }

  /** The newest first.
   * @returns {Promise<ListedBook[]>} */
  async list() {
    const onDisk = await this.shelf.list();
    /** @type {Map<string, ListedBook>} */
    const all = new Map(onDisk.map(({ id, title, changed }) => [id, { id, title, changed }]));
    for (const { id, title, changed, time, part } of this.atRisk) {
      const newer = all.get(id);
      if (newer && newer.changed !== changed) newer.inTab = part;
      else if (newer || changed === 0) all.set(id, { id, title, changed: time, inTab: part });
      // Another tab has deleted it, unless the browser has only failed to say what it has.
      else await this.read(id).catch(() => {});
    }
    return [...all.values()].sort((one, other) => other.changed - one.changed);
  }

  /** The latest that any tab has made of a book, with this tab's names. Null if it has been deleted.
   * @param {string} id @returns {Promise<Copy | null>} */
  async read(id) {
    const held = this.#inTab.get(id);
    if (held?.changed === 0) return { ...newCopy(held, held.title), id };
    const stored = await this.shelf.read(id);
    if (!stored) return this.#inTab.delete(id).then(() => null);
    const { title, changed, files: filesOnDisk } = stored;
    const lacksNames = stored.lacksNames === true && !held;
    /** @type {Copy} */
    const copy = { id, title, changed, contents: stored, filesOnDisk, lacksNames, earlierNames: null };
    if (!held) {
      const split = this.#needsSplit(stored) && !lacksNames ? await this.#split(stored) : null;
      return { ...copy, earlierNames: split?.hasNames ? split : null };
    }
    const files = new Map([...filesOnDisk, ...held.files]);
    // With more than names of its own, this tab goes on from its own version, and `keep` then keeps both.
    if (held.changed === changed || held.part !== "names") {
      return { ...copy, title: held.title, changed: held.changed, contents: { ...held, files } };
    }
    const text = await restoreNames(this.#engine, stored.text, held.swaps);
    return { ...copy, contents: { text, files, aside: { ...held.aside, ...stored.aside } } };
  }

  /** Lets a book that is not worth keeping yet survive a reload.
   * @param {Copy} copy */
  holdCard(copy) {
    return this.#hold(copy, "card");
  }

  /** @param {string} id */
  async dropCard(id) {
    if (this.partInTab(id) === "card") await this.#inTab.delete(id);
  }

  /**
   * Keeps the copy's contents. If another tab has changed the book meanwhile, the copy becomes a book of its own.
   * @param {Copy} copy
   * @returns {Promise<"kept" | "parted" | "deleted">}
   */
  async keep(copy) {
    const needsSplit = this.#needsSplit(copy.contents);
    const split = needsSplit ? await this.#split(copy.contents) : null;
    if (needsSplit && !split) return this.#hold(copy, "draft").then(() => "kept");
    const areOnDisk = split && copy.earlierNames && haveSameNames(split, copy.earlierNames);
    const withheld = split?.hasNames && !areOnDisk ? split : null;

    const firstId = copy.id;
    try {
      let result = await this.#write(copy, withheld);
      if (result === "changed") {
        Object.assign(copy, { id: freshId(), changed: 0, filesOnDisk: new Map() });
        result = await this.#write(copy, withheld);
      }
      if (result === "deleted") return this.#inTab.delete(copy.id).then(() => "deleted");
      await (withheld ? this.#hold(copy, "names", withheld) : this.#inTab.delete(copy.id));
    } catch {
      await this.#hold(copy, "all");
    }
    if (copy.id === firstId) return "kept";
    await this.#inTab.delete(firstId);
    return "parted";
  }

  /** @param {string} id */
  async remove(id) {
    const isOnDisk = this.#inTab.get(id)?.changed !== 0;
    await this.#inTab.delete(id);
    if (isOnDisk) await this.shelf.remove(id);
  }

  /** @param {Contents} contents */
  #needsSplit(contents) {
    return !this.#consent.isGiven && mayHoldNames(contents);
  }

  /** @param {Contents} contents */
  async #split(contents) {
    return connection.isLost ? null : splitNames(this.#engine, contents).catch(() => null);
  }

  /** @param {Copy} copy @param {Split | null} withheld */
  async #write(copy, withheld) {
    const { text, files, aside } = withheld?.safe ?? copy.contents;
    const title = withheld?.blank(copy.title) ?? copy.title;
    const lacksNames = withheld !== null || copy.lacksNames;
    const book = { id: copy.id, title, changed: nextChange(copy.changed), text, aside, lacksNames };
    const result = await this.shelf.write(book, areSameFiles(files, copy.filesOnDisk) ? null : files, copy.changed);
    if (result === "written") Object.assign(copy, { changed: book.changed, filesOnDisk: files });
    return result;
  }

  /** @param {Copy} copy @param {Part} part @param {Split} [split] */
  #hold({ id, title, changed, contents: { text, files, aside }, filesOnDisk }, part, split) {
    const lacking = new Map([...files].filter(([name, content]) => !isAmong(filesOnDisk, name, content)));
    const swaps = split?.swaps ?? [];
    return this.#inTab.set({ id, title, changed, time: Date.now(), part, text, aside, files: lacking, swaps });
  }
}
