// The keys of a section that take pictures.

import { besideKey, canonical, listOf, mentions, valueAt } from "../../project/values.js";
import { onOff } from "../controls/choices.js";
import { anyPair, anyPicture, letters } from "../controls/own-pictures.js";
import { picker } from "../controls/picker.js";
import { pictureOption } from "../controls/tiles.js";
import { nameOfValue, optionsInSchema } from "../schema.js";
import { mazeSample } from "./samples.js";
import { isInScene } from "./scenes.js";
import { FROM_THE_THEME, isThemed, THEME_OR_NONE } from "./themes.js";

/** @import { Binding, Field, Option } from "../types.js" */

/** Roomy enough for a young child's wide paths. */
const FIRST_DRAWINGS = ["giant-whale", "giant-rocket"];
const FIRST_PORTRAIT = "🐼";
const FIRST_BORDER = "⭐";

/** @type {(shape: string) => ReturnType<typeof mazeSample>} */
const shapeSample = (shape) => mazeSample("size = 12", `mask = "${shape}"`);

const SHAPES = {
  canMix: true,
  firstFew: 4,
  sample: shapeSample,
  search: anyPicture(".txt"),
  extras: [letters],
  ownWords: "use letters or a name",
};

/** @type {(value: unknown) => boolean} */
const isChosen = (value) => canonical(value ?? "none") !== "none";

/** A maze is a drawing, a shape or a portrait, so each pushes the others out.
 * @type {(...names: string[]) => NonNullable<Field["alongside"]>} */
function replacing(...names) {
  return (value, values, key) =>
    names
      .map((name) => besideKey(key, name))
      .filter((other) => isChosen(value) && isChosen(valueAt(values, other)))
      .map((other) => ({ key: other, value: null }));
}

/** What some grids cannot be laid in, besides a portrait, which needs squares.
 * @type {Record<string, string[]>} */
const NOT_WITH_GRID = { contour: ["drawing"], terraces: ["drawing", "mask"] };

/** A new grid pushes out what it cannot go with.
 * @type {NonNullable<Field["alongside"]>} */
export function replacedByGrid(value, ...rest) {
  const grids = listOf(value).map(canonical);
  const clashes = grids.flatMap((grid) => (grid === "square" ? [] : ["portrait", ...(NOT_WITH_GRID[grid] ?? [])]));
  return replacing(...new Set(clashes))(value, ...rest);
}

/** @type {Field} */
export const DRAWING = {
  key: "drawing",
  label: "Inside a drawing",
  help: "The maze fills the white parts, and the face and other details stay. Your own colouring page works too.",
  control: picker({
    canMix: true,
    options: ({ studio }) => [
      ...THEME_OR_NONE,
      ...FIRST_DRAWINGS.map((name) => ({
        ...pictureOption(studio, name),
        sample: mazeSample("size = 14", `drawing = "${name}"`),
      })),
    ],
    search: anyPicture(),
  }),
  alongside: replacing("mask", "portrait"),
};

/** @type {Field["when"]} */
const hasNames = (values) => values.class?.names !== undefined;

/** @type {Option[]} */
const OF_THE_PUPIL = [
  { value: { text: "{name}" }, label: "Pupil's name", sample: undefined, letters: "Mia", when: hasNames },
  { value: { text: "{initial}" }, label: "Pupil's initial", sample: undefined, letters: "M", when: hasNames },
];

/** A whole name would need corridors too narrow for a child.
 * @type {NonNullable<Field["alongside"]>} */
const firstNames = (value, values) =>
  mentions(value, "{name}") && values.class && values.class.show === undefined
    ? [{ key: "class.show", value: "first" }]
    : [];

/** @type {Field} */
export const MASK = {
  key: "mask",
  label: "Shape",
  control: picker({
    ...SHAPES,
    options: (binding) => [...OF_THE_PUPIL, ...optionsInSchema(binding)],
    none: "Whole page",
    noneIcon: "maze",
  }),
  alongside: (...change) => [...replacing("drawing", "portrait")(...change), ...firstNames(...change)],
};

/** @type {Field} */
export const PORTRAIT = {
  key: "portrait",
  label: "Portrait",
  help: "The maze shows a photograph. A close-up of one face or animal works best.",
  control: picker({
    canMix: true,
    none: "None",
    options: ({ studio }) => [pictureOption(studio, FIRST_PORTRAIT)],
    search: anyPicture(),
  }),
  alongside: replacing("mask", "drawing", "grid"),
};

/** @type {Field} */
export const OUTLINE = {
  key: "outline",
  label: "Edge of the shape",
  names: { steps: "In steps" },
  when: (values, key) => valueAt(values, besideKey(key, "mask")) !== undefined && !isInScene(values, key),
  control: picker({ none: "Automatic" }),
};

/** @type {Field} */
export const INVERT = {
  key: "invert",
  label: "Swap the inside and the outside of the shape",
  when: (values, key) => ["mask", "picture"].some((name) => valueAt(values, besideKey(key, name)) !== undefined),
  control: onOff(),
};

/** @type {Field} */
export const HIDDEN_PICTURE = {
  key: "picture",
  label: "Hidden picture",
  help: "Shading in the way through draws it.",
  control: picker({ ...SHAPES, none: "None" }),
};

/** @type {(binding: Binding) => Option[]} */
function characters(binding) {
  const pairs = optionsInSchema(binding).filter(({ value }) => value !== "none" && value !== "all");
  return [
    { ...FROM_THE_THEME, when: (values, key) => isThemed(values, key) && !isInScene(values, key) },
    { ...FROM_THE_THEME, label: "From the scene", when: isInScene },
    { value: "none", label: "None", icon: "none" },
    { value: "all", label: nameOfValue(binding.field, "all"), icon: "again" },
    ...pairs.map((pair) => ({ ...pair, drawings: binding.studio.about.choices.door_pictures[pair.value] })),
  ];
}

/** @type {Field} */
export const DOOR_PICTURES = {
  key: "door_pictures",
  label: "Characters",
  names: { all: "All in turn" },
  control: picker({
    usual(values, key) {
      if (isThemed(values, key) || isInScene(values, key)) return undefined;
      return canonical(values.layout) === "kids" ? "all" : "none";
    },
    canMix: true,
    firstFew: 4,
    options: characters,
    search: anyPair,
  }),
};

/** @type {Field} */
export const BORDER = {
  key: "border",
  label: "Border",
  help: "A picture is repeated all round the page.",
  control: picker({
    canMix: true,
    options: ({ studio }) => [
      ...THEME_OR_NONE,
      { value: "line", label: "A line", icon: "frame" },
      pictureOption(studio, FIRST_BORDER),
    ],
    search: anyPicture(),
  }),
};
