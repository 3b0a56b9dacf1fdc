// Knows which mazes the author has seen, and whether a new build may take the place of the one on show unannounced.

import { changedUnasked, isSwapped, themesDrawings, wayToKeep } from "./maze-changes.js";

/**
 * @import { Puzzle, Remedy } from "../viewer/types.js"
 * @import { Version } from "./maze-changes.js"
 * @import { Project } from "./project.js"
 */

/**
 * What a build does to the mazes beyond what was asked.
 * @typedef {object} MazeChange
 * @property {Version} before
 * @property {Version} after
 * @property {number} changed
 * @property {number} swapped How many of those the author chose with "Another one".
 * @property {{ had: number, lost: number }} drawings
 * @property {Remedy | undefined} keeping
 * @property {boolean} needsConsent False if the author has seen none of them.
 */

/** @type {(version: Version) => string} */
const idsOf = ({ book }) => book.summary.puzzles.map((puzzle) => puzzle.id).join();

/** One for each book that is opened. */
export class MazeGuard {
  /** @type {Set<string>} */
  #seen = new Set();
  /** What the latest build was compared with.
   * @type {Version | null} */
  #agreed = null;
  /** @type {Version | null} */
  #latest = null;
  #isLatestHeld = false;

  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    this.history = project.history;
  }

  /** @param {Puzzle[]} puzzles */
  see(puzzles) {
    for (const { id } of puzzles) this.#seen.add(id);
  }

  /** @param {Version} after @returns {MazeChange | null} */
  changeIn(after) {
    const before = this.#comparedWith(after);
    if (!before || this.project.hasAskedForMazes) return null;
    const [changed, drawings] = [changedUnasked(before, after), themesDrawings(before, after)];
    if (changed.length === 0 && drawings.lost === 0) return null;
    const swapped = changed.filter((puzzle) => isSwapped(before, puzzle)).length;
    const needsConsent = drawings.lost > 0 || swapped > 0 || changed.some(({ id }) => this.#seen.has(id));
    return {
      before,
      after,
      changed: changed.length,
      swapped,
      drawings,
      keeping: wayToKeep(before, after),
      needsConsent,
    };
  }

  /** Notes a build that is now on show, or whose change the author is being asked about.
   * @param {Version} version @param {boolean} isHeld */
  note(version, isHeld) {
    // There is no telling which mazes of a saved book its author has looked at, or has already sold.
    if (!this.#latest && !this.project.isNew) this.see(version.book.summary.puzzles);
    this.#agreed = this.project.hasAskedForMazes ? version : (this.#comparedWith(version) ?? version);
    this.#latest = version;
    this.#isLatestHeld = isHeld;
  }

  agree() {
    this.#agreed = this.#latest;
    this.#isLatestHeld = false;
  }

  /** A book that was only passed through while typing is never the measure, or "1" on the way to "12" would excuse all.
   * @param {Version} next */
  #comparedWith(next) {
    const latest = this.#latest;
    if (!latest || this.history.wasPassing(latest.state)) return this.#agreed;
    // An author who has been told, and goes on to something else, has agreed.
    return !this.#isLatestHeld || idsOf(latest) === idsOf(next) ? latest : this.#agreed;
  }
}
