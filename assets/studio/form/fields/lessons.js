// The keys of a maze that teaches, and what follows from them: the number of mazes and the title.

import { asText, besideKey, canonical, isOn, isTable, listOf, valueAt } from "../../project/values.js";
import { onOff } from "../controls/choices.js";
import { picker } from "../controls/picker.js";
import { variants } from "../controls/variants.js";
import { setField } from "../set-field.js";
import { NONE, QUIZZES, TRAILS, WORDS } from "./lesson-kinds.js";
import { replacingScene } from "./scenes.js";
import { fitSwaps } from "./swaps.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Edit } from "../../viewer/types.js"
 * @import { Binding, Control, Field, Group } from "../types.js"
 */

const ROAD_TITLE = "Follow the Road";
const TRAILS_TITLE = "Letters and Numbers";
const MIXED_TITLE = "Practice Mazes";
/** A title that is none of these is the author's own, and stays. */
const GIVEN_TITLES = [ROAD_TITLE, TRAILS_TITLE, MIXED_TITLE].concat(
  [...TRAILS, ...QUIZZES].flatMap(({ title, huntTitle }) => [title, huntTitle ?? title]),
);

/** The sizes of a hunt, which has no level. */
const HUNT_SIZES = [
  { value: "4x5", label: "Easy", squares: 20 },
  { value: "6x7", label: "Medium", squares: 42 },
  { value: "8x10", label: "Hard", squares: 80 },
  { value: "10x12", label: "Expert", squares: 120 },
];
/** The engine refuses a size with fewer squares than this for each letter or number. */
const SQUARES_FOR_A_SYMBOL = 1.7;
const LONGEST_ALPHABET = 32;

/** @type {(values: Values, key: string) => Values} */
const sectionOf = (values, key) => valueAt(values, key.split(".").slice(0, -1).join(".")) ?? {};

/** Whether the section that holds a key is a grid without walls.
 * @type {(values: Values, key: string) => boolean} */
export const isHunt = (values, key) => !isOn(sectionOf(values, key).walls ?? true);

/** @type {(section: Values) => import("./lesson-kinds.js").Kind | undefined} */
function kindOf({ trail, quiz }) {
  return NONE.matches(quiz)
    ? TRAILS.find(({ matches }) => matches(trail))
    : QUIZZES.find(({ matches }) => matches(quiz));
}

/** A word or two for the section's card, if it has a lesson.
 * @type {(section: Values) => string | undefined} */
export function lessonName(section) {
  const kind = kindOf(section);
  return kind === NONE ? undefined : kind?.label;
}

/** @type {(sections: Values[]) => string} */
function titleFor(sections) {
  const titles = sections.map((section) => {
    const kind = kindOf(section);
    if (kind === NONE && canonical(section.kind) === "tracing") return ROAD_TITLE;
    return (isOn(section.walls ?? true) ? kind?.title : kind?.huntTitle) ?? MIXED_TITLE;
  });
  if (new Set(titles).size === 1) return titles[0];
  const isLettersAndNumbers =
    sections.every((section) => !NONE.matches(section.trail)) &&
    sections.some((section) => WORDS.matches(section.trail) || section.trail === "alphabet") &&
    sections.some((section) => isTable(section.trail) && !WORDS.matches(section.trail));
  return isLettersAndNumbers ? TRAILS_TITLE : MIXED_TITLE;
}

/** About as many as the engine fits in a maze for this age.
 * @type {(age: unknown) => number} */
function questionsInMaze(age) {
  const youngest = Number.parseInt(asText(age), 10);
  if (age === undefined) return 6;
  if (youngest <= 5) return 4;
  return youngest <= 8 ? 6 : 10;
}

/** The mazes that a section's list of words or questions needs, or 0 if it has no list.
 * @type {(section: Values) => number} */
function mazesNeeded({ trail, quiz, age }) {
  if (WORDS.matches(trail)) return listOf(trail).length;
  return Math.ceil(listOf(quiz?.questions).length / questionsInMaze(age));
}

