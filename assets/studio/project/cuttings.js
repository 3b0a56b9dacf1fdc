// The lines of keys that were removed, so that each can return to its own, with its comment. src/edit makes them.

import { keyAfter } from "./places.js";
import { besideKey } from "./values.js";

/**
 * @import { Edit } from "../viewer/types.js"
 * @typedef {{ after: string[][] }} Cutting `after` has the keys before it, the nearest first, from their list's entry.
 * @typedef {Map<string, Cutting>} Cuttings
 */

/** The edits, with each key that was removed earlier first put back on its old line.
 * @type {(edits: Edit[], cuttings: Cuttings) => Edit[]} */
export function withRestores(edits, cuttings) {
  return edits.flatMap((edit) => {
    const cutting = "key" in edit && edit.value !== null && cuttings.get(edit.key);
    return cutting ? [{ restore: edit.key, cutting }, edit] : [edit];
  });
}

/** The text cannot tell a new cutting of the keys just before it that are out too, and may be the first to return.
 * @type {(key: string, cutting: Cutting, earlier: Cuttings) => Cutting} */
function afterItsNeighbours(key, cutting, earlier) {
  /** @type {(key: string) => string[]} */
  const inEntry = (key) => key.replace(/^.*\.\d+\./, "").split(".");
  /** @type {(cutting: Cutting, path: string[]) => boolean} */
  const follows = ({ after }, path) => after.some((one) => one.join() === path.join());
  const [nearest] = cutting.after;
  const between = [...earlier].filter(([other, its]) => {
    const isSibling = other !== key && besideKey(other, "") === besideKey(key, "");
    return isSibling && !follows(its, inEntry(key)) && (!nearest || follows(its, nearest));
  });
  between.sort(([, one], [, other]) => other.after.length - one.after.length);
  return { ...cutting, after: [...between.map(([other]) => inEntry(other)), ...cutting.after] };
}

/** Those that some edits leave, with the ones that they `made`.
 * @type {(earlier: Cuttings, edits: Edit[], made: Record<string, Cutting>) => Cuttings} */
export function cuttingsAfter(earlier, edits, made) {
  const all = new Map(earlier);
  for (const edit of edits) if ("key" in edit && edit.value !== null) all.delete(edit.key);
  for (const [key, cutting] of Object.entries(made)) all.set(key, afterItsNeighbours(key, cutting, earlier));
  /** @type {Cuttings} */
  const moved = new Map();
  for (const [key, cutting] of all) {
    const now = keyAfter(key, edits);
    if (now) moved.set(now, cutting);
  }
  return moved;
}
