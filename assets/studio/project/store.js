// All that the studio keeps in the browser, and the erasing of it.

import { Books } from "./books.js";
import { Classes } from "./classes.js";
import { eraseDatabases, freshId } from "./database.js";
import { Consent, Setting } from "./settings.js";
import { TabMemory } from "./tab-memory.js";

/** @import { Engine } from "./types.js" */

/** A tab that has let go of its work starts afresh after this long, even if the erasing tab never says it is done. */
const ERASE_PATIENCE_MILLISECONDS = 5000;

export class Store {
  consent = new Consent();
  /** Changes with each erasing, so that a tab which slept through one still learns of it. */
  #era = new Setting("era");
  isErasing = false;
  /** Called as erasing begins, in any tab. */
  onErase = () => {};

  /** @param {Engine} engine */
  constructor(engine) {
    const era = this.#era.value;
    this.books = new Books(engine, this.consent, era);
    this.classes = new Classes(this.consent, era);
    this.databases = [this.books.shelf.database, this.classes.database];
    for (const database of this.databases) {
      database.onErase = () => {
        this.#letGo();
        setTimeout(() => this.#startAfresh(), ERASE_PATIENCE_MILLISECONDS);
      };
    }
    const checkEra = () => this.#era.value !== era && this.#startAfresh();
    this.#era.onChange(checkEra);
    for (const event of ["focus", "pageshow"]) addEventListener(event, checkEra);
  }

  async load() {
    await Promise.all([this.books.load(), this.classes.load()]);
  }

  /** Whether closing the tab would lose something. */
  get isAtRisk() {
    return this.books.atRisk.length > 0 || this.classes.areInTabOnly;
  }

  /** @param {() => void} onBlocked Called if it has to wait until another tab is closed. */
  async erase(onBlocked) {
    const hasDisk = await this.books.shelf.database.read(async () => true).catch(() => false);
    this.#letGo();
    this.consent.value = "";
    if (hasDisk) await eraseDatabases(this.databases, onBlocked);
    this.#era.value = freshId();
    this.#startAfresh();
  }

  #letGo() {
    if (this.isErasing) return;
    this.isErasing = true;
    for (const database of this.databases) database.close();
    TabMemory.forgetAll();
    this.onErase();
  }

  /** A reload also empties the engine's memory and the undo history. */
  #startAfresh() {
    this.#letGo();
    location.reload();
  }
}
