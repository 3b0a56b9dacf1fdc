// A pupil's level as an age, which is how teachers think of it.

import { asText, canonical } from "./values.js";

/** The engine has levels for ages 3 to 5, 6 to 8 and 9 to 12. These share each range evenly among its years. */
export const LEVELS_BY_AGE = [
  { label: "Age 3", level: 1.1 },
  { label: "Age 4", level: 1.3 },
  { label: "Age 5", level: 1.4 },
  { label: "Age 6", level: 2.2 },
  { label: "Age 7", level: 2.6 },
  { label: "Age 8", level: 3 },
  { label: "Age 9", level: 3.7 },
  { label: "Age 10", level: 4.1 },
  { label: "Age 11", level: 4.6 },
  { label: "Age 12", level: 5 },
];

/** "Age 7", or else "Level 6" or "Hard".
 * @type {(level: unknown) => string} */
export function nameOfLevel(level) {
  const age = LEVELS_BY_AGE.find((one) => one.level === level);
  if (age) return age.label;
  return typeof level === "number" ? `Level ${level}` : asText(level).replace(/^./, (first) => first.toUpperCase());
}

/** From "age 7", "level 2,5", "3" or "Easy". What is none of them is left for the engine to name.
 * @type {(typed: string) => string | number} */
export function levelTyped(typed) {
  const age = LEVELS_BY_AGE.find((one) => canonical(one.label) === canonical(typed));
  return age?.level ?? (Number(typed.replace(/^level\s*/i, "").replace(",", ".")) || typed.toLowerCase());
}
