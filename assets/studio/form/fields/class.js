// The keys of a class set.

import { hasNames, NEW_CLASS } from "../../project/class-list.js";
import { canonical } from "../../project/values.js";
import { onOff, tableSwitch } from "../controls/choices.js";
import { groupLevels } from "../controls/group-levels.js";
import { nameLines, names } from "../controls/names.js";
import { picker } from "../controls/picker.js";
import { count } from "../controls/typed.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Field, Item } from "../types.js"
 */

export const USUAL_CLASS_SIZE = 28;

/** @type {(values: Values) => boolean} */
export const isClass = (values) => values.class !== undefined;

/** @type {(values: Values) => boolean} */
export const hasNameLines = (values) => isClass(values) || canonical(values.layout) === "worksheet";

/** A class has either names or a number of sets. `other` is the other key that may hold names.
 * @type {(other: string) => Field["alongside"]} */
const namesOrCopies = (other) => (value, values, _key, aside) => {
  if (value === undefined && (!isClass(values) || values.class[other] !== undefined)) return [];
  const copies = value === undefined ? (aside.take("class.copies") ?? USUAL_CLASS_SIZE) : null;
  const start = isClass(values) ? [] : Object.entries(NEW_CLASS);
  return [{ key: "class.copies", value: copies }, ...start.map(([name, value]) => ({ key: `class.${name}`, value }))];
};

/** @type {Item[]} */
export const CLASS_FIELDS = [
  {
    key: "class",
    label: "A different set for each pupil",
    help: "Everyone gets their own mazes at the same level, and you get the key.",
    isTable: true,
    control: tableSwitch({ copies: USUAL_CLASS_SIZE, ...NEW_CLASS }),
  },
  {
    key: "class.names",
    label: "Pupils' names",
    help: "One name a line, or rows copied from a spreadsheet. Names never leave this computer.",
    control: names,
    alongside: namesOrCopies("add"),
  },
  {
    key: "class.copies",
    label: "Sets without names",
    help: "Each has a blank name line, and a code that matches the key.",
    when: (values) => isClass(values) && !hasNames(values),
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
    help: "An age, or a level from 1 to 13. Put pupils in groups in the class's table, or with a column headed Group.",
    when: isClass,
    control: groupLevels,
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
  {
    heading: "Changes to the list",
    isFolded: true,
    when: isClass,
    fields: [
      { key: "class.leave_out", label: "Pupils to leave out", help: "One name a line.", control: nameLines },
      { key: "class.add", label: "Pupils to add", control: nameLines, alongside: namesOrCopies("names") },
    ],
  },
];
