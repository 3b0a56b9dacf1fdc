// Values that the form has taken out of the spec without being told to forget them, such as a cover that is off.

import { asText } from "./values.js";

/**
 * @import { Cutting } from "./cuttings.js"
 *
 * @typedef {object} Kept
 * @property {any} value
 * @property {string[]} [files] The names of its files, which stay in the project but are not saved with the book.
 * @property {Cutting} [cutting]
 * @property {{ key: string, was: string }} [pushedBy] The field that pushed it out, and the value that field had.
 *
 * @typedef {Record<string, Kept[]>} AsideRecord By key, the newest first. It is stored with the book, as JSON.
 */

const MOST_FOR_A_KEY = 12;

/** What is aside, while one change is being made. */
export class Aside {
  /** The keys that this change has put something aside for.
   * @type {Set<string>} */
  added = new Set();

  /** @param {AsideRecord} record */
  constructor(record = {}) {
    this.record = { ...record };
  }

  /** @param {string} key @param {unknown} value @param {Kept["pushedBy"]} [pushedBy] */
  put(key, value, pushedBy) {
    if (value === undefined) return;
    const others = (this.record[key] ?? []).filter(
      (kept) => asText([kept.value, kept.pushedBy]) !== asText([value, pushedBy]),
    );
    this.record[key] = [{ value, pushedBy }, ...others].slice(0, MOST_FOR_A_KEY);
    this.added.add(key);
  }

  /** The newest value of a key that passes a test, which is then no longer aside.
   * @param {string} key @param {(kept: Kept) => boolean} passes */
  take(key, passes = () => true) {
    const found = this.record[key]?.find(passes);
    if (!found) return undefined;
    this.record[key] = this.record[key].filter((kept) => kept !== found);
    if (this.record[key].length === 0) delete this.record[key];
    return found.value;
  }
}

/** @type {(record: AsideRecord) => string[]} */
export function filesAside(record) {
  return Object.values(record).flatMap((list) => list.flatMap((kept) => kept.files ?? []));
}

/** The record with its keys changed, and without what belongs to a key that is gone.
 * @type {(record: AsideRecord, newKey: (key: string) => string | undefined) => AsideRecord} */
export function withNewKeys(record, newKey) {
  /** @type {(kept: Kept) => Kept} */
  const moved = (kept) => {
    const key = kept.pushedBy && newKey(kept.pushedBy.key);
    return { ...kept, pushedBy: key && kept.pushedBy ? { ...kept.pushedBy, key } : undefined };
  };
  const entries = Object.entries(record).map(([key, list]) => [newKey(key), list.map(moved)]);
  return Object.fromEntries(entries.filter(([key]) => key !== undefined));
}
