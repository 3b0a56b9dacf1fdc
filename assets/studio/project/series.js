// The other volumes of the open book, among those that the browser keeps, and any maze that it shares with them.

import { counted } from "../viewer/dom.js";
import { bookName, paperName } from "./book-name.js";
import { valuesOf } from "./inheritance.js";
import { asText, canonical, listOf } from "./values.js";

/**
 * @import { Book, Diagnostic, Puzzle } from "../viewer/types.js"
 * @import { Engine, Files, Values } from "./types.js"
 * @typedef {{ text: string, files: Files }} Stored
 * @typedef {Stored & { values: Values }} Relative
 */

/** So many shared mazes are named by their numbers. */
const MOST_NAMED = 12;

/** @type {(values: Values) => number} */
const volumeOf = (values) => Number(values.volume) || 1;

/** Books can have mazes in common only through one of these.
 * @type {(values: Values) => string[]} */
const seedsOf = (values) =>
  [values.title, values.seed, ...listOf(values.section).map((section) => section?.seed)].map(asText).filter(Boolean);

/** Editions are meant to hold the same mazes.
 * @type {(one: Values, other: Values) => boolean} */
function areEditions(one, other) {
  /** @param {Values} values */
  const makeOf = ({ page, layout, language }) =>
    canonical([paperName(page?.size), page?.binding, page?.printer, page?.ink, page?.paper, layout, language]);
  const isSameBook = one.title === other.title || one.language !== other.language;
  return isSameBook && volumeOf(one) === volumeOf(other) && makeOf(one) !== makeOf(other);
}

/** Those of the `kept` books that have the title or a seed of this one, and the book that it extends.
 * @type {(engine: Engine, book: Omit<Relative, "text">, kept: Stored[]) => Promise<Relative[]>} */
export async function relativesOf(engine, { values, files }, kept) {
  const base = values.extends === undefined ? [] : [{ text: `extends = ${JSON.stringify(values.extends)}`, files }];
  const seeds = seedsOf(values);
  const relatives = [];
  for (const { text, files } of [...kept, ...base]) {
    const other = await valuesOf(engine, text, files);
    if (other && seedsOf(other).some((seed) => seeds.includes(seed))) relatives.push({ text, files, values: other });
  }
  return relatives;
}

/** @type {(values: Values, relatives: Relative[]) => number} */
export function nextVolume(values, relatives) {
  return 1 + Math.max(volumeOf(values), ...relatives.map((other) => volumeOf(other.values)));
}

/** @type {(shared: Puzzle[], values: Values) => Diagnostic["remedy"]} */
function swapping(shared, values) {
  const edits = [...new Set(shared.map((puzzle) => puzzle.section))].map((section) => {
    const places = shared.filter((puzzle) => puzzle.section === section).map((puzzle) => puzzle.place);
    return { key: `section.${section - 1}.reroll`, value: [...listOf(values.section[section - 1].reroll), ...places] };
  });
  return { label: `Replace ${counted(shared.length, "maze")}`, edits };
}

export class SharedMazes {
  /** The ids of the mazes of other books, by their texts, so that each is built once.
   * @type {Map<string, Promise<Set<string>>>} */
  #ids = new Map();

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** A warning for each other volume that has a maze of this book, or else a note that none has.
   * @param {Book} book @param {Values} values @param {Relative[]} relatives @returns {Promise<Diagnostic[]>} */
  async report(book, values, relatives) {
    const others = relatives.filter((other) => other.values.class === undefined && !areEditions(values, other.values));
    /** By name, since the book that it extends may be a kept one too.
     * @type {Map<string, Diagnostic>} */
    const warnings = new Map();
    const compared = new Set();
    for (const other of others) {
      const [ids, name] = [await this.#idsOf(other), `“${bookName(other.values)}”`];
      if (ids.size > 0) compared.add(name);
      const shared = book.summary.puzzles.filter((puzzle) => ids.has(puzzle.id));
      if (shared.length === 0) continue;
      const numbers = shared.slice(0, MOST_NAMED).map((puzzle) => puzzle.number);
      const more = shared.length > MOST_NAMED ? ` and ${shared.length - MOST_NAMED} more` : "";
      const volume = nextVolume(values, relatives);
      const renumbering = { label: `Make this volume ${volume}`, edits: [{ key: "volume", value: volume }] };
      warnings.set(name, {
        severity: "warning",
        message: `this book shares ${counted(shared.length, "maze")} with ${name}: ${numbers.join(", ")}${more}`,
        hint: "a shop may remove books that repeat each other",
        remedy: volumeOf(values) === volumeOf(other.values) ? renumbering : swapping(shared, values),
      });
    }
    if (warnings.size > 0 || compared.size === 0) return [...warnings.values()];
    return [{ severity: "note", message: `this book shares no maze with ${[...compared].join(" or ")}` }];
  }

  /** None for a book that cannot be built.
   * @param {Relative} other */
  #idsOf({ text, files, values }) {
    const key = asText(values);
    const build = async () => {
      const { book } = await this.engine.trial(text, files, "other book");
      return new Set(/** @type {Book | null} */ (book)?.summary.puzzles.map((puzzle) => puzzle.id));
    };
    const ids = this.#ids.get(key) ?? build();
    this.#ids.set(key, ids);
    ids.catch(() => this.#ids.delete(key));
    return ids;
  }
}
