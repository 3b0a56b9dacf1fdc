// Builds the project after each change, and keeps the last good book for the viewer.

/**
 * @import { Book, Diagnostic } from "../viewer/types.js"
 * @import { Project, State } from "./project.js"
 * @import { Engine } from "./types.js"
 */

/** A half-typed value is often wrong, so an error is held back this long in case another key follows. */
const ERROR_PAUSE_MILLISECONDS = 350;

/** What an engine's refusal, or any other failure, has to say.
 * @type {(error: unknown) => Diagnostic[]} */
export function diagnosticsOf(error) {
  const { diagnostics, message } = /** @type {{ diagnostics?: Diagnostic[], message?: string }} */ (error);
  return diagnostics?.length ? diagnostics : [{ severity: "error", message: message ?? String(error) }];
}

export class Builder {
  /** @type {"building" | "ready" | "failed" | "cancelled"} */
  phase = "building";
  /** The last book that could be made, which may be older than the form.
   * @type {Book | null} */
  book = null;
  /** Errors first, then warnings and notes.
   * @type {Diagnostic[]} */
  problems = [];
  /** @type {(done: number, total: number) => void} */
  onProgress = () => {};
  /** @type {State | null} */
  #built = null;
  #running = new AbortController();
  #latest = Promise.resolve();
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {Engine} engine @param {Project} project */
  constructor(engine, project) {
    this.engine = engine;
    this.project = project;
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
    while (this.project.isChanging || this.phase === "building") {
      await this.project.settled();
      await this.#latest;
    }
    return this.phase === "ready" ? this.book : null;
  }

  start() {
    this.#running.abort();
    this.#running = new AbortController();
    this.#built = this.project.state;
    this.#latest = this.#build(this.project.state, this.#running.signal);
    this.#enter("building");
  }

  cancel() {
    this.#running.abort();
    this.problems = [];
    this.#enter("cancelled");
  }

  /** Drops the last book, so that it is never shown under another's name. */
  forget() {
    this.book = null;
    this.cancel();
  }

  /** @param {State} state @param {AbortSignal} signal */
  async #build({ text, files }, signal) {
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
    if (!book && this.book && !signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, ERROR_PAUSE_MILLISECONDS));
    }
    if (signal.aborted) return;

    const problems = book ? book.summary.diagnostics : errors;
    /** @type {(problem: Diagnostic) => boolean} */
    const isError = (problem) => problem.severity === "error";
    this.problems = [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))];
    this.book = book ?? this.book;
    this.#enter(book?.summary.ok ? "ready" : "failed");
  }

  /** @param {Builder["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    for (const listener of this.#listeners) listener();
  }
}
