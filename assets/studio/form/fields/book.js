// The keys at the top of a spec.

import { asText, listOf } from "../../project/values.js";
import { dropDown } from "../controls/choices.js";
import { file } from "../controls/files.js";
import { otherBook } from "../controls/other-book.js";
import { ownFile } from "../controls/own-pictures.js";
import { paperSize } from "../controls/paper-size.js";
import { picker } from "../controls/picker.js";
import { count, labels, lines, seed, text } from "../controls/typed.js";
import { nameOfValue } from "../schema.js";
import { layoutSample } from "./samples.js";
import { bookTheme, makeWayForTheme } from "./themes.js";

/** @import { Field, Item } from "../types.js" */

/** Those that the card for selling gave its sections in release 0.1. Kept books still have them. */
const SEEDS_OF_FIRST_CARD = ["a stroll", "new ground", "the long way round"];

/** In format 1 a section's seed replaces the book's, so one that came from a card would give every author the same
 * mazes. Each takes the book's seed into its own.
 * @type {NonNullable<Field["alongside"]>} */
function ownSectionSeeds(format, values) {
  if (Number(format ?? 1) !== 1) return [];
  return listOf(values.section).flatMap((section, index) =>
    SEEDS_OF_FIRST_CARD.includes(section?.seed)
      ? [{ key: `section.${index}.seed`, value: `${asText(values.seed)} ${section.seed}` }]
      : [],
  );
}

/** @type {Item[]} */
export const BOOK_FIELDS = [
  { key: "title", label: "Title", control: text({ isRequired: true }) },
  { key: "subtitle", label: "Subtitle", control: text() },
  { key: "author", label: "Author", control: text() },
  {
    key: "made_for",
    label: "Made for",
    help: "One child's name. It goes on the bookplate and the certificate, and wherever you type {name}.",
    when: (values) => values.class === undefined,
    control: text(),
  },
  {
    key: "volume",
    label: "Volume",
    help: "Its number in a series. Each volume gets mazes of its own.",
    control: count(),
  },
  {
    key: "theme",
    label: "Theme",
    help: "It brings a story, scenes, drawings to get lost in, characters, captions, a border and a cover.",
    control: bookTheme,
    alongside: makeWayForTheme,
  },
  {
    key: "page.size",
    label: "Paper size",
    names: {
      letter: "US Letter (8.5 × 11 in)",
      "half-letter": "Half Letter (5.5 × 8.5 in)",
      legal: "US Legal (8.5 × 14 in)",
      tabloid: "Tabloid (11 × 17 in)",
    },
    control: paperSize,
  },
  {
    key: "layout",
    label: "Page design",
    control: picker({
      usual: "classic",
      options: ({ studio, field }) =>
        studio.about.choices.layouts.map((value) => ({ value, label: nameOfValue(field, value) })),
      sample: layoutSample,
      look: "pages",
      firstFew: 4,
      extras: [ownFile({ prompt: "A layout file of your own", accept: ".toml" })],
    }),
  },
  {
    key: "seed",
    label: "Shuffle code",
    help: "The same code always gives the same mazes. Any word or number will do.",
    control: seed,
  },
  {
    heading: "Language, wording and fonts",
    isFolded: true,
    fields: [
      {
        key: "language",
        label: "Language",
        help: "For the words that mazepress prints, such as “Start” and “Answers”.",
        names: {
          en: "English",
          es: "Español",
          fr: "Français",
          de: "Deutsch",
          pt: "Português",
          it: "Italiano",
          nl: "Nederlands",
          pl: "Polski",
        },
        control: dropDown({ usual: "en" }),
      },
      {
        key: "fallback_fonts",
        label: "Extra fonts",
        help: "Used for letters that the built-in fonts lack.",
        control: file({ prompt: "Add a font (TTF or OTF)", accept: ".ttf,.otf", isMultiple: true }),
      },
      {
        key: "labels",
        label: "Your own wording",
        help: "Keep the parts in braces, such as {n}: they are filled in.",
        control: labels,
      },
    ],
  },
  {
    heading: "Advanced",
    isFolded: true,
    fields: [
      {
        key: "extends",
        label: "Start from another book",
        help: "Whatever this book does not set comes from that one, but for its ISBN. For a series, “Make the next volume” in the menu is quicker.",
        control: otherBook,
      },
      {
        key: "without",
        label: "Not taken from that book",
        help: "What you empty or switch off here is listed. Remove a line to get it back.",
        control: lines({ placeholder: "Nothing" }),
      },
      {
        key: "format",
        label: "Maze recipe",
        help: "A book keeps the recipe that it was made with, so its mazes never change. Another gives other mazes.",
        control: dropDown({
          usual: 1,
          options: () => [
            { value: 1, label: "The first (1)" },
            { value: 2, label: "The second (2)" },
            { value: 3, label: "The newest (3)" },
          ],
        }),
        alongside: ownSectionSeeds,
      },
    ],
  },
];
