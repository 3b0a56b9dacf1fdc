// The keys of a maze that teaches.

import { asText, besideKey, canonical, isTable, listOf, numberOrText, valueAt } from "../../project/values.js";
import { onOff } from "../controls/choices.js";
import { file } from "../controls/files.js";
import { lines, numbers, text } from "../controls/typed.js";
import { variants } from "../controls/variants.js";

/**
 * @import { Part, Variant } from "../controls/variants.js"
 * @import { Field, Group } from "../types.js"
 */

/** @type {Variant} */
const NONE = {
  label: "None",
  matches: (value) => value === undefined || canonical(value) === "none",
  start: undefined,
};

/** The table with one key changed, or without it.
 * @type {(table: object, name: string, value: unknown) => object} */
function withKey(table, name, value) {
  return Object.fromEntries(Object.entries({ ...table, [name]: value }).filter((entry) => entry[1] !== undefined));
}

/** @type {(label: string, name: string, placeholder?: string) => Part} */
function numberPart(label, name, placeholder) {
  return {
    label,
    // Without a placeholder the key is what tells the sort, so it stays even while its box is empty.
    control: text({ placeholder, isRequired: placeholder === undefined }),
    read: (value) => value[name],
    write: (value, typed) => withKey(value, name, typed === undefined ? undefined : numberOrText(typed.trim())),
  };
}

/** @type {Variant[]} */
const TRAILS = [
  NONE,
  { label: "The alphabet", matches: (value) => canonical(value) === "alphabet", start: "alphabet" },
  {
    label: "Counting",
    matches: (value) => isTable(value) && "count_by" in value,
    start: { count_by: 1 },
    parts: [
      numberPart("In steps of", "count_by"),
      numberPart("From", "from", "The first step"),
      numberPart("Up to", "to", "Automatic"),
    ],
  },
  {
    label: "A times table",
    matches: (value) => isTable(value) && "multiples_of" in value,
    start: { multiples_of: 3 },
    parts: [numberPart("Multiples of", "multiples_of"), numberPart("Up to", "to", "Automatic")],
  },
  {
    label: "Words to spell",
    matches: (value) => listOf(value).every((one) => isTable(one) && "text" in one),
    start: { text: "because" },
    parts: [
      {
        label: "One on each line; the mazes take turns. In a class, {name} is the pupil.",
        control: lines(),
        read: (value) => {
          const words = listOf(value).map((one) => asText(one.text));
          return words.length > 1 ? words : words[0];
        },
        write: (_value, words) =>
          Array.isArray(words) ? words.map((word) => ({ text: word })) : { text: words ?? "" },
      },
    ],
  },
];

/** @type {(label: string, sums: string, limit: "up_to" | "tables") => Variant} */
function sumsOf(label, sums, limit) {
  /** @type {(value: unknown) => object} */
  const asTable = (value) => (isTable(value) ? value : { sums });
  /** @type {Part} */
  const part =
    limit === "up_to"
      ? numberPart("Up to", limit, "To suit the age")
      : {
          label: "Tables, such as 3, 4, 8. Without any, they suit the age.",
          control: numbers,
          read: (value) => value.tables,
          write: (value, tables) => withKey(value, limit, tables),
        };
  return {
    label,
    matches: (value) => canonical(isTable(value) ? value.sums : value) === sums,
    start: sums,
    parts: [{ ...part, write: (value, typed) => part.write(asTable(value), typed) }],
  };
}

/** @type {Variant[]} */
const QUIZZES = [
  NONE,
  sumsOf("Adding", "add", "up_to"),
  sumsOf("Taking away", "subtract", "up_to"),
  sumsOf("Times tables", "times", "tables"),
  sumsOf("Dividing", "divide", "tables"),
  {
    label: "My own questions",
    matches: (value) => isTable(value) && "file" in value,
    start: { file: "" },
    parts: [
      {
        label: "A row for each: the question, its answer, and any wrong answers.",
        control: file({ prompt: "Add a file of questions", accept: ".csv,.tsv,.txt,.xlsx,.ods" }),
        read: (value) => value.file || undefined,
        write: (_value, name) => ({ file: name ?? "" }),
      },
    ],
  },
];

/** @type {(...names: string[]) => Field["alongside"]} */
function replacing(...names) {
  return (value, _values, key) =>
    value === undefined ? [] : names.map((name) => ({ key: besideKey(key, name), value: null }));
}

/** @type {Group} */
export const LESSON_FIELDS = {
  heading: "Letters, numbers and questions",
  fields: [
    {
      key: "trail",
      label: "Along the way",
      control: variants(TRAILS),
      alongside: (value, _values, key) => [
        { key: besideKey(key, value === undefined ? "walls" : "quiz"), value: null },
      ],
    },
    {
      key: "walls",
      label: "With walls",
      help: "Without them it is a grid of symbols, and only their order shows the way.",
      when: (values, key) => valueAt(values, besideKey(key, "trail")) !== undefined,
      control: onOff({ usual: true }),
    },
    {
      key: "quiz",
      label: "Questions at the forks",
      control: variants(QUIZZES),
      alongside: replacing("trail", "walls"),
    },
  ],
};
