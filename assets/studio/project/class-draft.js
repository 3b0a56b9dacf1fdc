// A class while its table is open. Every change goes straight into the book.

import { editsForPupils, groupKey } from "./class-list.js";
import { asText } from "./values.js";

/**
 * @import { Edit } from "../viewer/types.js"
 * @import { ClassContent, Entry, Line } from "./class-list.js"
 * @import { Values } from "./types.js"
 * @typedef {{ name: string, level?: string | number }} Group
 * @typedef {object} Pupil
 * @property {Entry | null} listed As the book had them when the table was opened.
 * @property {string} name
 * @property {Group} [group]
 * @property {number} [level]
 * @property {boolean} isLeftOut
 */

const GROUP_NAMES = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange"];

/** @type {(pupil: Pupil) => Entry} */
function entryOf({ listed, name, group, level }) {
  const identity = listed?.listed_as ?? listed?.name ?? name;
  const first = listed?.first_name;
  const isFirstKept = first && (name === listed.name || (first !== listed.name && name.split(/[ ,]/).includes(first)));
  return {
    name,
    first_name: isFirstKept ? first : undefined,
    group: group?.name,
    level,
    // A pupil who is renamed keeps their mazes, for which a key may be printed already.
    listed_as: identity === name ? undefined : identity,
  };
}

export class ClassDraft {
  /** @type {Group[]} */
  groups = [];
  /** @type {Pupil[]} */
  pupils = [];
  /** The pupils as the book has them. While they stay so, so does the file that they come from. */
  #written;

  /** @param {Line[]} lines @param {Values} settings The book's [class]. */
  constructor(lines, settings) {
    const levels = Object.entries(settings.groups ?? {});
    /** @param {string} name */
    const groupCalled = (name) => {
      const known = this.groups.find((group) => groupKey(group.name) === groupKey(name));
      const group = known ?? { name, level: levels.find(([key]) => groupKey(key) === groupKey(name))?.[1] };
      if (!known) this.groups.push(group);
      return group;
    };
    this.pupils = lines.map(({ entry, printed }) => ({
      listed: entry,
      name: entry.name,
      group: entry.group ? groupCalled(entry.group) : undefined,
      level: entry.level,
      isLeftOut: printed === null,
    }));
    /** @type {string | undefined} */
    this.show = settings.show;
    this.#written = asText(this.content.names);
  }

  /** @returns {ClassContent} */
  get content() {
    const inUse = this.groups.filter((group) => this.pupils.some((pupil) => pupil.group === group));
    const levels = inUse.flatMap(({ name, level }) => (level === undefined ? [] : [[name, level]]));
    const groups = levels.length > 0 ? Object.fromEntries(levels) : undefined;
    return JSON.parse(JSON.stringify({ names: this.pupils.map(entryOf), groups, show: this.show }));
  }

  /** @param {string} name */
  addPupil(name) {
    this.pupils.push({ listed: null, name, isLeftOut: false });
  }

  addGroup() {
    const isFree = (/** @type {string} */ name) =>
      this.groups.every((group) => groupKey(group.name) !== groupKey(name));
    this.groups.push({ name: GROUP_NAMES.find(isFree) ?? `Group ${this.groups.length + 1}` });
  }

  /** @param {Group} group */
  removeGroup(group) {
    this.groups = this.groups.filter((other) => other !== group);
    for (const pupil of this.pupils) if (pupil.group === group) pupil.group = undefined;
  }

  /** The edits that bring a book up to date with it.
   * @param {Values} values @returns {Edit[]} */
  edits(values) {
    const { names, groups, show } = this.content;
    // `leave_out` does not reach those in `add`.
    const isAsWritten = asText(names) === this.#written && values.class?.add === undefined;
    this.#written = asText(names);
    const leftOut = this.pupils.filter((pupil) => pupil.isLeftOut).map((pupil) => pupil.name);
    return [
      ...(isAsWritten ? [] : editsForPupils(names, values)),
      { key: "class.leave_out", value: leftOut.length > 0 ? leftOut : null },
      { key: "class.groups", value: groups ?? null },
      { key: "class.show", value: show ?? null },
    ];
  }
}
