// Takes pupils' names out of a book, so that the rest of it may be written to the disk, and puts them back.
//
// It errs towards leaving out: under [class], and among the files, only what is known to be harmless stays.

import { asText, isTable, listOf, valueAt } from "./values.js";

/**
 * @import { Contents, Engine, Files, Values } from "./types.js"
 * @typedef {{ key: string, value: unknown, standIn: unknown }} Swap A value, and what the disk has in its place.
 * @typedef {object} Split
 * @property {Contents} safe The book without names.
 * @property {Swap[]} swaps
 * @property {Files} files Those that `safe` lacks, or has only in part.
 * @property {Contents["aside"]} aside The hidden values that `safe` lacks.
 * @property {boolean} hasNames
 * @property {<Value>(value: Value) => Value} blank Takes the names out of other words, such as the book's name.
 */

const HARMLESS_CLASS_KEYS = ["copies", "show", "groups", "share", "order", "two_sided"];
/** These are left out wherever they stand, since one that is typed under the wrong heading has names too. */
const NAME_KEYS = ["names", "pupils", "leave_out", "made_for"];
/** These belong to the teacher, who may share a name with a pupil. */
const TEACHERS_KEYS = ["author", "seed"];
const SIGN_OF_NAMES = new RegExp(`\\b(class|${NAME_KEYS.join("|")})\\b`, "i");
const NAME_KEY_IN_USE = new RegExp(`\\b(add|${NAME_KEYS.join("|")})\\W*[=:]`, "i");
const ARTWORK = /\.(png|jpe?g|svg|webp|gif|bmp|tiff?|pdf|ttf|otf|ttc)$/i;
const SPEC = /\.toml$/i;
/** Strings are matched too, so that a # or [ in one is passed over. */
const HEADING_OR_COMMENT = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|^[ \t]*\[.*?\]|#.*/gm;
const BLANK = "…";
/** Shorter ones, such as a name that is half typed, would match ordinary words. */
const LEAST_NAME_LENGTH = 3;
const BARE_SPEC = 'title = "Class"\n[[section]]\ncount = 1\n';

/** @type {(value: unknown) => string[]} */
function stringsIn(value) {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(stringsIn);
  return typeof value === "string" ? [value] : [];
}

/** A spec in a folder names its files from there.
 * @param {string} path */
const ownName = (path) => path.replace(/^.*[/\\]/, "");

/** Every key that holds neither a table nor a list of them.
 * @type {(table: Values, path?: string[]) => { path: string[], value: unknown }[]} */
function keysOf(table, path = []) {
  return Object.entries(table).flatMap(([name, value]) => {
    const key = { path: [...path, name], value };
    const hasKeys = isTable(value) || (Array.isArray(value) && value.some(isTable));
    return hasKeys && !holdsNames(key) && name !== "groups" ? keysOf(value, key.path) : [key];
  });
}

/** @param {{ path: string[], value: unknown }} key */
function holdsNames({ path, value }) {
  if (path[0] !== "class") return NAME_KEYS.includes(path[path.length - 1]);
  return path.length === 1 ? !isTable(value) : !HARMLESS_CLASS_KEYS.includes(path[1]);
}

/** @type {(names: string[]) => RegExp | null} */
function patternOf(names) {
  const spellings = names.flatMap((name) => [name.trim(), name.trim().split(/\s/)[0]]);
  const long = spellings.filter((name) => name.length >= LEAST_NAME_LENGTH).sort((a, b) => b.length - a.length);
  const escaped = long.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return long.length > 0 ? new RegExp(`(?<![\\p{L}\\d])(?:${escaped.join("|")})(?![\\p{L}\\d])`, "gu") : null;
}

/** Drops the comments that look like a list which was switched off, and blanks the names in others.
 * @type {(text: string, blank: Split["blank"]) => string} */
