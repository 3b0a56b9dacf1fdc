// The book being edited, with its history. The spec's text is the one record: the form reads it and edits it.

import { unusedFiles } from "./files.js";

/**
 * @import { Edit } from "../viewer/types.js"
 * @import { Engine, Files, Values } from "./types.js"
 */

/**
 * @typedef {{ text: string, files: Files, values: Values | null }} State `values` is null while the text is not TOML.
 * @typedef {object} ChangeOptions
 * @property {string} [burst] Quick changes with the same name, such as the letters of a word, are undone together.
 * @property {Files} [files] Files to add with the change.
 */

const BURST_MILLISECONDS = 1500;
const MOST_UNDO_STEPS = 200;

export class Project {
  /** @type {State} */
  state = { text: "", files: new Map(), values: null };
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #burst = { name: "", time: 0 };
  /** Changes wait their turn, so that each starts from the text that the one before it left. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Engine} engine @param {(error: unknown) => void} onFailure */
  constructor(engine, onFailure) {
    this.engine = engine;
    this.onFailure = onFailure;
  }

  get values() {
    return this.state.values;
  }

  get isChanging() {
    return this.#waiting > 0;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {() => void} listener Called each time that all waiting changes have been made. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  async settled() {
    while (this.isChanging) await this.#queue;
  }

  /** Starts on another book, with no history.
   * @param {string} text @param {Files} files */
  open(text, files) {
    return this.#inTurn(async () => {
      const { values } = await this.engine.values(text);
      this.state = { text, files, values };
      this.#past = [];
      this.#future = [];
      this.#burst.name = "";
    });
  }

  /**
   * @param {Edit[] | ((values: Values) => Edit[])} edits A function sees the values as they are when its turn comes.
   * @param {ChangeOptions} options
   */
  edit(edits, { burst, files = new Map() } = {}) {
    return this.#inTurn(async () => {
      const before = this.state;
      const list = typeof edits === "function" ? edits(before.values ?? {}) : edits;
      const { text, values } = await this.engine.edit(before.text, list);
      const unused = unusedFiles(before.files, before.values, values, files);
      this.#record({ text, values, files: withChanges(before.files, files, unused) }, burst);
    });
  }

  /** @param {string} text */
  setText(text) {
    return this.#inTurn(async () => {
      const { values } = await this.engine.values(text);
      this.#record({ ...this.state, text, values }, "text");
    });
  }

  /** @param {Files} added @param {string[]} removed */
  changeFiles(added, removed) {
    return this.#inTurn(() => this.#record({ ...this.state, files: withChanges(this.state.files, added, removed) }));
  }

  undo() {
    return this.#inTurn(() => this.#travel(this.#past, this.#future));
  }

  redo() {
    return this.#inTurn(() => this.#travel(this.#future, this.#past));
  }

  /** @param {State[]} from @param {State[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.state = state;
    this.#burst.name = "";
  }

  /** @param {State} state @param {string} burst */
  #record(state, burst = "") {
    if (state.text === this.state.text && state.files === this.state.files) return;
    const time = performance.now();
    const goesOn = burst !== "" && burst === this.#burst.name && time - this.#burst.time < BURST_MILLISECONDS;
    if (!goesOn) this.#past = [...this.#past, this.state].slice(-MOST_UNDO_STEPS);
    this.#burst = { name: burst, time };
    this.#future = [];
    this.state = state;
  }

  /** @param {() => void | Promise<void>} change */
  #inTurn(change) {
    this.#waiting += 1;
    const finish = () => {
      this.#waiting -= 1;
      if (this.#waiting === 0) for (const listener of this.#listeners) listener();
    };
    this.#queue = this.#queue.then(change).catch(this.onFailure).then(finish).catch(this.onFailure);
    return this.#queue;
  }
}

/** The same map if nothing changes, so that others can tell by its identity.
 * @type {(files: Files, added: Files, removed: string[]) => Files} */
function withChanges(files, added, removed) {
  if (added.size === 0 && removed.length === 0) return files;
  const changed = new Map([...files, ...added]);
  for (const name of removed) changed.delete(name);
  return changed;
}
