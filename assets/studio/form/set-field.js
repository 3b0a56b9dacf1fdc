// Gives a field its value. What that pushes out of the spec is put aside, and comes back when the field does.

import { Aside } from "../project/aside.js";
import { canonical, valueAt } from "../project/values.js";
import { findField } from "./wording.js";

/**
 * @import { Editing } from "../project/project.js"
 * @import { Studio, Values } from "../project/types.js"
 * @import { Edit } from "../viewer/types.js"
 * @import { Field, Item, SetOptions } from "./types.js"
 */

/** @type {(edits: Edit[]) => string[]} */
const keysRemoved = (edits) => edits.flatMap((edit) => ("key" in edit && edit.value === null ? [edit.key] : []));

/** The keys that cannot stand beside a value.
 * @type {(items: Item[], values: Values, key: string, value: unknown) => string[]} */
function rivalsOf(items, values, key, value) {
  return keysRemoved(findField(items, key)?.field.alongside?.(value, values, key, new Aside()) ?? []);
}

/** @type {(studio: Studio, field: Field, key: string, value: unknown, options?: SetOptions) => Promise<void>} */
export function setField(studio, field, key, value, { comesBack, standsFor, ...options } = {}) {
  /** @type {Editing} */
  const edits = (values, aside) => {
    const present = valueAt(values, key);
    const next = (comesBack && aside.take(key, (kept) => comesBack(kept.value))) ?? value;
    if (comesBack) aside.put(key, present);
    const others = field.alongside?.(next, values, key, aside) ?? [];
    for (const other of keysRemoved(others).filter((other) => !aside.added.has(other))) {
      aside.put(other, valueAt(values, other), { key, was: canonical(present) });
    }
    return [{ key, value: next ?? null }, ...others];
  };

  /** @type {Editing} */
  const bringBack = (values, aside) => {
    /** @type {(key: string) => boolean} */
    const isSet = (key) => key === "" || valueAt(values, key) !== undefined;
    return Object.keys(aside.record).flatMap((other) => {
      const kept = aside.take(other, ({ pushedBy, value: earlier }) => {
        if (!pushedBy || other === key) return false;
        const [now, isOwn] = [valueAt(values, pushedBy.key), pushedBy.key === key];
        if (![now, isOwn ? (now ?? standsFor) : now].some((one) => canonical(one) === pushedBy.was)) return false;
        // What the author has chosen since then stays, and the older value is forgotten.
        if (isSet(other)) return isOwn;
        // A page's PDF, which its heading pushed out, must also wait for its words to go.
        const rivals = rivalsOf(studio.problemWriter.items, values, other, earlier);
        const hasTable = isSet(other.split(".").slice(0, -1).join("."));
        return (isOwn || rivals.includes(key)) && !rivals.some(isSet) && hasTable;
      });
      return kept === undefined || isSet(other) ? [] : [{ key: other, value: kept }];
    });
  };
  return studio.project.edit(edits, { ...options, field: key, afterwards: bringBack });
}