function withSafeComments(text, blank) {
  let isNearNames = false;
  return text.replace(HEADING_OR_COMMENT, (found) => {
    if (found.trimStart().startsWith("[")) isNearNames = SIGN_OF_NAMES.test(found);
    if (!found.startsWith("#")) return found;
    const startsList = NAME_KEY_IN_USE.test(found) && found.includes("=");
    isNearNames ||= startsList;
    return startsList || (isNearNames && /["']\s*(,|\]|$)/.test(found)) ? "#" : blank(found);
  });
}

/** @type {(engine: Engine, names: unknown, files: Files) => Promise<string[]>} */
async function pupilsOf(engine, names, files) {
  if (names === undefined) return [];
  const lists = [...files].filter(([path]) => ownName(path) === ownName(asText(names)));
  const value = typeof names === "string" ? ownName(names) : names;
  const { text } = await engine.edit(BARE_SPEC, [{ key: "class.names", value }]);
  const { pupils } = await engine.pupils(text, new Map(lists.map(([path, content]) => [ownName(path), content])));
  return pupils.map((pupil) => pupil.name);
}

/** A quick test that needs no engine. If it fails, the book has no names.
 * @param {Contents} contents */
export function mayHoldNames({ text, files, aside }) {
  return (
    SIGN_OF_NAMES.test(text + JSON.stringify(aside ?? {})) || ![...files.keys()].every((name) => ARTWORK.test(name))
  );
}

/**
 * @typedef {object} SplitSpec
 * @property {string} text Without names.
 * @property {Swap[]} swaps
 * @property {string[]} names The pupils'.
 * @property {string[]} harmless The strings that stay, any of which may name a file.
 * @property {string[]} withheld Those that go.
 */

/** Null if the text is not TOML, since there is then no telling where the names are.
 * @type {(engine: Engine, text: string, files: Files) => Promise<SplitSpec | null>} */
async function splitSpec(engine, text, files) {
  const { values } = await engine.values(text);
  if (!values) return null;
  const keys = keysOf(values);
  const { names: listed, add, leave_out: leftOut, copies } = values.class ?? {};
  const pupils = [...(await pupilsOf(engine, listed, files)), ...(await pupilsOf(engine, add && listOf(add), files))];
  const names = [...pupils, ...stringsIn([leftOut, values.made_for])];
  const blank = blanker(names, files);

  /** @type {Swap[]} */
  const swaps = [];
  for (const { path, value } of keys) {
    const isWithheld = holdsNames({ path, value }) || (isTable(value) && blank(asText(value)) !== asText(value));
    const standIn = isWithheld ? null : TEACHERS_KEYS.includes(path[path.length - 1]) ? value : blank(value);
    if (JSON.stringify(standIn) !== JSON.stringify(value)) swaps.push({ key: path.join("."), value, standIn });
  }
  // The book still prints, with a blank name line for each pupil.
  if ((listed ?? add) !== undefined && copies === undefined) {
    swaps.push({ key: "class.copies", value: null, standIn: Math.max(pupils.length - listOf(leftOut).length, 1) });
  }
  const edits = swaps.map(({ key, standIn }) => ({ key, value: standIn })).reverse();
  const safe = edits.length > 0 ? await engine.edit(text, edits) : { text, values };
  const withheld = keys.filter(holdsNames).flatMap(({ value }) => stringsIn(value));
  return { text: withSafeComments(safe.text, blank), swaps, names, harmless: stringsIn(safe.values), withheld };
}

/** @type {(names: string[], files: Files) => Split["blank"]} */
function blanker(names, files) {
  const pattern = patternOf(names);
  /** @type {(key: string, value: unknown) => unknown} */
  const blankText = (_key, value) =>
    pattern && typeof value === "string" && !files.has(value) ? value.replace(pattern, BLANK) : value;
  return (value) => JSON.parse(JSON.stringify(value, blankText));
}

/** Null if the book's text is not TOML.
 * @type {(engine: Engine, contents: Contents) => Promise<Split | null>} */
export async function splitNames(engine, { text, files, aside = {} }) {
  const own = await splitSpec(engine, text, files);
  if (!own) return null;
  /** The books that this one starts from may have classes too.
   * @type {Map<string, SplitSpec | null>} */
  const others = new Map();
  for (const [name, content] of files) {
    if (SPEC.test(name)) others.set(name, await splitSpec(engine, new TextDecoder().decode(content), files));
  }
  const specs = [own, ...others.values()].flatMap((spec) => spec ?? []);
  const names = specs.flatMap((spec) => spec.names);
  const blank = blanker(names, files);

  const hidden = Object.entries(aside);
  const safeHidden = hidden.filter(([key, value]) => {
    const json = JSON.stringify(value);
    // An entry may also say which field pushed it out, and what that field held.
    const fields = [key, ...stringsIn(value).filter((text) => /^class\.\w+$/.test(text))];
    const isAboutNames = fields.some((field) => holdsNames({ path: field.split("."), value: {} }));
    return !isAboutNames && !NAME_KEY_IN_USE.test(json) && JSON.stringify(blank(value)) === json;
  });
  const harmless = new Set([...specs.flatMap((spec) => spec.harmless), ...stringsIn(safeHidden)].map(ownName));
  const unsafeHidden = hidden.filter((entry) => !safeHidden.includes(entry));
  const lists = new Set([...specs.flatMap((spec) => spec.withheld), ...stringsIn(unsafeHidden)].map(ownName));

  /** @type {[Files, Files]} */
  const [safeFiles, withheld] = [new Map(), new Map()];
  for (const [name, content] of files) {
    const spec = others.get(name);
    const isHarmless = harmless.has(ownName(name)) || ARTWORK.test(name);
    const isWhole = others.has(name)
      ? spec?.text === new TextDecoder().decode(content)
      : isHarmless && !lists.has(ownName(name));
    (isWhole ? safeFiles : withheld).set(name, content);
    if (spec && !isWhole) safeFiles.set(name, new TextEncoder().encode(spec.text));
  }
  return {
    safe: { text: own.text, files: safeFiles, aside: Object.fromEntries(safeHidden) },
    swaps: own.swaps,
    files: withheld,
    aside: Object.fromEntries(unsafeHidden),
    hasNames: own.text !== text || withheld.size > 0 || unsafeHidden.length > 0,
    blank,
  };
}

/** Puts names back in a text that another tab has changed since they were taken out.
 * @type {(engine: Engine, text: string, swaps: Swap[]) => Promise<string>} */
export async function restoreNames(engine, text, swaps) {
  const { values } = await engine.values(text);
  /** @param {Swap} swap */
  const stillFits = ({ key, value, standIn }) =>
    value === null || asText(valueAt(values, key)) === asText(standIn ?? "");
  const edits = values ? swaps.filter(stillFits).map(({ key, value }) => ({ key, value })) : [];
  return edits.length > 0 ? (await engine.edit(text, edits)).text : text;
}
