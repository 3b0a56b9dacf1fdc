// The keys of the cover.

import { canonical } from "../../project/values.js";
import { onOff, tableSwitch } from "../controls/choices.js";
import { file } from "../controls/files.js";
import { PICTURE_FILES } from "../controls/gallery.js";
import { anyPicture, ownFile } from "../controls/own-pictures.js";
import { picker } from "../controls/picker.js";
import { color, lines, text } from "../controls/typed.js";
import { optionsInSchema } from "../schema.js";
import { isForSale } from "./printing.js";
import { coverSample } from "./samples.js";
import { hasScenes } from "./scenes.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control, Item } from "../types.js"
 */

const TITLE_FONTS = {
  anton: "Poster",
  "comfortaa-bold": "Round",
  "vollkorn-semibold": "Classic",
  "vollkorn-italic": "Italic",
  "lato-bold": "Plain",
  lato: "Light",
};

const SCHEMES = [
  { label: "Automatic" },
  { label: "Midnight", background: "#14304f", accent: "#ffb627" },
  { label: "Lagoon", background: "#0f8b9d", accent: "#ffd23f" },
  { label: "Berry", background: "#8c1d40", accent: "#ffd9a0" },
  { label: "Forest", background: "#1d4d36", accent: "#f4e285" },
  { label: "Sunshine", background: "#ffd23f", accent: "#b3202c" },
  { label: "Plum", background: "#43286b", accent: "#7fe3d0" },
  { label: "Cream", background: "#f6efe0", accent: "#b5402a" },
  { label: "Charcoal", background: "#1c1c1c", accent: "#ff7a45" },
];

/** @type {(values: Values) => boolean} */
const hasCover = (values) => values.cover !== undefined;

/** @type {(values: Values) => boolean} */
const hasOwnArt = (values) => (values.cover?.picture ?? values.cover?.wrap) !== undefined;

/** @type {(values: Values) => string} */
function usualDesign(values) {
  if (hasScenes(values) && !values.cover?.hero && !values.cover?.hero_color) return "scene";
  return values.cover?.hero || canonical(values.theme ?? "none") !== "none" ? "hero" : "frame";
}

/** @type {(values: Values) => string} */
const designOf = (values) => canonical(values.cover?.design ?? usualDesign(values));

/** @type {(values: Values) => boolean} */
const hasHero = (values) => hasCover(values) && designOf(values) === "hero";

/** @type {(values: Values) => boolean} */
const addsBarcode = (values) => isForSale(values) && canonical(values.page?.printer) !== "lulu";

const schemePicker = picker({
  options: () =>
    SCHEMES.map(({ label, background, accent }) => ({
      value: label,
      label,
      icon: "magic",
      sample: background ? coverSample(`background = "${background}"`, `accent = "${accent}"`) : undefined,
    })),
  look: "pages covers",
});

/** A scheme is no key of its own: it sets the cover's colours together.
 * @type {(binding: Binding) => Control} */
function colorScheme(binding) {
  /** @type {Binding["set"]} */
  const set = (label) => {
    const scheme = SCHEMES.find((one) => one.label === label);
    return binding.studio.project.edit([
      { key: "cover.background", value: scheme?.background ?? null },
      { key: "cover.accent", value: scheme?.accent ?? null },
      { key: "cover.text_color", value: null },
    ]);
  };
  const control = schemePicker({ ...binding, set });
  return {
    element: control.element,
    show(_value, values) {
      const { background, accent } = values.cover ?? {};
      control.show(SCHEMES.find((one) => one.background === background && one.accent === accent)?.label, values);
    },
  };
}

