// The keys of a class set.

import { onOff, tableSwitch } from "../controls/choices.js";
import { names } from "../controls/names.js";
import { count } from "../controls/typed.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Item } from "../types.js"
 */

export const USUAL_CLASS_SIZE = 28;

/** @type {(values: Values) => boolean} */
export const isClass = (values) => values.class !== undefined;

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
    help: "One name a line, or rows copied from a spreadsheet. A column headed Level, from 1 to 10, sets a pupil's difficulty. Names never leave this computer.",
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
    key: "class.two_sided",
    label: "I print on both sides",
    help: "Adds a blank page where needed, so that each pupil starts on a new sheet.",
    when: isClass,
    control: onOff({ usual: true }),
  },
];
