// Keeps the open book as it changes, and follows what other tabs do to it.

import { bookName } from "./book-name.js";

/**
 * @import { Books, Copy } from "./books.js"
 * @import { Project, State } from "./project.js"
 * @typedef {"changed" | "parted" | "deleted"} News "changed" says only that `hasUnkeptChange` or the copy may have.
 */

export class Keeper {
  /** @type {Copy | null} */
  copy = null;
  /** The project's state when it was last opened or kept.
   * @type {State | null} */
  #known = null;
  /** Another tab's version, on its way into the project.
   * @type {Copy | null} */
  #arriving = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #isKeepDue = false;
  #isKeeping = false;
  #isCatchUpDue = false;

  /** @param {Project} project @param {Books} books @param {(news: News) => void} report */
  constructor(project, books, report) {
    this.project = project;
    this.books = books;
    this.report = report;
    project.onChange(() => this.#changed());
  }

  get hasUnkeptChange() {
    return this.copy !== null && (this.#isKeepDue || this.#isKeeping || this.project.isChanging);
  }

  /** @param {Copy} copy @param {boolean} isCard It is not kept until it is changed. */
  async open(copy, isCard) {
    await this.close();
    await this.#put(copy, isCard);
    this.#known = this.project.state;
    this.copy = copy;
    if (isCard) await this.books.holdCard(copy);
  }

  async close() {
    await this.settled();
    const { copy } = this;
    this.copy = null;
    if (copy) await this.books.dropCard(copy.id);
  }

  async settled() {
    while (this.#waiting > 0 || this.project.isChanging) await Promise.all([this.#queue, this.project.settled()]);
  }

  keep() {
    if (this.#isKeepDue) return this.#queue;
    this.#isKeepDue = true;
    return this.#inTurn(async () => {
      this.#isKeepDue = false;
      const { copy, project } = this;
      if (!copy) return;
      const { text, files, aside, values } = project.state;
      this.#known = project.state;
      copy.contents = { text: project.typedText ?? text, files, aside };
      if (values) copy.title = bookName(values);
      if (values && (values.class === undefined || values.class.names !== undefined)) copy.lacksNames = false;
      this.#isKeeping = true;
      const outcome = await this.books.keep(copy);
      this.#isKeeping = false;
      if (outcome !== "kept") this.report(outcome);
    });
  }

  /** Writes the parts that this tab holds of any book, now that it may. */
  keepAll() {
    return this.#inTurn(async () => {
      for (const { id } of this.books.atRisk) {
        const copy = id !== this.copy?.id && (await this.books.read(id));
        if (copy) await this.books.keep(copy);
        else if (id === this.copy?.id) this.keep();
      }
    });
  }

  /** Takes up another tab's changes, unless this one has changes of its own, which `keep` will then part from them. */
  catchUp() {
    if (this.#isCatchUpDue) return;
    this.#isCatchUpDue = true;
    this.#inTurn(async () => {
      this.#isCatchUpDue = false;
      const { copy, project } = this;
      if (!copy || copy.changed === 0) return;
      if ((await this.books.shelf.lastChange(copy.id)) === copy.changed) return;
      const latest = await this.books.read(copy.id);
      if (!latest) return this.report("deleted");
      if (latest.changed === copy.changed || project.isChanging || project.state !== this.#known) return;
      this.#arriving = latest;
      await this.#put(latest, false);
    });
  }

  /** @param {Copy} copy @param {boolean} isNew */
  #put({ contents: { text, files, aside } }, isNew) {
    return this.project.open(text, files, { aside, isNew });
  }

  #changed() {
    const { state } = this.project;
    // If the user typed as it arrived, they had not seen it, so their change must not count as made from it.
    if (this.#arriving?.contents.text === state.text) {
      this.copy = this.#arriving;
      this.#known = state;
    }
    this.#arriving = null;
    if (this.copy && state !== this.#known) this.keep();
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#waiting += 1;
    this.report("changed");
    // A failure to write is handled by `books`. After a failure to read, the next write still finds any newer version.
    this.#queue = this.#queue
      .then(work)
      .catch(() => {})
      .then(() => {
        this.#waiting -= 1;
        this.report("changed");
      });
    return this.#queue;
  }
}