/** @type {Item[]} */
export const COVER_FIELDS = [
  {
    key: "cover",
    label: "Make a cover",
    help: "Back, spine and front on one sheet, sized to fit this book.",
    isTable: true,
    control: tableSwitch({}),
  },
  {
    key: "cover.design",
    label: "Design",
    when: hasCover,
    control: picker({
      usual: usualDesign,
      options: (binding) =>
        optionsInSchema(binding).map((design) => (design.value === "scene" ? { ...design, when: hasScenes } : design)),
      sample: (design) => coverSample(`design = "${design}"`),
      look: "pages covers",
    }),
  },
  {
    key: "cover.hero",
    label: "The big character",
    when: hasHero,
    control: picker({
      options: () => [
        { value: undefined, label: "Automatic", icon: "magic" },
        { value: "maze", label: "One of the mazes", icon: "maze" },
      ],
      search: anyPicture(),
    }),
  },
  { key: "cover.hero_color", label: "The character's colour", when: hasHero, control: color },
  {
    key: "cover.font",
    label: "The title's font",
    when: hasCover,
    control: picker({
      none: "As the design",
      noneIcon: "magic",
      options: () => Object.entries(TITLE_FONTS).map(([value, label]) => ({ value, label })),
      sample: (font) => coverSample('design = "bold"', `font = "${font}"`),
      look: "pages covers",
      firstFew: 4,
      extras: [ownFile({ prompt: "A font of your own (TTF or OTF)", accept: ".ttf,.otf" })],
    }),
  },
  { key: "cover.scheme", label: "Colours", when: hasCover, control: colorScheme },
  {
    key: "cover.badges",
    label: "Badges",
    help: "Up to four, one on each line. {count} is always the number of mazes, and {answers} says “With answers” while the book has them. With none, a themed book for sale shows its ages.",
    when: hasCover,
    control: lines({ placeholder: "Ages 4-8" }),
  },
  {
    key: "cover.big_word",
    label: "The title's biggest word",
    when: (values) => hasCover(values) && designOf(values) !== "frame",
    control: text({ placeholder: "Chosen for you" }),
  },
  {
    key: "cover.blurb",
    label: "Words on the back",
    help: "Leave a line empty between paragraphs. Start a line with “- ” for a bullet.",
    when: hasCover,
    control: text({ rows: 4 }),
  },
  {
    key: "cover.first_page",
    label: "Start the book with its cover",
    help: "For a printable that is one file.",
    when: (values) => hasCover(values) && !isForSale(values),
    control: onOff(),
  },
  {
    key: "cover.picture",
    label: "Your own front picture",
    help: "It fills the front, in place of the maze. In a book made for one child it is framed under the title. Printers want 300 dpi.",
    when: hasCover,
    control: file({ prompt: "Add a picture (PNG, JPEG…)", accept: PICTURE_FILES }),
    alongside: () => [{ key: "cover.wrap", value: null }],
  },
  {
    key: "cover.wrap",
    label: "Or a picture for the whole cover",
    help: "Back, spine and front in one. Checks gives its size.",
    when: hasCover,
    control: file({ prompt: "Add a wide picture (PNG, JPEG…)", accept: PICTURE_FILES }),
    alongside: () => [{ key: "cover.picture", value: null }],
  },
  {
    key: "cover.text_place",
    label: "Where the title goes",
    when: hasOwnArt,
    control: picker({ none: "Where there is room" }),
  },
  {
    key: "cover.title_on_picture",
    label: "Print the title over the picture",
    when: hasOwnArt,
    control: onOff({ usual: true }),
  },
  {
    heading: "Exact colours, spine and barcode",
    isFolded: true,
    when: hasCover,
    fields: [
      {
        key: "cover.background",
        label: "Background colour",
        help: "A name such as navy, or #14304f, or cmyk(90, 60, 10, 30).",
        control: color,
      },
      { key: "cover.accent", label: "Highlight colour", control: color },
      { key: "cover.text_color", label: "Text colour", control: color },
      {
        key: "cover.spine",
        label: "Spine width",
        help: "Such as 0.25in or 6mm, if your printer gives you a figure.",
        control: text({ placeholder: "Worked out from the pages" }),
      },
      {
        key: "cover.barcode",
        label: "Draw the ISBN's barcode",
        help: "KDP and IngramSpark add their own; Lulu does not.",
        control: onOff({ usual: (values) => values.front?.isbn !== undefined && !addsBarcode(values) }),
      },
    ],
  },
];
