// The book being edited. The spec's text is the one record: the form reads it and edits it.

import { Aside, filesAside, withNewKeys } from "./aside.js";
import { cuttingsAfter, withRestores } from "./cuttings.js";
import { unusedFiles } from "./files.js";
import { History } from "./history.js";
import { editWithInherited, valuesOf } from "./inheritance.js";
import { keepSectionsMazes, keyAfter } from "./places.js";
import { asText, listOf, mentions, valueAt } from "./values.js";

/**
 * @import { Edit } from "../viewer/types.js"
 * @import { AsideRecord } from "./aside.js"
 * @import { Cuttings } from "./cuttings.js"
 * @import { Engine, Files, Values } from "./types.js"
 */

/**
 * @typedef {object} State
 * @property {string} text
 * @property {Files} files
 * @property {Values | null} values With all that it inherits. Null while the text is not TOML.
 * @property {AsideRecord} aside
 * @property {Cuttings} cuttings
 * @property {string} [field] The key of the field whose change led here.
 *
 * @typedef {(values: Values, aside: Aside) => Edit[]} Editing It sees the values as they are when its turn comes.
 *
 * @typedef {object} ChangeOptions
 * @property {string} [burst] Names a run of changes, such as the keys typed into a box. It ends when the focus moves.
 * @property {Files} [files] Files to add with the change.
 * @property {string} [field] Says that this gives a field its whole value. In a burst it then starts again from the
 *   state before the first key, so that the values on the way leave no trace.
 * @property {Editing} [afterwards] More edits in the same step, which see what the first have left.
 * @property {boolean} [asksForMazes] The author knows that mazes will change, and is not to be told.
 */

export class Project {
  #history = new History({ text: "", files: new Map(), values: null, aside: {}, cuttings: new Map() });
  /** Whether the book was made a moment ago, so that nobody has chosen its mazes yet. */
  isNew = false;
  /** Whether the latest change was one that asks for other mazes outright, as undoing does. */
  hasAskedForMazes = false;
  /** The newest text that was typed and is still waiting for the engine.
   * @type {string | null} */
  typedText = null;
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

  /** A new one for each book that is opened. */
  get history() {
    return this.#history;
  }

  get state() {
    return this.#history.state;
  }

  get values() {
    return this.state.values;
  }

  /** Without those that are only aside, such as the list of a class that is switched off. */
  get filesInUse() {
    const { files, values, aside } = this.state;
    const idle = filesAside(aside).filter((name) => !mentions(values, name));
    return withChanges(files, new Map(), idle);
  }

  get isChanging() {
    return this.#waiting > 0;
  }

  get canUndo() {
    return this.#history.canUndo;
  }

  get canRedo() {
    return this.#history.canRedo;
  }

  /** @param {() => void} listener Called each time that all waiting changes have been made. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  async settled() {
    while (this.isChanging) await this.#queue;
  }

  /** Starts on another book, with no history.
   * @param {string} text @param {Files} files @param {{ aside?: AsideRecord, isNew?: boolean }} options */
  open(text, files, { aside = {}, isNew = false } = {}) {
    return this.#inTurn(async () => {
      const values = await valuesOf(this.engine, text, files);
      const cuttings = new Map(
        Object.entries(aside).flatMap(([key, [{ cutting }]]) => (cutting ? [[key, cutting]] : [])),
      );
      this.#history = new History({ text, files, values, aside, cuttings });
      this.isNew = isNew;
    });
  }

  /** @param {Edit[] | Editing} edits @param {ChangeOptions} options */
  edit(edits, { burst, files = new Map(), field, afterwards, asksForMazes } = {}) {
    return this.#inTurn(async () => {
      const before = field ? this.#history.startOf(burst) : this.state;
      const aside = new Aside(before.aside);
      const list = typeof edits === "function" ? edits(before.values ?? {}, aside) : edits;
      let state = await this.#applied({ ...before, files: withChanges(before.files, files, []) }, list);
      state = await this.#applied(state, keepSectionsMazes(before.values ?? {}, state.values ?? {}, list));
      state = await this.#applied(state, afterwards?.(state.values ?? {}, aside) ?? []);

      for (const key of aside.added) {
        const kept = aside.record[key]?.[0];
        if (!kept || kept.files) continue;
        kept.files = [...before.files.keys()].filter((name) => mentions(kept.value, name));
        kept.cutting = state.cuttings.get(key);
      }
      const record = withNewKeys(aside.record, (key) => keyAfter(key, list));
      const uses = [before.values, filesAside(before.aside)];
      const unused = unusedFiles(before.files, uses, [state.values, filesAside(record)], files);
      this.#record({ ...state, field, aside: record, files: withChanges(before.files, files, unused) }, burst);
      this.hasAskedForMazes = asksForMazes ?? false;
    });
  }

  /** @param {string} text */
  setText(text) {
    this.typedText = text;
    return this.#inTurn(async () => {
      const values = await valuesOf(this.engine, text, this.state.files).finally(() => {
        if (this.typedText === text) this.typedText = null;
      });
      const start = this.#history.startOf("text");
      // Once entries have been typed into a list or out of it, there is no telling which is which.
      /** @param {string} key */
      const ifStillKnown = (key) => {
        const list = key.match(/^(.*?)\.\d+\./)?.[1] ?? "";
        const [was, is] = [start.values, values].map((all) => listOf(valueAt(all, list)).length);
        return was === is || !start.values || !values ? key : undefined;
      };
      const aside = withNewKeys(start.aside, ifStillKnown);
      const lost = filesAside(start.aside).filter((name) => !mentions([values, filesAside(aside)], name));
      const files = withChanges(start.files, new Map(), lost);
      this.#record({ ...start, text, values, aside, files, field: undefined }, "text");
    });
  }

  /** @param {Files} added @param {string[]} removed */
  changeFiles(added, removed) {
    return this.#inTurn(async () => {
      const files = withChanges(this.state.files, added, removed);
      this.#record({ ...this.state, files, values: await valuesOf(this.engine, this.state.text, files) });
    });
  }

  /** What is typed next is a change of its own. */
  endBurst() {
    this.#queue = this.#queue.then(() => this.#history.endBurst());
  }

  /** @param {State} [state] An earlier one to go back to. Without it, one step is undone. */
  undo(state) {
    return this.#inTurn(() => {
      const steps = (state && this.#history.since(state).length) || 1;
      for (let step = 0; step < steps; step++) this.#history.undo();
      this.hasAskedForMazes = true;
    });
  }

  redo() {
    return this.#inTurn(() => {
      this.#history.redo();
      this.hasAskedForMazes = true;
    });
  }

  /** @param {State} state @param {Edit[]} edits @returns {Promise<State>} */
  async #applied(state, edits) {
    if (edits.length === 0) return state;
    const { text, values, cuttings } = await editWithInherited(this.engine, state, withRestores(edits, state.cuttings));
    return { ...state, text, values, cuttings: cuttingsAfter(state.cuttings, edits, cuttings) };
  }

  /** @param {State} state @param {string} [burst] */
  #record(state, burst) {
    const now = this.state;
    if (state.text === now.text && state.files === now.files && asText(state.aside) === asText(now.aside)) return;
    this.#history.record(state, burst);
    this.hasAskedForMazes = false;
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
