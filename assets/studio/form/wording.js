// The engine speaks of keys and TOML, but hands each sentence over in typed parts too. This says those with the form's
// own labels. Words that differ in the form are declared in the engine, with the problem: see src/diagnostic/template.rs.

import { PASTED_FILE } from "../project/class-list.js";
import { besideKey, freshSeed, isWithin, valueAt } from "../project/values.js";
import { capitalised, nameOfValue } from "./schema.js";

/**
 * @import { Values } from "../project/types.js"
 * @import { Diagnostic, Remedy, SentencePart } from "../viewer/types.js"
 * @import { Field, Item } from "./types.js"
 * @typedef {{ key: string, field: Field }} Found
 */

/** @type {(items: Item[]) => Field[]} */
export function fieldsIn(items) {
  return items.flatMap((item) => ("fields" in item ? item.fields : [item]));
}

/** The innermost field that holds a key.
 * @type {(items: Item[], key: string) => Found | undefined} */
export function findField(items, key) {
  const holders = fieldsIn(items).filter((field) => isWithin(key, field.key));
  const field = holders.sort((a, b) => b.key.length - a.key.length).at(0);
  if (!field) return undefined;
  if (field.key === key) return { key, field };
  if (!field.items) return field.isTable ? undefined : { key: field.key, field };
  const [index, ...rest] = key.slice(field.key.length + 1).split(".");
  // A star stands for any entry of the list.
  if (!/^(\d+|\*)$/.test(index)) return undefined;
  if (rest.length === 0) return { key, field };
  const inner = findField(field.items, rest.join("."));
  return inner && { key: `${field.key}.${index}.${inner.key}`, field: inner.field };
}

/** The field that a message means by a bare name: most likely one in the table that the message is about.
 * @type {(items: Item[], name: string, problem: Diagnostic) => Found | undefined} */
function fieldNamed(items, name, problem) {
  const near = problem.key ? [`${problem.key}.${name}`, besideKey(problem.key, name)] : [];
  const anywhere = fieldsIn(items).map((field) => `${field.key}${field.items ? `.*.${name}` : ""}`);
  const candidates = [...near, name, ...anywhere].filter((key) => `.${key}`.endsWith(`.${name}`));
  return candidates.map((key) => findField(items, key)).find((found) => found && candidates.includes(found.key));
}

/** What the form calls a value, whichever field it belongs to.
 * @type {(items: Item[], value: string) => string | undefined} */
function nameAnywhere(items, value) {
  const fields = fieldsIn(items).flatMap((field) => [field, ...fieldsIn(field.items ?? [])]);
  return fields.find((field) => Object.hasOwn(field.names ?? {}, value))?.names?.[value];
}

/** @type {(field: Field, value: string | number | boolean) => string} */
function setting(field, value) {
  if (typeof value === "boolean") return `switch “${field.label}” ${value ? "on" : "off"}`;
  return `set “${field.label}” to ${nameOfValue(field, value)}`;
}

/** @type {(part: SentencePart, items: Item[], problem: Diagnostic) => string} */
function wordsOfPart(part, items, problem) {
  /** @type {(name: string) => string} */
  const label = (name) => fieldNamed(items, name, problem)?.field.label ?? name;
  if (part.quoted !== undefined) return `“${part.quoted}”`;
  if (part.key) return `“${label(part.key)}”`;
  if (part.choice) return `“${nameAnywhere(items, part.choice) ?? part.choice}”`;
  if (part.removal) return `reset “${label(part.removal)}”`;
  if (part.setting) {
    const [name, value] = part.setting;
    const field = fieldNamed(items, name, problem)?.field;
    return field ? setting(field, value) : `write ${name} = ${JSON.stringify(value)}`;
  }
  return part.prose ?? part.text ?? part.file ?? "";
}

/** It starts with a capital, unless it starts with the author's own text.
 * @type {(parts: SentencePart[], items: Item[], problem: Diagnostic) => string} */
function wordsOf(parts, items, problem) {
  // Pasted names are kept in a file that the author has never heard of. The part after it is the colon.
  const shown = parts[0]?.file === PASTED_FILE ? parts.slice(2) : parts;
  const words = shown.map((part) => wordsOfPart(part, items, problem)).join("");
  return (shown[0]?.text ?? shown[0]?.file) ? words : capitalised(words);
}

/** The cause and the fix, each as a sentence. A problem that the page itself found has only plain words.
 * @type {(problem: Diagnostic, items: Item[]) => { message: string, hint?: string }} */
export function sentencesOf(problem, items) {
  /** @type {(parts: SentencePart[] | null | undefined, plain: string) => string} */
  const sentence = (parts, plain) => {
    const words = wordsOf(parts ?? [{ prose: plain }], items, problem);
    return words.endsWith(".") || words.endsWith("?") ? words : `${words}.`;
  };
  const { form, message, hint } = problem;
  return { message: sentence(form?.message, message), hint: hint ? sentence(form?.hint, hint) : undefined };
}

/** The engine's own remedy, or else one for each setting and each removal that its fix spells out.
 * @type {(problem: Diagnostic, items: Item[], values: Values | null) => Remedy[]} */
export function remediesFor(problem, items, values) {
  const { remedy, form } = problem;
  if (remedy) return [{ ...remedy, label: form?.remedy ? wordsOf(form.remedy, items, problem) : remedy.label }];
  // The engine has no randomness, so it cannot offer this one itself.
  if (problem.code === "no-seed" || problem.code === "book-for-sale-without-seed") {
    return [{ label: "Give it a shuffle code", edits: [{ key: "seed", value: freshSeed() }] }];
  }
  if (!problem.key) return [];
  return (form?.hint ?? []).flatMap((part) => {
    const [name, value] = part.setting ?? [part.removal, null];
    const key = name && fieldNamed(items, name, problem)?.key;
    if (!key || key.includes("*") || (part.removal && valueAt(values, key) === undefined)) return [];
    return [{ label: wordsOf([part], items, problem), edits: [{ key, value }] }];
  });
}
