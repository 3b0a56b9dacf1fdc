// The choice of rules for a section, with the picture and the number of a rule's things.

import { isTable, listOf } from "../../project/values.js";
import { element } from "../../viewer/dom.js";
import { anyPicture } from "../controls/own-pictures.js";
import { picker } from "../controls/picker.js";
import { count } from "../controls/typed.js";
import { ruleSample } from "./samples.js";
import { nameOfRule, replacingScene } from "./scenes.js";

/** @import { Binding, Control, Field } from "../types.js" */

/** For each rule: its name in the form, the size that shows it on a tile, and what its count is of, if it has one.
 * @type {Record<string, { label: string, size: string, counts?: string }>} */
const RULES = {
  count: { label: "Count them", size: "5x5", counts: "How many on the way" },
  avoid: { label: "Keep away", size: "5x5", counts: "How many to keep away from" },
  collect: { label: "Collect them all", size: "5x5", counts: "How many to collect" },
  "which-way": { label: "Which start?", size: "6x6", counts: "Starts, from 3 to 5" },
  keys: { label: "Keys and locks", size: "5x5", counts: "Keys, from 1 to 4" },
  "one-way": { label: "One-way streets", size: "6x6" },
  warps: { label: "Warps", size: "6x6", counts: "Pairs of warps, from 2 to 10" },
  floors: { label: "Floors and stairs", size: "6x7", counts: "Floors, from 2 to 4" },
  colors: { label: "Colours in order", size: "4x4" },
  "no-left-turn": { label: "No left turn", size: "5x5" },
  jumps: { label: "Number jumps", size: "4x4" },
};
const WITH_PICTURES = ["count", "avoid", "collect"];
/** One row of tiles, in a book that may have no use for them. */
const FEW_TILES = 4;

/** The tiles know only names. A rule that has a picture or a count keeps them while it stays chosen.
 * @type {(binding: Binding) => Control} */
function rulePicker(binding) {
  /** @type {any} */
  let current;
  /** @param {unknown} name */
  const withDetails = (name) => listOf(current).find((rule) => nameOfRule(rule) === name) ?? name;
  const tiles = picker({
    none: "None",
    canMix: true,
    firstFew: binding.studio.project.values?.section?.some((/** @type {any} */ one) => one?.rule)
      ? Infinity
      : FEW_TILES,
    options: () => Object.entries(RULES).map(([value, { label }]) => ({ value, label })),
    sample: (rule) => ruleSample(rule, RULES[rule].size),
  })({
    ...binding,
    set: (names, options) =>
      binding.set(Array.isArray(names) ? names.map(withDetails) : names && withDetails(names), options),
  });

  /** @type {(key: string) => Binding["set"]} */
  const setDetail = (key) => (value, options) => {
    const entries = Object.entries({ ...(isTable(current) ? current : { name: current }), [key]: value });
    const table = Object.fromEntries(entries.filter(([, given]) => given !== undefined));
    current = Object.keys(table).length > 1 ? table : table.name;
    return binding.set(current, options);
  };
  const picture = anyPicture()(binding, setDetail("picture"));
  const number = count()({ ...binding, set: setDetail("count") });
  const [aboutPicture, aboutNumber] = [element("p", { class: "help" }), element("p", { class: "help" })];
  const rows = [
    element("div", { class: "stack" }, aboutPicture, picture.element),
    element("div", { class: "stack" }, aboutNumber, number.element),
  ];

  return {
    element: element("div", { class: "stack" }, tiles.element, ...rows),
    aside: tiles.aside,
    show(value, values) {
      if (binding.studio.project.isChanging) return;
      current = value;
      tiles.show(value && listOf(value).map(nameOfRule), values);
      const name = Array.isArray(value) ? "" : nameOfRule(value);
      const counts = RULES[name]?.counts;
      [rows[0].hidden, rows[1].hidden] = [!WITH_PICTURES.includes(name), !counts];
      aboutPicture.textContent = value?.picture
        ? `Its picture is ${value.picture}.`
        : "Its picture suits the scene or theme, unless you choose one.";
      aboutNumber.textContent = `${counts}. Leave it empty to suit the size.`;
      number.input?.setAttribute("aria-label", counts ?? "How many");
      number.show(isTable(value) ? value.count : undefined, values);
    },
  };
}

/** @type {Field} */
export const RULE = replacingScene({
  key: "rule",
  label: "Rule",
  help: "Something to do on the way. The first four suit young children, and the last three are logic mazes.",
  names: Object.fromEntries(Object.entries(RULES).map(([name, { label }]) => [name, label])),
  control: rulePicker,
});
