// The list of sections.

import { asText, freshSeed, isTable, listOf } from "../../project/values.js";
import { counted } from "../../viewer/dom.js";
import { allLevels } from "../controls/difficulty.js";
import { list } from "../controls/list.js";
import { lessonName } from "./lessons.js";
import { SECTION_FIELDS } from "./section.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Item } from "../types.js"
 */

/** @type {(section: Values) => string} */
function inBrief({ count, age, difficulty, mask, drawing }) {
  const mazes = counted(Number(count) || 0, "maze");
  if (isTable(difficulty)) return `${mazes} · levels ${asText(difficulty.from)}–${asText(difficulty.to)}`;
  if (typeof difficulty === "number") return `${mazes} · level ${difficulty}`;
  if (typeof difficulty === "string") return `${mazes} · ${difficulty}`;
  if (age) return `${mazes} · age ${asText(age).replace("-", "–")}`;
  if (drawing && drawing !== "none") return `${mazes} · in drawings`;
  return mask ? `${mazes} · in shapes` : mazes;
}

/** @type {Item[]} */
export const MAZE_FIELDS = [
  {
    key: "section",
    label: "Sections",
    help: "Each section has its own kind of maze and its own difficulty. Click any maze on its page to swap it for another.",
    items: SECTION_FIELDS,
    control: list({
      noun: "section",
      // In format 1 a section's seed would shut out the book's, and “New mazes” would leave the section as it was.
      fresh: (values) => ({
        count: 10,
        difficulty: "medium",
        ...(Number(values.format) >= 2 && { seed: freshSeed() }),
      }),
      describe: (section, index) => [
        asText(section.title) || `Section ${index + 1}`,
        [lessonName(section), inBrief(section)].filter(Boolean).join(" · "),
      ],
      afterCopy: (section, key) => (section.seed === undefined ? [] : [{ key: `${key}.seed`, value: freshSeed() }]),
      onOpen({ builder, viewer }, index) {
        const first = builder.book?.summary.puzzles.find((puzzle) => puzzle.section === index + 1);
        if (first) viewer.goToPuzzle(first);
      },
    }),
  },
  {
    key: "all_levels",
    label: "Difficulty through the book",
    help: "Open a section to drag its part of the curve.",
    when: (values) => listOf(values.section).length > 1,
    control: allLevels,
  },
];
