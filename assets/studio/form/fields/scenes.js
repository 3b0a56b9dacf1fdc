// The choice of scenes for a section, and the keys that cannot stand beside one.

import { besideKey, canonical, isOn, isTable, listOf, valueAt } from "../../project/values.js";
import { element } from "../../viewer/dom.js";
import { onOff } from "../controls/choices.js";
import { ownFile } from "../controls/own-pictures.js";
import { picker } from "../controls/picker.js";
import { nameOfValue } from "../schema.js";
import { setField } from "../set-field.js";
import { INK } from "./printing.js";
import { sceneSample } from "./samples.js";
import { FROM_THE_THEME, isThemed } from "./themes.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Extra } from "../controls/picker.js"
 * @import { Binding, Field, Option } from "../types.js"
 */

const FIRST_FORMAT_WITH_THEMES_SCENES = 3;
/** One row of tiles, in a book that may have no use for them. */
const FEW_TILES = 4;

/** @type {(value: unknown, harmless: string) => boolean} */
const hasOtherThan = (value, harmless) => listOf(value).some((one) => canonical(one) !== harmless);

/** The signs of the other rules have no room on a road. */
const RULES_ON_ROADS = ["count", "avoid", "collect", "which-way", "none"];

/** @type {(rule: unknown) => string} */
export const nameOfRule = (rule) => canonical(isTable(rule) ? rule.name : rule);

/** For each key, whether a scene refuses this value of it.
 * @type {Record<string, (value: unknown) => boolean>} */
const CLASHES = {
  grid: (grid) => hasOtherThan(grid, "square"),
  drawing: (drawing) => hasOtherThan(drawing, "none"),
  picture: (picture) => hasOtherThan(picture, "none"),
  outline: (outline) => hasOtherThan(outline, "steps"),
  walls: (walls) => !isOn(walls ?? true),
  portrait: (portrait) => hasOtherThan(portrait, "none"),
  rule: (rules) => listOf(rules).some((rule) => !RULES_ON_ROADS.includes(nameOfRule(rule))),
};

/** Whether the section that holds a key names a scene.
 * @type {(values: Values, key: string) => boolean} */
export const isInScene = (values, key) => hasOtherThan(valueAt(values, besideKey(key, "scene")), "none");

/** @type {(values: Values, key: string) => boolean} */
const themeDealsScenes = (values, key) =>
  isThemed(values, key) && Number(values.format) >= FIRST_FORMAT_WITH_THEMES_SCENES;

/** It is a guess where a theme deals them out, since that leaves out scenes which cannot reach their level.
 * @type {(values: Values) => boolean} */
export function hasScenes(values) {
  return listOf(values.section).some((section, index) =>
    (section?.scene === undefined ? themeDealsScenes : isInScene)(values, `section.${index}.scene`),
  );
}

/** The same field, but a value that a scene refuses pushes the scene out.
 * @type {(field: Field) => Field} */
export function replacingScene(field) {
  return {
    ...field,
    alongside: (value, values, key, aside) => [
      ...(field.alongside?.(value, values, key, aside) ?? []),
      ...(CLASHES[field.key](value) && isInScene(values, key) ? [{ key: besideKey(key, "scene"), value: null }] : []),
    ],
  };
}

/** A starter's characters go too, or they would hide the scene's own.
 * @type {NonNullable<Field["alongside"]>} */
function makeWayForScene(scene, values, key) {
  if (!hasOtherThan(scene, "none")) return [];
  /** @type {(name: string) => unknown} */
  const beside = (name) => valueAt(values, besideKey(key, name));
  const names = Object.keys(CLASHES).filter((name) => CLASHES[name](beside(name)));
  if (beside("door_pictures") === "all" && !isInScene(values, key)) names.push("door_pictures");
  return names.map((name) => ({ key: besideKey(key, name), value: null }));
}

/** @type {(binding: Binding) => Option[]} */
function scenes({ studio, field }) {
  return [
    { ...FROM_THE_THEME, when: themeDealsScenes },
    { value: "none", label: "None", icon: "none", when: themeDealsScenes },
    { value: undefined, label: "None", icon: "none", when: (values, key) => !themeDealsScenes(values, key) },
    ...studio.about.choices.scenes.map((value) => ({
      value,
      label: nameOfValue(field, value),
      sample: sceneSample(value),
    })),
    { value: "theme", label: "The theme's, on every page", icon: "again", when: isThemed },
  ];
}

/** The book's ink, at hand under the tiles, which are in colour whatever the book is.
 * @type {Extra} */
function inColor(binding) {
  const control = onOff()({
    ...binding,
    set: (hasColor) => setField(binding.studio, INK, INK.key, hasColor ? "color" : undefined, { standsFor: "black" }),
  });
  const row = element("label", { class: "picker-switch" }, "Print the book in colour", control.element);
  return {
    element: row,
    show(_scene, values) {
      row.hidden = !hasScenes(values);
      control.show(canonical(values.page?.ink) === "color", values);
    },
  };
}

/** @type {(values: Values, key: string) => boolean} */
const isPictureBook = (values, key) => isInScene(values, key) || canonical(values.layout) === "kids";

/** @type {Field} */
export const SCENE = {
  key: "scene",
  label: "Scene",
  help: "Each maze is drawn as roads through one of these places. In black ink it is a picture to colour.",
  // A lesson's own boxes come first.
  leads: (values, key) =>
    isPictureBook(values, key) && ["trail", "quiz"].every((name) => !valueAt(values, besideKey(key, name))),
  control: (binding) =>
    picker({
      canMix: true,
      options: scenes,
      look: "scenes",
      firstFew: isPictureBook(binding.studio.project.values ?? {}, binding.key) ? Infinity : FEW_TILES,
      search: inColor,
      extras: [ownFile({ prompt: "A scene file of your own", accept: ".toml" })],
      ownWords: "use a scene of your own",
    })(binding),
  alongside: makeWayForScene,
};
