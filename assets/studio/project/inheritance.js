// A book that extends another. The form shows both as one, and a change is always written into the book's own text.

import { asText, isTable, listOf, valueAt } from "./values.js";

/**
 * @import { Edit } from "../viewer/types.js"
 * @import { Engine, Files, Values } from "./types.js"
 */

/** @type {(engine: Engine, text: string, own: Values | null, files: Files) => Promise<Values | null>} */
async function withInherited(engine, text, own, files) {
  return own?.extends === undefined ? own : engine.inherited(text, files);
}

/** The values that a text has, with all that it inherits. Null if it is not TOML.
 * @type {(engine: Engine, text: string, files: Files) => Promise<Values | null>} */
export async function valuesOf(engine, text, files) {
  return withInherited(engine, text, (await engine.values(text)).values, files);
}

/** @type {(edit: Edit) => string} */
function keyOf(edit) {
  const paths = /** @type {Record<string, string>} */ (edit);
  return paths.key ?? paths.insert ?? paths.copy ?? paths.move ?? paths.restore;
}

/** What is inherited in one piece: a key at the top, such as the list of sections, or a key in a table there.
 * @type {(key: string, values: Values) => string} */
function pieceOf(key, values) {
  const path = key.split(".");
  return path.slice(0, isTable(values[path[0]]) ? 2 : 1).join(".");
}

/** The edits as the book's own text needs them. To change a part of an inherited piece, it first takes all of it.
 * @type {(edits: Edit[], own: Values, values: Values) => Edit[]} */
function withOwnCopies(edits, own, values) {
  const pieces = edits.map(keyOf).flatMap((key) => (pieceOf(key, values) === key ? [] : [pieceOf(key, values)]));
  const inherited = [...new Set(pieces)].filter((key) => valueAt(own, key) === undefined);
  const copies = inherited.map((key) => ({ key, value: valueAt(values, key) }));
  return [...copies.filter((copy) => copy.value !== undefined), ...edits];
}

/** A key that was removed would come back from the other book, so `without` names it until it is set again.
 * @type {(edits: Edit[], values: Values) => Edit[]} */
function refusals(edits, values) {
  const before = listOf(values.without).map(asText);
  const without = new Set(before);
  for (const edit of edits) {
    if (!("key" in edit) || pieceOf(edit.key, values) !== edit.key) continue;
    if (edit.value !== null) without.delete(edit.key);
    else if (valueAt(values, edit.key) !== undefined) without.add(edit.key);
  }
  if (asText([...without]) === asText(before)) return [];
  return [{ key: "without", value: without.size > 0 ? [...without] : null }];
}

/**
 * As `engine.edit`, for edits that were made from the values with all that is inherited.
 * @param {Engine} engine
 * @param {{ text: string, files: Files, values: Values | null }} book
 * @param {Edit[]} edits
 */
export async function editWithInherited(engine, { text, files, values }, edits) {
  const own = values?.extends === undefined ? null : (await engine.values(text)).values;
  /** @type {(text: string, edits: Edit[]) => ReturnType<Engine["edit"]>} */
  const apply = async (text, edits) => {
    const result = await engine.edit(text, edits);
    return { ...result, values: await withInherited(engine, result.text, result.values, files) };
  };
  const edited = await apply(text, own && values ? withOwnCopies(edits, own, values) : edits);
  const more = edited.values?.extends === undefined ? [] : refusals(edits, edited.values);
  return more.length === 0 ? edited : { ...(await apply(edited.text, more)), cuttings: edited.cuttings };
}
