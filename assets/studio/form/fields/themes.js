// The choice of a theme, and what other fields offer while there is one.

import { asText, besideKey, canonical, listOf, valueAt } from "../../project/values.js";
import { ownFile } from "../controls/own-pictures.js";
import { picker } from "../controls/picker.js";
import { nameOfValue } from "../schema.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Field, Option } from "../types.js"
 */

/** Whether the section that holds a key has a theme, its own or the book's.
 * @type {(values: Values, key: string) => boolean} */
export function isThemed(values, key) {
  return canonical(valueAt(values, besideKey(key, "theme")) ?? values.theme ?? "none") !== "none";
}

/** @type {Option} */
export const FROM_THE_THEME = { value: undefined, label: "From the theme", icon: "magic", when: isThemed };

/** For a key that a theme fills in: under a theme, "None" has to be said, and without one it is left out.
 * @type {Option[]} */
export const THEME_OR_NONE = [
  FROM_THE_THEME,
  { value: "none", label: "None", icon: "none", when: isThemed },
  { value: undefined, label: "None", icon: "none", when: (values, key) => !isThemed(values, key) },
];

/** @type {(binding: Binding) => Option[]} */
function themes({ studio, field }) {
  return studio.about.choices.themes.map(({ name, pictures, background }) => ({
    value: name,
    label: nameOfValue(field, name),
    pictures: pictures.slice(0, 1),
    tint: background,
  }));
}

/** How a starter without a theme dresses its cover. */
export const STARTER_COVER = { design: "bold", background: "#14304f", accent: "#ffb627" };

/** The places of the children's starter. */
export const STARTER_SCENES = [
  "farm",
  "beach",
  "town",
  "forest",
  "space",
  "river",
  "snow",
  "castle",
  "reef",
  "volcano",
  "haunted",
  "party",
];

/** What a starter chose would hide the theme's scenes, characters and cover. What the reader chose stays.
 * @type {NonNullable<Field["alongside"]>} */
export function makeWayForTheme(theme, values) {
  if (theme === undefined || values.theme !== undefined) return [];
  const sections = listOf(values.section).flatMap((section, index) => [
    ...(section.door_pictures === "all" ? [`section.${index}.door_pictures`] : []),
    ...(asText(section.scene) === asText(STARTER_SCENES) ? [`section.${index}.scene`] : []),
  ]);
  const isStarters = Object.entries(STARTER_COVER).every(([key, value]) => values.cover?.[key] === value);
  const cover = isStarters ? Object.keys(STARTER_COVER).map((key) => `cover.${key}`) : [];
  return [...sections, ...cover].map((key) => ({ key, value: null }));
}

const extras = [ownFile({ prompt: "A theme file of your own", accept: ".toml" })];

export const bookTheme = picker({
  usual: "none",
  options: (binding) => [{ value: "none", label: "None", icon: "none" }, ...themes(binding)],
  firstFew: Infinity,
  ownWords: "use a theme of your own",
  extras,
});

export const sectionTheme = picker({
  none: "As the book",
  noneIcon: "book",
  options: (binding) => [{ value: "none", label: "None", icon: "none" }, ...themes(binding)],
  firstFew: 4,
  extras,
});
