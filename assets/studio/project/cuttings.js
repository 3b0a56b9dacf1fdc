// The lines of keys that were removed, so that each can return to its own, with its comment. src/edit makes them.

import { keyAfter } from "./places.js";
import { besideKey } from "./values.js";

/**
 * @import { Edit } from "../viewer/types.js"
 *
 * @typedef {object} Cutting
 * @property {string[][]} after The keys before it, the nearest first. In an entry of a list, they start from that.
 * @property {string} above The comments and blank lines that stood above it.
 * @property {string} left The comments that stand in its place.
 *
 * @typedef {Map<string, Cutting>} Cuttings
 */

/** @type {(key: string) => string[]} */
const inEntry = (key) => key.replace(/^.*\.\d+\./, "").split(".");

/** @type {(cutting: Cutting, path: string[]) => boolean} */
const follows = ({ after }, path) => after.some((one) => one.join() === path.join());

/** The others of a key's table that are out, the last in the text first.
 * @type {(key: string, cuttings: Cuttings) => [string, Cutting][]} */
function siblingsOut(key, cuttings) {
  const siblings = [...cuttings].filter(([other]) => other !== key && besideKey(other, "") === besideKey(key, ""));
  return siblings.sort(([, one], [, other]) => other.after.length - one.after.length);
}

/** A key goes back below the comments of those just before it that are still out, since they will return there.
 * @type {(key: string, cutting: Cutting, cuttings: Cuttings) => Cutting} */
function belowItsNeighbours(key, cutting, cuttings) {
  const out = siblingsOut(key, cuttings);
  let { above } = cutting;
  for (const path of cutting.after) {
    const neighbour = out.find(([other]) => inEntry(other).join() === path.join())?.[1];
    if (!neighbour) break;
    if (!above.includes(neighbour.above + neighbour.left)) above = neighbour.above + neighbour.left + above;
  }
  return { ...cutting, above };
}

/** The edits, with each key that was removed earlier first put back on its old line.
 * @type {(edits: Edit[], cuttings: Cuttings) => Edit[]} */
export function withRestores(edits, cuttings) {
  const out = new Map(cuttings);
  return edits.flatMap((edit) => {
    const cutting = "key" in edit && edit.value !== null && out.get(edit.key);
    if (!cutting) return [edit];
    out.delete(edit.key);
    return [{ restore: edit.key, cutting: belowItsNeighbours(edit.key, cutting, out) }, edit];
  });
}

/** The text cannot tell a new cutting of the keys just before it that are out too, and may be the first to return.
 * @type {(key: string, cutting: Cutting, earlier: Cuttings) => Cutting} */
function afterItsNeighbours(key, cutting, earlier) {
  const [nearest] = cutting.after;
  const between = siblingsOut(key, earlier).filter(
    ([, its]) => !follows(its, inEntry(key)) && (!nearest || follows(its, nearest)),
  );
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
