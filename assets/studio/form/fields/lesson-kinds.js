// The sorts of trail and quiz, each with its boxes and the title that suits it.

import { asText, canonical, isTable, listOf, numberOrText } from "../../project/values.js";
import { dropDown } from "../controls/choices.js";
import { questionTable } from "../controls/questions.js";
import { lines, numbers, text } from "../controls/typed.js";

/**
 * @import { Part, Variant } from "../controls/variants.js"
 * @typedef {Variant & { title: string, huntTitle?: string }} Kind A hunt is a trail without walls.
 */

/** @type {Kind} */
export const NONE = {
  label: "None",
  title: "Find the Way",
  matches: (value) => value === undefined || canonical(value) === "none",
  start: undefined,
};

/** The table with one key changed, or without it.
 * @type {(table: object, name: string, value: unknown) => object} */
function withKey(table, name, value) {
  return Object.fromEntries(Object.entries({ ...table, [name]: value }).filter((entry) => entry[1] !== undefined));
}

/** @type {(typed: string) => string | number} */
const asNumber = (typed) => (typed.trim() === "0" ? 0 : numberOrText(typed.trim()));

/** @type {(label: string, name: string, placeholder?: string) => Part} */
function numberPart(label, name, placeholder) {
  return {
    label,
    // Without a placeholder the key is what tells the sort, so it stays even while its box is empty.
    control: text({ placeholder, isRequired: placeholder === undefined }),
    read: (value) => value[name],
    write: (value, typed) => withKey(value, name, typed === undefined ? undefined : asNumber(typed)),
  };
}

/** @type {(value: unknown) => boolean} */
const isCounting = (value) => isTable(value) && "count_by" in value;

/** The minus is what tells this sort, so it stays in the spec and out of the box.
 * @type {Part} */
const STEP_DOWN = {
  ...numberPart("In steps of", "count_by"),
  read: (value) => asText(value.count_by).slice(1),
  write(value, typed) {
    const step = numberOrText(typed.trim().replace(/^-/, ""));
    return withKey(value, "count_by", typeof step === "number" ? -step : `-${step}`);
  },
};

/** @type {Kind} */
export const WORDS = {
  label: "Words to spell",
  title: "Spelling Mazes",
  huntTitle: "Word Hunt",
  matches: (value) => value !== undefined && listOf(value).every((one) => isTable(one) && "text" in one),
  start: { text: "because" },
  parts: [
    {
      label: "One on each line; the mazes take turns. In a class, {name} is the pupil.",
      control: lines(),
      read: (value) => {
        const words = listOf(value).map((one) => asText(one.text));
        return words.length > 1 ? words : words[0];
      },
      write: (_value, words) => (Array.isArray(words) ? words.map((word) => ({ text: word })) : { text: words ?? "" }),
    },
  ],
};

/** @type {Kind[]} */
export const TRAILS = [
  NONE,
  {
    label: "The alphabet",
    title: "Alphabet Maze",
    huntTitle: "Letter Hunt",
    matches: (value) => canonical(value) === "alphabet",
    start: "alphabet",
  },
  {
    label: "Counting",
    title: "Counting Maze",
    huntTitle: "Number Hunt",
    matches: (value) => isCounting(value) && !asText(value.count_by).startsWith("-"),
    start: { count_by: 1 },
    parts: [numberPart("In steps of", "count_by"), numberPart("From", "from", "Auto"), numberPart("To", "to", "Auto")],
  },
  {
    label: "Counting down",
    title: "Countdown Maze",
    huntTitle: "Number Hunt",
    matches: isCounting,
    start: { count_by: -1 },
    parts: [STEP_DOWN, numberPart("From", "from", "Auto"), numberPart("Down to", "to", "Auto")],
  },
  {
    label: "A times table",
    title: "Times-Table Trail",
    huntTitle: "Number Hunt",
    matches: (value) => isTable(value) && "multiples_of" in value,
    start: { multiples_of: 3 },
    parts: [numberPart("Multiples of", "multiples_of"), numberPart("Up to", "to", "Auto")],
  },
  WORDS,
];

const UP_TO = numberPart("Up to", "up_to", "To suit the age");

/** @type {Part} */
const TABLES = {
  label: "Tables, such as 3, 4, 8. Without any, they suit the age.",
  control: numbers,
  read: (value) => value.tables,
  write: (value, tables) => withKey(value, "tables", tables),
};

/** @type {(label: string) => Part} */
const carrying = (label) => ({
  label,
  control: dropDown({
    usual: true,
    options: () => [
      { value: true, label: "Allowed" },
      { value: false, label: "None" },
    ],
  }),
  read: (value) => value.carry,
  write: (value, carry) => withKey(value, "carry", carry),
});

/** @type {(label: string, sums: string, title: string, ...parts: Part[]) => Kind} */
function sumsOf(label, sums, title, ...parts) {
  /** @type {(value: unknown) => object} */
  const asTable = (value) => (isTable(value) ? value : { sums });
  return {
    label,
    title,
    matches: (value) => canonical(isTable(value) ? value.sums : value) === sums,
    start: sums,
    parts: parts.map((part) => ({ ...part, write: (value, typed) => part.write(asTable(value), typed) })),
  };
}

/** @type {Kind[]} */
export const QUIZZES = [
  NONE,
  {
    label: "My own questions",
    title: "Quiz Maze",
    matches: (value) =>
      isTable(value) ? "file" in value || "questions" in value : typeof value === "string" && value.includes("."),
    start: { questions: [] },
    parts: [
      {
        label: "Type them, or paste rows from a spreadsheet.",
        control: questionTable,
        read: (value) => value,
        write: (_value, quiz) => quiz,
      },
    ],
  },
  sumsOf("Adding", "add", "Adding Maze", UP_TO, carrying("Carrying")),
  sumsOf("Taking away", "subtract", "Take-Away Maze", UP_TO, carrying("Borrowing")),
  sumsOf("Times tables", "times", "Times-Table Maze", TABLES),
  sumsOf("Dividing", "divide", "Dividing Maze", TABLES),
  sumsOf("Mixed sums", "mixed", "Mixed Sums Maze", TABLES, UP_TO, carrying("Carrying and borrowing")),
  sumsOf("Fractions", "fractions", "Fractions Maze", UP_TO),
  sumsOf("Decimals", "decimals", "Decimals Maze", UP_TO),
  sumsOf("Percentages", "percent", "Percentages Maze", UP_TO),
  sumsOf("Negative numbers", "negative", "Negative Numbers Maze", UP_TO),
  sumsOf("Equations", "equations", "Equations Maze", UP_TO),
];
