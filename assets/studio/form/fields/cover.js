// The keys of the cover.

import { onOff, tableSwitch } from "../controls/choices.js";
import { file } from "../controls/files.js";
import { picker } from "../controls/picker.js";
import { color, text } from "../controls/typed.js";
import { coverSample } from "./samples.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control, Item } from "../types.js"
 */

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
  { key: "cover.scheme", label: "Colours", when: hasCover, control: colorScheme },
  { key: "cover.blurb", label: "Words on the back", when: hasCover, control: text({ rows: 4 }) },
  {
    key: "cover.picture",
    label: "Your own front picture",
    help: "It fills the front, in place of the maze. Printers want 300 dpi.",
    when: hasCover,
    control: file({ prompt: "Add a picture (PNG or JPEG)", accept: ".png,.jpg,.jpeg" }),
  },
  {
    key: "cover.title_on_picture",
    label: "Print the title over the picture",
    when: (values) => values.cover?.picture !== undefined,
    control: onOff({ usual: true }),
  },
  {
    heading: "Exact colours and spine",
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
    ],
  },
];
