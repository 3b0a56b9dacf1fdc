// Follows keys, and the mazes of sections, through edits that move the entries of a list.

import { isWithin, listOf } from "./values.js";

/**
 * @import { Edit } from "../viewer/types.js"
 * @import { Values } from "./types.js"
 */

/** The entry that an edit adds, moves or removes, and what becomes of each place in its list.
 * @type {(edit: Edit) => [string, (place: number, own: number) => number | undefined] | undefined} */
function shiftOf(edit) {
  if ("insert" in edit) return [edit.insert, (place, own) => (place >= own ? place + 1 : place)];
  if ("copy" in edit) return [edit.copy, (place, own) => (place > own ? place + 1 : place)];
  if ("key" in edit && edit.value === null) {
    return [edit.key, (place, own) => (place === own ? undefined : place - Number(place > own))];
  }
  if (!("move" in edit)) return undefined;
  return [
    edit.move,
    (place, own) => {
      const closedUp = place - Number(place > own);
      return place === own ? edit.to : closedUp + Number(closedUp >= edit.to);
    },
  ];
}

/** The path that a key has after some edits, unless its entry has been removed.
 * @type {(key: string, edits: Edit[]) => string | undefined} */
export function keyAfter(key, edits) {
  let path = key;
  for (const edit of edits) {
    const [entry, shift] = shiftOf(edit) ?? [];
    const [, list, own] = entry?.match(/^(.*)\.(\d+)$/) ?? [];
    if (!shift || !list || path === list || !isWithin(path, list)) continue;
    const [place, ...rest] = path.slice(list.length + 1).split(".");
    const next = shift(Number(place), Number(own));
    if (next === undefined) return undefined;
    path = [list, next, ...rest].join(".");
  }
  return path;
}

/** The position, from 1, that gives a section with no seed its mazes.
 * @type {(section: Values, index: number) => number} */
export const seededAs = (section, index) => Number(section?.seeded_as ?? index + 1);

/** The edits that let each section keep its mazes after others, and give each new section mazes of its own.
 * @type {(before: Values, after: Values, edits: Edit[]) => Edit[]} */
export function keepSectionsMazes(before, after, edits) {
  const [earlier, sections] = [listOf(before.section), listOf(after.section)];
  const keys = earlier.map((_, index) => keyAfter(`section.${index}`, edits));
  if (sections.length === earlier.length && keys.every((key, index) => key === `section.${index}`)) return [];
  const taken = new Set(earlier.flatMap((one, index) => (one?.seed === undefined ? [seededAs(one, index)] : [])));
  return sections.flatMap((section, index) => {
    if (section?.seed !== undefined) return [];
    const from = keys.indexOf(`section.${index}`);
    let position = from < 0 ? index + 1 : seededAs(earlier[from], from);
    while (from < 0 && taken.has(position)) position += 1;
    taken.add(position);
    if (position === seededAs(section, index) && (position !== index + 1 || !section?.seeded_as)) return [];
    return [{ key: `section.${index}.seeded_as`, value: position === index + 1 ? null : position }];
  });
}
