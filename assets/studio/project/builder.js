// Builds the project after each change, and keeps the last good book for the viewer.

import { MazeGuard } from "./maze-guard.js";
import { isWithin } from "./values.js";

/**
 * @import { Book, Diagnostic } from "../viewer/types.js"
 * @import { MazeChange } from "./maze-guard.js"
 * @import { Project, State } from "./project.js"
 * @import { Engine } from "./types.js"
 */

/** A half-typed value is often wrong, so an error or a question is held back this long in case another key follows. */
const ERROR_PAUSE_MILLISECONDS = 350;

/** What an engine's refusal, or any other failure, has to say.
 * @type {(error: unknown) => Diagnostic[]} */
export function diagnosticsOf(error) {
  const { diagnostics, message } = /** @type {{ diagnostics?: Diagnostic[], message?: string }} */ (error);
  return diagnostics?.length ? diagnostics : [{ severity: "error", message: message ?? String(error) }];
}

/** A section's boxes fill several screens, so an error in it shows at the one whose change brought it.
 * @type {(error: Diagnostic, earlier: Diagnostic[], changed: string | undefined) => string | undefined} */
function fieldToBlame(error, earlier, changed) {
  const known = earlier.find(({ key, message }) => key === error.key && message === error.message);
  if (known) return known.field;
  const section = changed?.match(/^section\.\d+(?=\.\w+$)/)?.[0];
  return section && isWithin(error.key, section) ? changed : undefined;
}

export class Builder {
  /** While it is "asking", the book on show stays until the author has heard how many of its mazes would change.
   * @type {"building" | "asking" | "ready" | "failed" | "cancelled"} */
  phase = "building";
  /** The last book that could be made, which may be older than the form.
   * @type {Book | null} */
  book = null;
  /** Errors first, then warnings and notes.
   * @type {Diagnostic[]} */
  problems = [];
  /** What the last build did to mazes that nobody asked to change.
   * @type {MazeChange | null} */
  change = null;
  /** @type {(done: number, total: number) => void} */
  onProgress = () => {};
  /** @type {State | null} */
  #built = null;
  #running = new AbortController();
  /** @type {(() => void)[]} */
  #waitingForPhase = [];
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Engine} engine @param {Project} project */
  constructor(engine, project) {
    this.engine = engine;
    this.project = project;
    this.guard = new MazeGuard(project);
    project.onChange(() => {
      if (project.state !== this.#built) this.start();
    });
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Whether a book is still what the form says.
   * @param {Book} book */
  isCurrent(book) {
    return this.phase === "ready" && book === this.book && !this.project.isChanging;
  }

  /** Waits for the book that the form now describes. Null if it has an error or was cancelled. */
  async finished() {
    // To ask for the book with the question in view is to answer it. One that comes up meanwhile is waited for.
    if (!this.project.isChanging) this.agree();
    while (this.project.isChanging || this.phase === "building" || this.phase === "asking") {
      if (this.project.isChanging) await this.project.settled();
      else await new Promise((resolve) => this.#waitingForPhase.push(() => resolve(null)));
    }
    if (this.phase !== "ready" || !this.book) return null;
    this.guard.see(this.book.summary.puzzles);
    return this.book;
  }

  /** Shows the book that was held back. */
  agree() {
    if (this.phase !== "asking" || !this.change) return;
    this.project.endBurst();
    this.guard.agree();
    this.book = this.change.after.book;
    this.change = null;
    this.#enter(this.book.summary.ok ? "ready" : "failed");
  }

  start() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#built = this.project.state;
    if (this.guard.history !== this.project.history) this.guard = new MazeGuard(this.project);
    this.#build(this.project.state, this.#running.signal);
    this.#enter("building");
  }

  cancel() {
    this.#running.abort();
    this.problems = [];
    this.change = null;
    this.#enter("cancelled");
  }

  /** Drops the last book, so that it is never shown under another's name. */
  forget() {
    this.book = null;
    this.cancel();
  }

  /** @param {State} state @param {AbortSignal} signal */
  async #build(state, signal) {
    const { text, files } = state;
    /** @type {{ book: Book | null, errors: Diagnostic[] }} */
    let outcome;
    try {
      await this.engine.setFiles(files);
      signal.throwIfAborted();
      outcome = await this.engine.build(text, {
        signal,
        onProgress: ({ done, total }) => this.onProgress(done, total),
      });
    } catch (error) {
      outcome = { book: null, errors: diagnosticsOf(error) };
    }
    const { book, errors } = outcome;
    if (signal.aborted) return;
    const change = book && this.guard.changeIn({ state, book });
    const isHeld = change?.needsConsent === true;
    if (isHeld || (!book && this.book)) {
      await new Promise((resolve) => setTimeout(resolve, ERROR_PAUSE_MILLISECONDS));
    }
    if (signal.aborted) return;

    const problems = book ? book.summary.diagnostics : errors;
    /** @type {(problem: Diagnostic) => boolean} */
    const isError = (problem) => problem.severity === "error";
    for (const error of problems.filter(isError)) error.field = fieldToBlame(error, this.problems, state.field);
    this.problems = [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))];
    this.change = change;
    if (book) this.guard.note(change?.after ?? { state, book }, isHeld);
    this.book = isHeld ? change.before.book : (book ?? this.book);
    if (isHeld) this.#enter("asking");
    else this.#enter(book?.summary.ok ? "ready" : "failed");
  }

  /** @param {Builder["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    for (const listener of [...this.#listeners, ...this.#waitingForPhase.splice(0)]) listener();
  }
}