/** A new value for a lesson's key clears the keys that it `replaces`, and the count and the title follow it.
 * @type {(replaces: (value: unknown) => string[]) => NonNullable<Field["alongside"]>} */
function following(replaces) {
  return (value, values, key, aside) => {
    const before = sectionOf(values, key);
    const cleared = Object.fromEntries(replaces(value).map((name) => [name, undefined]));
    const after = { ...before, ...cleared, [key.split(".").at(-1) ?? ""]: value };
    /** @type {Edit[]} */
    const edits = replaces(value).map((name) => ({ key: besideKey(key, name), value: null }));

    // More mazes than the list needed are the author's choice, and stay.
    const [count, had, needs] = [Number(before.count), mazesNeeded(before), mazesNeeded(after)];
    if (needs > 0 && needs !== count && (needs > count || count <= had)) {
      const countKey = besideKey(key, "count");
      edits.push({ key: countKey, value: needs }, ...fitSwaps(needs, values, countKey, aside));
    }
    // Without a seed, the title decides the mazes.
    if (GIVEN_TITLES.includes(values.title) && values.seed !== undefined) {
      const title = titleFor(listOf(values.section).map((section) => (section === before ? after : section)));
      if (title !== values.title) edits.push({ key: "title", value: title });
    }
    return edits;
  };
}

/** The letters or numbers in the longest trail, or 0 where the size decides that.
 * @type {(trail: any) => number} */
function symbolsIn(trail) {
  if (canonical(trail) === "alphabet") return LONGEST_ALPHABET;
  if (WORDS.matches(trail)) return Math.max(...listOf(trail).map((one) => asText(one.text).length));
  const step = Math.abs(Number(trail?.count_by ?? trail?.multiples_of));
  return Math.floor(Math.abs(Number(trail?.to) - Number(trail?.from ?? step)) / step) + 1 || 0;
}

/** It sets the section's `size`, which also has a box of its own further down.
 * @type {(binding: Binding) => Control} */
function huntSize({ studio, field, key }) {
  const sizeKey = besideKey(key, "size");
  const control = picker({
    none: "Auto",
    firstFew: Infinity,
    options: () =>
      HUNT_SIZES.map(({ value, label, squares }) => ({
        value,
        label,
        when: (values) => squares >= SQUARES_FOR_A_SYMBOL * symbolsIn(sectionOf(values, key).trail),
      })),
  })({ studio, field, key: sizeKey, set: (value, options) => setField(studio, field, sizeKey, value, options) });
  return { element: control.element, show: (_value, values) => control.show(valueAt(values, sizeKey), values) };
}

/** @type {(name: string) => NonNullable<Field["when"]>} */
const has = (name) => (values, key) => !NONE.matches(sectionOf(values, key)[name]);

/** @type {Group} */
export const LESSON_FIELDS = {
  heading: "Letters, numbers and questions",
  fields: [
    {
      key: "trail",
      label: "Along the way",
      leads: has("trail"),
      control: variants(TRAILS),
      alongside: following((trail) => [trail === undefined ? "walls" : "quiz"]),
    },
    replacingScene({
      key: "walls",
      label: "With walls",
      help: "Without them it is a grid of symbols, and only their order shows the way.",
      when: has("trail"),
      leads: has("trail"),
      control: onOff({ usual: true }),
      alongside: following((walls) => (walls === false ? ["difficulty"] : [])),
    }),
    {
      key: "hunt_size",
      label: "How hard",
      help: "A larger grid has more to search, and a longer run of numbers.",
      when: isHunt,
      leads: has("trail"),
      control: huntSize,
    },
    {
      key: "quiz",
      label: "Questions at the forks",
      leads: has("quiz"),
      control: variants(QUIZZES),
      alongside: following((quiz) => (quiz === undefined ? [] : ["trail", "walls"])),
    },
  ],
};
