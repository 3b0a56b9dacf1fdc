// How a book becomes its next volume, or another edition with the same mazes.

import { paperName } from "./book-name.js";
import { editWithInherited } from "./inheritance.js";
import { canonical, listOf, valueAt } from "./values.js";

/**
 * @import { Edit, Summary } from "../viewer/types.js"
 * @import { Engine, Files, Values } from "./types.js"
 * @typedef {{ text: string, files: Files, values: Values | null }} Source
 */

/** Each size, and the one that stands for it in the other half of the world.
 * @type {Record<string, string>} */
const COUNTERPARTS = {
  letter: "a4",
  "8.25x11in": "a4",
  a4: "letter",
  "half-letter": "a5",
  a5: "half-letter",
  tabloid: "a3",
  a3: "tabloid",
};
const ONLY_AT_HOME = ["page.booklet", "page.tile", "page.loose", "cover.first_page"];
/** Larger and larger answers, which make a book longer with no new maze. */
const FEWER_ANSWERS_ON_A_PAGE = [4, 2, 1];

/** @type {(values: Values, keys: string[]) => Edit[]} */
const removing = (values, keys) =>
  keys.filter((key) => valueAt(values, key) !== undefined).map((key) => ({ key, value: null }));

/** An ISBN belongs to one edition of one volume. The copyright page that it stood on stays.
 * @type {(values: Values) => Edit[]} */
export function asCopy(values) {
  if (values.front?.isbn === undefined) return [];
  const page = { key: "front.copyright", value: values.front.copyright ?? true };
  return [page, ...removing(values, ["front.isbn", "cover.barcode"])];
}

/** @type {(values: Values, volume: number) => Edit[]} */
export function asVolume(values, volume) {
  const swaps = listOf(values.section).map((_, index) => `section.${index}.reroll`);
  return [...asCopy(values), { key: "volume", value: volume }, ...removing(values, [...swaps, "cover.spine"])];
}

/** @type {(values: Values) => Edit[]} */
function asEdition(values) {
  const firstPaper = values.page?.sized_for ?? values.page?.size ?? "letter";
  return [...asCopy(values), { key: "page.sized_for", value: firstPaper }, ...removing(values, ["cover.spine"])];
}

/** A book that was printed at home goes to KDP.
 * @type {(values: Values) => Edit[]} */
export function asHardcover(values) {
  const isAtHome = canonical(values.page?.printer ?? "home") === "home";
  const forSale = [
    { key: "page.printer", value: "kdp" },
    // Without a seed the title has served as one.
    { key: "seed", value: values.seed ?? values.title },
    ...(values.cover === undefined ? [{ key: "cover", value: {} }] : []),
    ...removing(values, [...ONLY_AT_HOME, "page.paper"]),
  ];
  return [...asEdition(values), ...(isAtHome ? forSale : []), { key: "page.binding", value: "hardcover" }];
}

/** A4 becomes Letter and Letter A4. A size with no counterpart becomes the `usual` one.
 * @type {(values: Values, usual: string) => Edit[]} */
export function onOtherPaper(values, usual) {
  const size = paperName(values.page?.size);
  const [, width, height] = size.match(/^([\d.]+)\D+([\d.]+)/) ?? [];
  const isWide = Number(width) > Number(height) && values.page.orientation === undefined;
  const isHardcover = canonical(values.page?.binding) === "hardcover";
  return [
    ...asEdition(values),
    { key: "page.size", value: COUNTERPARTS[size] ?? usual },
    ...(isWide ? [{ key: "page.orientation", value: "landscape" }] : []),
    // Few printers bind both sizes in boards.
    ...removing(values, isHardcover ? ["page.binding"] : []),
  ];
}

/** @type {(engine: Engine, source: Source, edits: Edit[]) => Promise<Source>} */
export async function changed(engine, source, edits) {
  return { ...(await editWithInherited(engine, source, edits)), files: source.files };
}

/**
 * The book on a paper and at a size that its printer has, and with enough pages. Every maze stays.
 * @param {Engine} engine @param {Source} source
 * @returns {Promise<{ source: Source, changes: string[] }>} `changes` tell the author what that took.
 */
export async function fittedToPrinter(engine, source) {
  /** @type {(source: Source, key: RegExp) => Promise<Edit[] | undefined>} */
  const remedyFor = async ({ text, files }, key) => {
    const { book, errors } = await engine.trial(text, files, "open book");
    const problems = /** @type {Summary | undefined} */ (book?.summary)?.diagnostics ?? errors;
    const remedies = problems.filter((one) => one.severity === "error").map((one) => one.remedy?.edits);
    return remedies.find((edits) => edits?.some((edit) => key.test(keyIn(edit))));
  };
  const changes = [];
  const paper = await remedyFor(source, /^page\.paper$/);
  let fitted = paper ? await changed(engine, source, paper) : source;
  if (paper) changes.push("It is on the usual paper.");

  const size = (await remedyFor(fitted, /^page\.size$/))?.filter((edit) => keyIn(edit) === "page.size");
  if (size) {
    fitted = await changed(engine, fitted, size);
    changes.push(`Its pages are ${fitted.values?.page.size.replace("x", " × ").replace("in", " in")}.`);
  }

  const NEW_SECTION = /^section\.\d+$/;
  const moreMazes = await remedyFor(fitted, NEW_SECTION);
  if (!moreMazes) return { source: fitted, changes };
  const hasAppendix = canonical(fitted.values?.answers?.place ?? "appendix") === "appendix";
  for (const value of hasAppendix ? FEWER_ANSWERS_ON_A_PAGE : []) {
    const longer = await changed(engine, fitted, [{ key: "answers.per_page", value }]);
    if (await remedyFor(longer, NEW_SECTION)) continue;
    return { source: longer, changes: [...changes, "Its answers are larger, to give it enough pages."] };
  }
  changes.push("It has more mazes at the end, to give it enough pages.");
  return { source: await changed(engine, fitted, moreMazes), changes };
}

/** @type {(edit: Edit) => string} */
const keyIn = (edit) => ("key" in edit ? edit.key : "");
