// The kinds of maze that take turns in a section.

import { asText, isTable } from "../../project/values.js";
import { picker } from "../controls/picker.js";

/** @import { Field } from "../types.js" */

/** Any other entry is written in Text, and shows here by its keys.
 * @type {[label: string, entry: object][]} */
const ENTRIES = [
  ["Plain", { kind: "perfect" }],
  ["Hexagons", { grid: "hex" }],
  ["Rings", { grid: "circle" }],
  ["Bridges", { weave: true }],
  ["Contours", { grid: "contour" }],
  ["Terraces", { grid: "terraces" }],
  ["A farm", { scene: "farm" }],
  ["A town", { scene: "town" }],
  ["Things to collect", { rule: "collect" }],
  ["Keys and locks", { rule: "keys" }],
];

/** @type {(entry: unknown) => string} */
function describe(entry) {
  const keys = isTable(entry) ? Object.entries(entry) : [];
  return keys.map(([key, value]) => `${key} ${asText(value)}`).join(", ") || "As the section";
}

/** @type {Field} */
export const MIX = {
  key: "mix",
  label: "Variety",
  help: "Different kinds of maze take turns, and still get harder from first to last.",
  control: picker({
    none: "As set below",
    canMix: true,
    alone: "auto",
    firstFew: 2,
    describe,
    options: () => [{ value: "auto", label: "A varied mix" }, ...ENTRIES.map(([label, value]) => ({ value, label }))],
  }),
};
