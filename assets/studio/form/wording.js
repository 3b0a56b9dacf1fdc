// The engine speaks of keys and TOML. This says the same with the form's own labels.

import { besideKey, freshSeed, isWithin, mentions, numberOrText, valueAt } from "../project/values.js";
import { capitalised, nameOfValue } from "./schema.js";

/**
 * @import { Values } from "../project/types.js"
 * @import { Diagnostic, Remedy } from "../viewer/types.js"
 * @import { Field, Item } from "./types.js"
 * @typedef {{ key: string, field: Field }} Found
 */

/** Sentences that only make sense to someone editing a file.
 * @type {[RegExp, string][]} */
const REWRITES = [
  [/^add a \[cover\] table to get/, "switch on “Make a cover” to get"],
  [/^add a line \[\[section\]\].*/, "add a section under Mazes"],
  [/^add seed = .*/, "give it one of its own"],
  [/^write names = .*/, "paste the names, or give a number of sets"],
  [/^check the name; a path in a spec.*/, "add the file, or remove it from the book"],
  [/^use an emoji, a name that `mazepress pictures`.*/, "press “Find a picture”, or add a file of your own"],
  [/^write an age such as .*/, "type an age such as 5, or ages such as 4-8"],
  [/^try again with `reroll`/, "click the maze and choose “Another one”"],
  [/give it a \[\[front\.page\]\]/, "put it on a page of your own"],
  [/`per_page` under \[answers\]/, "“Answers on a page”"],
  [/ under \[\w+\]/, ""],
  [/^(.+): no such file$/, "the file “$1” has not been added yet"],
  [/^missing field (`\w+`)/, "$1 is empty"],
  [/^`` is /, "an empty box is "],
  [/`?\bformat = 2`?/, "the newest “Maze recipe”"],
  [/^the circle grid has a shape of its own.*/, "rings are always round, so they cannot fill a shape"],
  [/^a weave is a perfect maze, so.*/, "a maze cannot have both bridges and loops"],
  [/so it has no grain$/, "so its corridors cannot run one way"],
  [/^a picture maze\b/, "a maze with a hidden picture"],
  [/ to reroll$/, " to replace"],
  [/^Do not weave$/, "Leave out the bridges"],
  [/\bthe organic grid\b/, "the hand-drawn grid"],
  [/^Use no carver$/, "Use the automatic texture"],
  [/^Use the backtracker$/, "Use the winding texture"],
  [/^Make it an ordinary braid$/, "Allow many ways through"],
];

/** The engine's words that the form has others for. An author may use them too, as in "mask.png".
 * @type {[RegExp, string][]} */
const TERMS = [
  [/\bthe doors\b/g, "start and finish"],
  [/\bbook's seed\b/g, "book's shuffle code"],
  [/\bcarver\b/g, "texture"],
  [/\ba single-braid\b/g, "a maze with loops and one way through"],
  [/\ba braid\b/g, "a maze with loops"],
  [/\ba weave\b/g, "a maze with bridges"],
  [/\bcannot weave\b/g, "cannot make bridges"],
  [/\bis a perfect maze\b/g, "has no loops"],
  [/\bmask\b/g, "shape"],
  [/\bthe spec\b(?:'s text)?/g, "the book's text"],
];

const SETTING = /(?:\b(?:use|write) )?`?\b([a-z_]+) = (?:"([^"]*)"|(\w+))`?/g;
const VALUE = /"([a-z-]+)"/g;
const REMOVAL = /\bremove `([a-z_]+)`/g;
const STARTS_WITH_FILE = /^(?:[^:`]+\.[A-Za-z]\w*: |\S+\.[A-Za-z])/;
/** What is quoted, and the names of files. */
const AUTHORS_WORDS = /(`[^`]*`|"[^"]*"|“[^”]*”|^[^:`"“]+\.[A-Za-z]\w*(?=: )|[^\s`"“]+\.[A-Za-z]\w*)/;
const QUOTED = /`([^`]*)`/g;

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

/** @type {(text: string) => string} */
function inFormsTerms(text) {
  /** @type {(piece: string, index: number) => string} */
  const replaced = (piece, index) =>
    index % 2 === 1 ? piece : TERMS.reduce((words, [pattern, plain]) => words.replace(pattern, plain), piece);
  return text.split(AUTHORS_WORDS).map(replaced).join("");
}

/** @type {(text: string, items: Item[], problem: Diagnostic, values?: Values | null) => string} */
export function reword(text, items, problem, values = null) {
  /** What was typed into a box is quoted as it is, even if it happens to be the name of a key or a choice.
   * @type {(words: string) => boolean} */
  const wasTyped = (words) =>
    typeof problem.key === "string" &&
    mentions(valueAt(values, problem.key), words) &&
    !Object.hasOwn(findField(items, problem.key)?.field.names ?? {}, words) &&
    !findField(items, problem.key)?.field.items;
  /** @type {(name: string) => Field | undefined} */
  const named = (name) => fieldNamed(items, name, problem)?.field;
  let words = text;
  for (const [pattern, plain] of REWRITES) words = words.replace(pattern, plain);
  words = inFormsTerms(words).replace(SETTING, (whole, name, quoted, bare) => {
    const field = !wasTyped(whole.replaceAll("`", "")) && named(name);
    return field ? `set “${field.label}” to ${nameOfValue(field, quoted ?? bare)}` : whole;
  });
  words = words.replace(VALUE, (whole, value) => (wasTyped(value) ? whole : (nameAnywhere(items, value) ?? whole)));
  words = words.replace(REMOVAL, (whole, name) => (named(name) ? `reset “${named(name)?.label}”` : whole));
  words = words.replace(QUOTED, (_whole, name) =>
    wasTyped(name) ? `“${name}”` : `“${named(name)?.label ?? nameAnywhere(items, name) ?? name}”`,
  );
  const sentence = /[.?]$/.test(words) ? words : `${words}.`;
  return STARTS_WITH_FILE.test(sentence) ? sentence : capitalised(sentence);
}

/** The engine's own remedy, or else one for each setting that its hint spells out.
 * @type {(problem: Diagnostic, items: Item[], values: Values | null) => Remedy[]} */
export function remediesFor(problem, items, values) {
  if (problem.remedy) return [{ ...problem.remedy, label: reword(problem.remedy.label, items, problem).slice(0, -1) }];
  // The engine has no randomness, so it cannot offer this one itself.
  if (problem.key === "seed" && values?.seed === undefined) {
    return [{ label: "Give it a shuffle code", edits: [{ key: "seed", value: freshSeed() }] }];
  }
  const hint = problem.hint ?? "";
  // These hints give an example to follow, not a value to use.
  if (!problem.key || /^(add |write names)/.test(hint)) return [];
  /** @type {Remedy[]} */
  const remedies = [];
  for (const [, name, quoted, bare] of hint.matchAll(SETTING)) {
    const found = fieldNamed(items, name, problem);
    if (!found || found.key.includes("*") || name === "format") continue;
    const label = `Set “${found.field.label}” to ${nameOfValue(found.field, quoted ?? bare)}`;
    remedies.push({ label, edits: [{ key: found.key, value: quoted ?? numberOrText(bare) }] });
  }
  for (const [, name] of hint.matchAll(REMOVAL)) {
    const found = fieldNamed(items, name, problem);
    if (!found || valueAt(values, found.key) === undefined) continue;
    remedies.push({ label: `Reset “${found.field.label}”`, edits: [{ key: found.key, value: null }] });
  }
  return remedies;
}
