// "My classes": named lists of pupils. They are on the disk with consent, and otherwise last as long as the tab.

import { Database, freshId, judgeWrite, nextChange, resultOf } from "./database.js";
import { TabMemory } from "./tab-memory.js";

/**
 * @import { Consent } from "./settings.js"
 * @typedef {{ id: string, name: string, content: any }} KeptClass Its content is plain JSON.
 * @typedef {KeptClass & { changed: number }} Version `changed` is that of the record on the disk, or 0 if there is none.
 */

export class Classes {
  database = new Database("mazepress-classes", ["classes"]);
  /** @type {Version[]} */
  #onDisk = [];
  /** Those that are not on the disk yet, or are newer than it.
   * @type {TabMemory<Version>} */
  #inTab;
  #queue = Promise.resolve();
  /** @type {(() => void)[]} */
  #listeners = [];
  #consent;
  #hasFailed = false;

  /** @param {Consent} consent @param {string} era */
  constructor(consent, era) {
    this.#consent = consent;
    this.#inTab = new TabMemory("classes", era);
    this.database.onChange = () => this.#catchUp();
    consent.onChange(() => this.#catchUp());
  }

  async load() {
    await this.#inTab.load();
    await this.#catchUp();
  }

  /** Whether closing the tab would lose a class. */
  get areInTabOnly() {
    return this.#inTab.all.length > 0 && (!this.#consent.isGiven || this.#hasFailed);
  }

  /** @returns {KeptClass[]} */
  list() {
    const all = [...this.#inTab.all, ...this.#onDisk.filter(({ id }) => !this.#inTab.get(id))];
    return all.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  }

  /** Adds a class, or replaces the one with this id.
   * @param {{ id?: string, name: string, content: any }} kept @returns {KeptClass} */
  keep({ id = freshId(), name, content }) {
    const before = this.#inTab.get(id) ?? this.#onDisk.find((one) => one.id === id);
    const version = { id, name, content, changed: before?.changed ?? 0 };
    this.#inTab.set(version);
    this.#catchUp();
    return version;
  }

  /** @param {string} id */
  remove(id) {
    this.#inTab.delete(id);
    this.#onDisk = this.#onDisk.filter((one) => one.id !== id);
    return this.#catchUp(() => this.database.write((classes) => classes.delete(id)));
  }

  /** @param {() => void} listener Called for a change in any tab. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Writes what is waiting, if it may, and reads what other tabs have written.
   * @param {() => Promise<unknown>} [first] */
  #catchUp(first) {
    this.#queue = this.#queue.then(async () => {
      try {
        await first?.();
        for (const { id } of this.#inTab.all) if (this.#consent.isGiven) await this.#write(id);
        this.#onDisk = await this.database.read((classes) => resultOf(classes.getAll()));
        this.#hasFailed = false;
      } catch {
        this.#hasFailed = true;
      }
      for (const listener of this.#listeners) queueMicrotask(listener);
    });
    return this.#queue;
  }

  /** @param {string} id */
  async #write(id) {
    const version = this.#inTab.get(id);
    if (!version) return;
    const record = { ...version, changed: nextChange(version.changed) };
    await this.database.write(async (classes) => {
      const stored = await resultOf(classes.get(id));
      if (judgeWrite(stored, version.changed) === "changed") {
        const copy = { ...stored, id: freshId(), name: `${stored.name} (from another tab)` };
        classes.put(copy, copy.id);
      }
      classes.put(record, id);
    });
    const latest = this.#inTab.get(id);
    if (!latest) return;
    this.#onDisk = [...this.#onDisk.filter((one) => one.id !== id), record];
    if (latest === version) await this.#inTab.delete(id);
    else await this.#inTab.set({ ...latest, changed: record.changed });
  }
}
