// A book's class as plain data, which the table edits and "My classes" keeps.

import { asText, listOf } from "./values.js";

/**
 * @import { Diagnostic, Edit } from "../viewer/types.js"
 * @import { KeptClass } from "./classes.js"
 * @import { Studio, Values } from "./types.js"
 * @typedef {{ name: string, first_name?: string, group?: string, level?: number, listed_as?: string }} Entry
 * @typedef {{ entry: Entry, printed: string | null }} Line `printed` is null for a pupil who is left out.
 * @typedef {{ names: Entry[], groups?: Values, show?: string }} ClassContent What is kept of a class.
 */

/** Pasted text becomes a file, so that rows copied from a spreadsheet are read just as a saved one is. */
export const PASTED_FILE = "pasted-names.csv";
/** Most teachers print on one side, so a class that is switched on gets no blank backs. */
export const NEW_CLASS = { two_sided: false };

/** @type {(values: Values) => boolean} */
export const hasNames = (values) => values.class?.names !== undefined || values.class?.add !== undefined;

/** The class as the engine reads it, whatever else is wrong with the book.
 * @type {(studio: Studio) => Promise<{ lines: Line[], diagnostics: Diagnostic[] }>} */
export async function readClass({ project, engine }) {
  const { text, values, files } = project.state;
  // What it inherits is known only to the whole book.
  if (values?.extends !== undefined) return engine.pupils(text, files);
  if (!values || !hasNames(values)) return { lines: [], diagnostics: [] };
  const edits = ["class", "language"].map((key) => ({ key, value: values[key] ?? null }));
  return engine.pupils((await engine.edit('title = "Class"\n', edits)).text, files);
}

/** The form in which the names of groups are compared: "Red group" and the key `red` are one.
 * @type {(name: string) => string} */
export function groupKey(name) {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !/^(groups?|table|team|set)$/.test(word)).join("") || words.join("");
}

/** A pupil who has only a name is written as one, unless it could be taken for a subheading or for several.
 * @type {(entries: Entry[]) => (Entry | string)[]} */
function asNames(entries) {
  const isPlain = entries.every((entry) => asText(entry) === asText({ name: entry.name }) && !/,.*,/.test(entry.name));
  return isPlain ? entries.map((entry) => entry.name) : entries;
}

/** The edits that make these pupils the book's class, in place of any file.
 * @type {(entries: Entry[], values: Values) => Edit[]} */
export function editsForPupils(entries, values) {
  const start = values.class === undefined ? [{ key: "class", value: NEW_CLASS }] : [];
  // There would be nobody to share a group's mazes.
  const lacksGroups = values.class?.share === "group" && entries.every((entry) => !entry.group);
  const gone = ["add", "copies", ...(lacksGroups ? ["share"] : [])].map((key) => ({
    key: `class.${key}`,
    value: null,
  }));
  return [...start, { key: "class.names", value: asNames(entries) }, ...gone];
}

/** @type {(studio: Studio, kept: KeptClass) => Promise<void>} */
export function useClass({ project }, { content }) {
  return project.edit((values) => [
    ...editsForPupils(content.names, values),
    { key: "class.leave_out", value: null },
    { key: "class.groups", value: content.groups ?? null },
    { key: "class.show", value: content.show ?? null },
  ]);
}

/** The kept class whose pupils the book has. A book holds its own copy, so it is known by their names.
 * @type {(classes: KeptClass[], entries: (Entry | string)[]) => KeptClass | undefined} */
export function keptClassOf(classes, entries) {
  /** @type {(list: (Entry | string)[]) => string} */
  const names = (list) => asText(listOf(list).map((entry) => entry.name ?? entry));
  return classes.find((kept) => names(kept.content.names) === names(entries));
}

/** The same for the book as it was read, to which pupils may have been added.
 * @type {(studio: Studio, lines: Line[]) => KeptClass | undefined} */
export function classInUse({ classes, project }, lines) {
  const entries = lines.map((line) => line.entry);
  return keptClassOf(classes.list(), entries) ?? keptClassOf(classes.list(), listOf(project.values?.class?.names));
}
