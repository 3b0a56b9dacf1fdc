// Gives a field its value. What that pushes out of the spec is put aside, and comes back when the field does.

import { Aside } from "../project/aside.js";
import { besideKey, canonical, valueAt } from "../project/values.js";
import { findField } from "./wording.js";

/**
 * @import { Editing } from "../project/project.js"
 * @import { Studio, Values } from "../project/types.js"
 * @import { Edit } from "../viewer/types.js"
 * @import { Field, Item, SetOptions } from "./types.js"
 */

/** @type {(edits: Edit[], values: Values) => string[]} */
function keysRemoved(edits, values) {
  const keys = edits.flatMap((edit) => ("key" in edit && edit.value === null ? [edit.key] : []));
  return keys.filter((key) => valueAt(values, key) !== undefined);
}

/** A value cannot come back into a table that is gone, or where it would push out another in its turn.
 * @type {(items: Item[], values: Values, key: string, value: unknown) => boolean} */
function hasRoom(items, values, key, value) {
  const table = key.split(".").slice(0, -1).join(".");
  const alongside = findField(items, key)?.field.alongside?.(value, values, key, new Aside()) ?? [];
  return (table === "" || valueAt(values, table) !== undefined) && keysRemoved(alongside, values).length === 0;
}

/** @type {(studio: Studio, field: Field, key: string, value: unknown, options?: SetOptions) => Promise<void>} */
export function setField(studio, field, key, value, { comesBack, standsFor, ...options } = {}) {
  /** @type {Editing} */
  const edits = (values, aside) => {
    const present = valueAt(values, key);
    const next = (comesBack && aside.take(key, (kept) => comesBack(kept.value))) ?? value;
    if (comesBack) aside.put(key, present);
    const others = field.alongside?.(next, values, key, aside) ?? [];
    for (const other of keysRemoved(others, values).filter((other) => !aside.added.has(other))) {
      aside.put(other, valueAt(values, other), { key, was: canonical(present) });
    }
    return [{ key, value: next ?? null }, ...others];
  };

  /** @type {Editing} */
  const bringBack = (values, aside) => {
    /** @type {(pusher: { key: string, was: string }) => boolean} */
    const isAsItWas = (pusher) => {
      const now = valueAt(values, pusher.key);
      if (pusher.key === key) return [now, now ?? standsFor].some((one) => canonical(one) === pusher.was);
      // A page's PDF, which its heading pushed out, must also wait for its words to go.
      const isBeside = besideKey(pusher.key, "") === besideKey(key, "");
      return isBeside && value === undefined && canonical(now) === pusher.was;
    };
    return Object.keys(aside.record).flatMap((other) => {
      const isFilled = valueAt(values, other) !== undefined;
      const kept = aside.take(other, ({ pushedBy, value }) => {
        const isDue = pushedBy !== undefined && other !== key && isAsItWas(pushedBy);
        return isDue && (isFilled || hasRoom(studio.problemWriter.items, values, other, value));
      });
      // What the author has chosen since then stays.
      return kept === undefined || isFilled ? [] : [{ key: other, value: kept }];
    });
  };
  return studio.project.edit(edits, { ...options, field: key, afterwards: bringBack });
}
