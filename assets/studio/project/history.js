// The states that the book has been through, for undo and redo.

/** @import { State } from "./project.js" */

/** Keys that follow each other this closely are undone together. */
const UNDO_STEP_MILLISECONDS = 1500;
const MOST_UNDO_STEPS = 200;

export class History {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** The run of changes, such as the keys typed into one box, that is going on.
   * @type {{ name: string, start: State, time: number } | null} */
  #burst = null;
  /** @type {WeakSet<State>} */
  #passing = new WeakSet();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The state before the burst of this name began, or the present one if it has not.
   * @param {string | undefined} burst */
  startOf(burst) {
    return this.#burst && this.#burst.name === burst ? this.#burst.start : this.state;
  }

  /** Whether a state was only on the way to another, as "1" is to "12".
   * @param {State} state */
  wasPassing(state) {
    return this.#passing.has(state);
  }

  /** The states since an earlier one, that one included. None if it cannot be reached.
   * @param {State} state */
  since(state) {
    return this.#past.includes(state) ? this.#past.slice(this.#past.indexOf(state)) : [];
  }

  /** @param {State} state @param {string} [burst] */
  record(state, burst) {
    const time = performance.now();
    const running = this.#burst?.name === burst ? this.#burst : null;
    if (running) this.#passing.add(this.state);
    if (!running || time - running.time > UNDO_STEP_MILLISECONDS) {
      this.#past = [...this.#past, this.state].slice(-MOST_UNDO_STEPS);
    }
    this.#burst = burst ? { name: burst, start: this.startOf(burst), time } : null;
    this.#future = [];
    this.state = state;
  }

  endBurst() {
    this.#burst = null;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {State[]} from @param {State[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.state = state;
    this.#passing.delete(state);
    this.endBurst();
  }
}
