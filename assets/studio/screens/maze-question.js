// Says how many mazes a change would replace, before the pages show it.

import { button, counted, element, fill } from "../viewer/dom.js";
import { notice } from "../viewer/report.js";
import { tell } from "./toasts.js";

/**
 * @import { MazeChange } from "../project/maze-guard.js"
 * @import { Studio } from "../project/types.js"
 */

/** Long enough for the next key of a word or a number, which makes the news out of date. */
const NEWS_PAUSE_MILLISECONDS = 800;

/** "The maze", "All 3 mazes", "2 of the 3 mazes".
 * @type {(some: number, all: number, noun: string) => string} */
function shareOf(some, all, noun) {
  if (some < all) return `${some.toLocaleString("en")} of the ${counted(all, noun)}`;
  return all === 1 ? `The ${noun}` : `All ${counted(all, noun)}`;
}

/** @type {(change: MazeChange) => string} */
function mazesChanged({ before, changed }) {
  return shareOf(changed, new Set(before.book.summary.puzzles.map(({ id }) => id)).size, "maze");
}

/** @type {(change: MazeChange) => string[]} */
function sentencesOn(change) {
  const { changed, swapped, drawings } = change;
  return [
    drawings.lost > 0 && `${shareOf(drawings.lost, drawings.had, "drawing")} from the theme will go.`,
    changed > 0 && `${mazesChanged(change)} will change.`,
    swapped > 0 && `That includes ${swapped.toLocaleString("en")} that you chose with “Another one”.`,
    drawings.lost > 0 && "A theme's drawings suit only some mazes. Most stay if you choose an age and not a level.",
  ].filter((sentence) => typeof sentence === "string");
}

export class MazeQuestion {
  element = element("div", { class: "failure maze-question", hidden: true });
  /** @type {MazeChange | null} */
  #shown = null;
  /** @type {MazeChange | null} */
  #told = null;

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
  }

  refresh() {
    const { change, phase } = this.studio.builder;
    // It stays up through the next build, so that it does not blink at each key.
    this.element.hidden = !change?.needsConsent;
    this.element.inert = phase !== "asking";
    if (change === this.#shown) return;
    this.#shown = change;
    if (change?.needsConsent) this.#ask(change);
    else if (change) setTimeout(() => this.#tell(change), NEWS_PAUSE_MILLISECONDS);
  }

  /** @param {MazeChange} change */
  #ask(change) {
    const [first, ...rest] = sentencesOn(change);
    const ways = this.#waysBack(change).map(({ label, run }, index) =>
      button({ class: index === 0 ? "primary" : null }, run, label),
    );
    const agree = button({}, () => this.studio.builder.agree(), "Use the new mazes");
    fill(
      this.element,
      notice(
        "warning",
        element("strong", {}, first),
        rest.length > 0 && element("p", {}, rest.join(" ")),
        element("div", { class: "notice-actions" }, ...ways, agree),
      ),
    );
  }

  /** Mazes that nobody has looked at need no consent, only a word.
   * @param {MazeChange} change */
  #tell(change) {
    const { builder, project } = this.studio;
    const isOldNews = this.#told?.before === change.before && this.#told.changed === change.changed;
    if (isOldNews || builder.change !== change || project.state !== change.after.state) return;
    this.#told = change;
    tell(`${mazesChanged(change)} changed with that.`, this.#waysBack(change)[0]);
  }

  /** @param {MazeChange} change */
  #waysBack({ before, keeping, needsConsent }) {
    const { project } = this.studio;
    const changes = project.history.since(before.state).filter((state) => !project.history.wasPassing(state)).length;
    const undo = {
      label: changes > 1 ? `Undo my last ${changes} changes` : "Undo my change",
      run: () => project.undo(before.state),
    };
    if (!keeping) return [undo];
    // Mazes that are on show already would be reported as changed on their way back.
    return [{ label: keeping.label, run: () => project.edit(keeping.edits, { asksForMazes: !needsConsent }) }, undo];
  }
}
