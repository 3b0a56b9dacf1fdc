// The keys of the paper and the printer.

import { canonical, isOn } from "../../project/values.js";
import { dropDown, onOff } from "../controls/choices.js";
import { picker } from "../controls/picker.js";
import { text } from "../controls/typed.js";
import { nameOfValue } from "../schema.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Field, Item, Option } from "../types.js"
 */

/** @type {(values: Values) => boolean} */
export const isForSale = (values) => canonical(values.page?.printer ?? "home") !== "home";

/** Each printer has its own papers for each ink, so a change of either goes back to the usual one. */
const resetPaper = () => [{ key: "page.paper", value: null }];

/** @param {Binding["studio"]} studio @param {Values} values */
const printerOf = (studio, values) => studio.about.choices.printers[canonical(values.page?.printer ?? "home")];

/** @type {(binding: Binding, values: Values) => Option[]} */
function bindings({ studio, field }, values) {
  const offered = Object.keys(printerOf(studio, values)?.bindings ?? {});
  return offered.map((name) => ({ value: name, label: nameOfValue(field, name) }));
}

/** @type {(binding: Binding, values: Values) => Option[]} */
function papers({ studio, field }, values) {
  const printer = printerOf(studio, values);

  const stocked = (printer?.bindings[canonical(values.page?.binding ?? "paperback")] ?? printer)?.papers ?? [];
  const ink = canonical(values.page?.ink ?? "black");
  const suitable = stocked.filter((paper) => (paper.ink ?? ink) === ink);
  return suitable.map(({ name }) => ({ value: name, label: nameOfValue(field, name) }));
}

/** @type {Field} */
export const INK = {
  key: "page.ink",
  label: "Ink inside",
  help: "Colour paints the scenes and pictures, and tints the mazes. In black they are line art to colour in. The mazes stay the same.",
  names: { color: "Colour" },
  control: picker({ usual: "black" }),
  alongside: resetPaper,
};

/** @type {Item[]} */
export const PRINTING_FIELDS = [
  {
    key: "page.printer",
    label: "Who prints it",
    help: "A printer's margins, page limits and cover size are met for you. The mazes stay the same.",
    names: { home: "Me, at home or school", kdp: "Amazon KDP", ingramspark: "IngramSpark" },
    control: dropDown({ usual: "home" }),
    alongside: () =>
      ["page.paper", "page.binding", "cover.first_page", "cover.spine"].map((key) => ({ key, value: null })),
  },
  {
    key: "page.binding",
    label: "Binding",
    help: "It sets the sizes, page limits, margins and the cover's wrap.",
    names: { coil: "Coil (lies flat)", saddle: "Stapled (saddle stitch)" },
    when: isForSale,
    control: dropDown({ usual: "paperback", options: bindings }),
    alongside: () => [...resetPaper(), { key: "cover.spine", value: null }],
  },
  INK,
  {
    key: "page.paper",
    label: "Printer's paper",
    names: { "premium-color": "Premium colour", "standard-color": "Standard colour", "white-70": "White, 70 lb" },
    when: isForSale,
    control: dropDown({ none: "The usual one", options: papers }),
  },
  {
    key: "page.bleed",
    label: "Bleed",
    help: "Scenes, and pages of your own, run to the paper's edge. It adds a margin for a print shop to trim off.",
    control: onOff(),
  },
  {
    key: "page.orientation",
    label: "Which way round",
    names: { portrait: "Tall", landscape: "Wide" },
    control: picker({ none: "As the paper size" }),
  },
  {
    key: "page.one_sided",
    label: "Mazes on one side only",
    help: "So that felt pens spoil nothing.",
    control: onOff(),
    alongside: (isOneSided) => (isOneSided ? [] : [{ key: "page.backs", value: null }]),
  },
  {
    key: "page.backs",
    label: "Behind each maze",
    names: { blank: "A blank page", coloring: "A picture to colour" },
    when: (values) => isOn(values.page?.one_sided),
    control: picker({ usual: "blank" }),
  },
  {
    key: "page.loose",
    label: "Loose sheets",
    help: "For a pack that is printed page by page: no blank pages are added.",
    when: (values) => !isForSale(values),
    control: onOff({ usual: (values) => values.layout === "worksheet" || values.class !== undefined }),
  },
  {
    key: "page.booklet",
    label: "Fold into a booklet",
    help: "Two pages on each side of a sheet. Choose A5 to print on A4, or Half Letter to print on Letter.",
    when: (values) => !isForSale(values),
    control: onOff(),
  },
  {
    key: "page.tile",
    label: "Print a poster on small sheets",
    help: "Each page is split over sheets of this size, with marks for joining them.",
    when: (values) => !isForSale(values),
    control: dropDown({
      none: "No",
      options: () => [
        { value: "a4", label: "On A4" },
        { value: "letter", label: "On US Letter" },
        { value: "a3", label: "On A3" },
        { value: "tabloid", label: "On Tabloid" },
      ],
    }),
  },
  {
    heading: "Advanced",
    isFolded: true,
    fields: [
      {
        key: "page.sized_for",
        label: "Keep the mazes made for",
        help: "A paper size, such as letter or a4. Editions on different paper then hold the same mazes.",
        control: text({ placeholder: "This book's paper" }),
      },
    ],
  },
];
