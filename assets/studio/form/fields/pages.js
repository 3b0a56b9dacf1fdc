// The answers, and the pages before and after the mazes.

import { asText, canonical, isOn, listOf } from "../../project/values.js";
import { dropDown, onOff } from "../controls/choices.js";
import { file } from "../controls/files.js";
import { PICTURE_FILES } from "../controls/gallery.js";
import { list } from "../controls/list.js";
import { picker } from "../controls/picker.js";
import { text } from "../controls/typed.js";
import { isClass } from "./class.js";
import { isForSale } from "./printing.js";
import { answerSample } from "./samples.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Field, Item } from "../types.js"
 */

/** @type {(values: Values) => boolean} */
const hasFrontMatter = (values) => canonical(values.layout) !== "worksheet" && !isClass(values);

/** @type {(values: Values) => boolean} */
const hasTitledSections = (values) => listOf(values.section).filter((section) => section.title).length > 1;

/** @type {(values: Values) => boolean} */
const hasCopyrightLines = ({ front }) => [front?.year, front?.isbn, front?.notice].some((line) => line !== undefined);

/** @type {(values: Values) => boolean} */
const hasCopyrightPage = (values) => isOn(values.front?.copyright ?? hasCopyrightLines(values));

/** @type {(values: Values) => boolean} */
const hasAnswers = (values) => canonical(values.answers?.place) !== "none";

/** @type {(values: Values) => boolean} */
const isForOneChild = (values) => asText(values.made_for).trim() !== "";

/** @type {(values: Values) => boolean} */
const hasTheme = (values) => canonical(values.theme ?? "none") !== "none";

const FIRST_FORMAT_WITH_STORIES = 3;
const LEAST_MAZES_FOR_STORY = 8;

/** @type {(values: Values) => boolean} */
function hasStory(values) {
  const count = listOf(values.section).reduce((sum, section) => sum + Number(section?.count ?? 0), 0);
  return hasFrontMatter(values) && Number(values.format) >= FIRST_FORMAT_WITH_STORIES && count >= LEAST_MAZES_FOR_STORY;
}

/** The built-in themes have their stories only in English.
 * @type {(values: Values) => boolean} */
const tellsStory = (values) =>
  hasTheme(values) &&
  canonical(values.language ?? "en").startsWith("en") &&
  isOn(values.front?.story ?? hasStory(values));

/** @type {(key: string, label: string, noun: string) => Field} */
export function ownPages(key, label, noun) {
  /** A page is either words or a PDF, so each pushes the other out.
   * @type {(...names: string[]) => Field["alongside"]} */
  const replacing =
    (...names) =>
    (value, _values, ownKey) =>
      value === undefined ? [] : names.map((name) => ({ key: ownKey.replace(/\w+$/, name), value: null }));
  return {
    key,
    label,
    items: [
      { key: "title", label: "Heading", control: text(), alongside: replacing("pdf") },
      { key: "text", label: "Words", control: text({ rows: 4 }), alongside: replacing("pdf") },
      {
        key: "picture",
        label: "Photograph or picture",
        control: file({ prompt: "Add a picture (PNG, JPEG…)", accept: PICTURE_FILES }),
        alongside: replacing("pdf"),
      },
      {
        key: "pdf",
        label: "PDF pages",
        help: "In place of a heading and words. They must be the size of this book's pages.",
        control: file({ prompt: "Add a PDF", accept: ".pdf" }),
        alongside: replacing("title", "text", "picture"),
      },
    ],
    control: list({
      noun,
      fresh: () => ({ title: "A word from the author", text: "Write here." }),
      describe: (page, index) => [asText(page.title ?? page.pdf) || `Page ${index + 1}`, page.pdf ? "PDF" : "Words"],
    }),
  };
}

/** @type {Item[]} */
export const PAGE_FIELDS = [
  {
    key: "answers.place",
    label: "Where the answers go",
    names: { appendix: "At the end", separate: "In a file of their own", back: "Behind each maze", none: "No answers" },
    control: dropDown({ usual: (values) => (isClass(values) ? "separate" : "appendix") }),
  },
  {
    key: "answers.per_page",
    label: "Answers on a page",
    when: hasAnswers,
    control: picker({ none: "Auto", firstFew: Infinity }),
  },
  {
    key: "answers.style",
    label: "How they are drawn",
    names: { line: "A line", "dead-end-fill": "Dead ends shaded" },
    when: hasAnswers,
    control: picker({ usual: "line", sample: answerSample }),
  },
  {
    key: "footer",
    label: "At the foot of every page",
    help: "Such as a copyright line. A web address in it becomes a link.",
    control: text(),
  },
  {
    heading: "Before the mazes",
    fields: [
      { key: "front.title_page", label: "Title page", control: onOff({ usual: hasFrontMatter }) },
      { key: "front.copyright", label: "Copyright page", control: onOff({ usual: hasCopyrightLines }) },
      { key: "front.year", label: "Copyright year", when: hasCopyrightPage, control: text() },
      { key: "front.isbn", label: "ISBN", when: hasCopyrightPage, control: text() },
      { key: "front.notice", label: "More copyright lines", when: hasCopyrightPage, control: text({ rows: 2 }) },
      { key: "front.belongs_to", label: "“This book belongs to”", control: onOff({ usual: isForOneChild }) },
      {
        key: "front.contents",
        label: "Contents",
        control: onOff({ usual: (values) => hasFrontMatter(values) && hasTitledSections(values) }),
      },
      {
        key: "front.how_to_play",
        label: "How to play",
        control: onOff({ usual: (values) => tellsStory(values) && isForSale(values) && !isForOneChild(values) }),
      },
      {
        key: "front.story",
        label: "The theme's story",
        help: "An opening page, a hero who comes back through the book, and a last word on the certificate.",
        when: hasTheme,
        control: onOff({ usual: hasStory }),
      },
      ownPages("front.page", "Your own pages at the front", "front page"),
    ],
  },
  {
    heading: "After the mazes",
    fields: [
      {
        key: "back.certificate",
        label: "Certificate",
        control: onOff({ usual: (values) => isForOneChild(values) || tellsStory(values) }),
      },
      ownPages("back.page", "Your own pages at the back", "back page"),
    ],
  },
];
