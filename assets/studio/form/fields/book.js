// The keys at the top of a spec.

import { dropDown } from "../controls/choices.js";
import { file, savedBook } from "../controls/files.js";
import { ownFile } from "../controls/own-pictures.js";
import { paperSize } from "../controls/paper-size.js";
import { picker } from "../controls/picker.js";
import { count, labels, seed, text } from "../controls/typed.js";
import { nameOfValue } from "../schema.js";
import { layoutSample } from "./samples.js";
import { bookTheme, makeWayForTheme } from "./themes.js";

/** @import { Item } from "../types.js" */

/** @type {Item[]} */
export const BOOK_FIELDS = [
  { key: "title", label: "Title", control: text({ isRequired: true }) },
  { key: "subtitle", label: "Subtitle", control: text() },
  { key: "author", label: "Author", control: text() },
  {
    key: "volume",
    label: "Volume",
    help: "Its number in a series. Each volume gets mazes of its own.",
    control: count(),
  },
  {
    key: "theme",
    label: "Theme",
    help: "It brings drawings to get lost in, characters, captions, a border and a cover.",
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
        help: "For a series or a second edition: whatever this book does not set comes from that one. This form shows only what it sets itself.",
        control: savedBook,
      },
      {
        key: "format",
        label: "Maze recipe",
        help: "A book keeps the recipe that it was made with, so its mazes never change. Another gives other mazes.",
        control: dropDown({
          usual: 1,
          options: () => [
            { value: 1, label: "The first (1)" },
            { value: 2, label: "The newest (2)" },
          ],
        }),
      },
    ],
  },
];
