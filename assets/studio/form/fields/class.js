// The keys of a class set.

import { canonical } from "../../project/values.js";
import { onOff, tableSwitch } from "../controls/choices.js";
import { names } from "../controls/names.js";
import { picker } from "../controls/picker.js";
import { count, levelsByName } from "../controls/typed.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Item } from "../types.js"
 */

export const USUAL_CLASS_SIZE = 28;

/** @type {(values: Values) => boolean} */
export const isClass = (values) => values.class !== undefined;

/** @type {(values: Values) => boolean} */
export const hasNameLines = (values) => isClass(values) || canonical(values.layout) === "worksheet";

/** @type {Item[]} */
export const CLASS_FIELDS = [
  {
    key: "class",
    label: "A different set for each pupil",
    help: "Everyone gets their own mazes at the same level, and you get the key.",
    isTable: true,
    control: tableSwitch({ copies: USUAL_CLASS_SIZE }),
  },
  {
    key: "class.names",
    label: "Pupils' names",
    help: "One name a line, or rows copied from a spreadsheet. A column headed Level, from 1 to 13, sets a pupil's difficulty. Names never leave this computer.",
    when: isClass,
    control: names,
    // A class has either names or a number of sets.
    alongside: (value) => [{ key: "class.copies", value: value === undefined ? USUAL_CLASS_SIZE : null }],
  },
  {
    key: "class.copies",
    label: "Sets without names",
    help: "Each has a blank name line, and a code that matches the key.",
    when: (values) => isClass(values) && values.class.names === undefined,
    control: count(),
  },
  {
    key: "class.show",
    label: "Names on the sheets",
    names: { full: "Whole names", first: "First names" },
    when: isClass,
    control: picker({ usual: "full" }),
  },
  {
    key: "class.groups",
    label: "A level for each group",
    help: "One on each line. The groups come from a column headed Group or Ability, or from lines such as “Red group” among the names.",
    when: isClass,
    control: levelsByName({ placeholder: "Red = 2\nBlue = 4" }),
  },
  {
    key: "class.share",
    label: "Who gets the same mazes",
    names: { pupil: "Nobody", group: "Each group", class: "The whole class" },
    when: isClass,
    control: picker({ usual: "pupil" }),
  },
  {
    key: "class.order",
    label: "Order of the pages",
    help: "By maze gives one pile to hand out each week.",
    names: { pupil: "By pupil", maze: "By maze" },
    when: isClass,
    control: picker({ usual: "pupil" }),
  },
  {
    key: "class.two_sided",
    label: "I print on both sides",
    help: "Adds a blank page where needed, so that each pupil starts on a new sheet.",
    when: isClass,
    control: onOff({ usual: (values) => canonical(values.class?.order) !== "maze" }),
  },
];
