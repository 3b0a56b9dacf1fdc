// What becomes of the mazes that were swapped with “Another one” when a section's count changes.

import { asText, besideKey, listOf, valueAt } from "../../project/values.js";

/** @import { Field } from "../types.js" */

/** The spec cannot replace a maze that it does not have, so those swaps wait aside until the section grows again.
 * @type {NonNullable<Field["alongside"]>} */
export function fitSwaps(count, values, key, aside) {
  if (typeof count !== "number") return [];
  const rerollKey = besideKey(key, "reroll");
  const listed = listOf(valueAt(values, rerollKey));
  const all = [...listed, ...listOf(aside.take(rerollKey))];
  const beyond = all.filter((place) => Number(place) > count);
  const within = all.filter((place) => !beyond.includes(place));
  if (beyond.length > 0) aside.put(rerollKey, beyond);
  return asText(within) === asText(listed) ? [] : [{ key: rerollKey, value: within.length > 0 ? within : null }];
}
