// The keys of a section.

import { besideKey, canonical, valueAt } from "../../project/values.js";
import { onOff } from "../controls/choices.js";
import { difficulty } from "../controls/difficulty.js";
import { picker } from "../controls/picker.js";
import { count, lines, mazeSize, numbers, otherValue, seed, text } from "../controls/typed.js";
import {
  BORDER,
  DOOR_PICTURES,
  DRAWING,
  HIDDEN_PICTURE,
  INVERT,
  MASK,
  OUTLINE,
  PORTRAIT,
  replacedByGrid,
} from "./artwork.js";
import { hasNameLines } from "./class.js";
import { isHunt, LESSON_FIELDS } from "./lessons.js";
import { MIX } from "./mix.js";
import { ownPages } from "./pages.js";
import { RULE } from "./rules.js";
import { mazeSample } from "./samples.js";
import { isInScene, replacingScene, SCENE } from "./scenes.js";
import { fitSwaps } from "./swaps.js";
import { sectionTheme } from "./themes.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Item } from "../types.js"
 */

/** Sizes at which each grid can be told from the others on a tile.
 * @type {Record<string, string>} */
const GRID_SAMPLE_SIZES = {
  circle: "4",
  triangle: '"9x5"',
  hex: '"5x5"',
  octagon: '"4x4"',
  contour: '"14x14"',
  terraces: '"8x4"',
};

/** @type {(values: Values, key: string) => boolean} */
function hasBridges(values, key) {
  return !["", "0", "false", "no", "off"].includes(canonical(valueAt(values, besideKey(key, "weave"))));
}

/** @type {Item[]} */
export const SECTION_FIELDS = [
  { key: "count", label: "Number of mazes", control: count({ isRequired: true }), alongside: fitSwaps },
  {
    key: "age",
    label: "Age",
    names: { "3-5": "3–5", "4-8": "4–8", "6-8": "6–8", "9-12": "9–12" },
    control: picker({
      none: "Any",
      firstFew: Infinity,
      extras: [otherValue("Age or ages", "5, or 7-10")],
      ownWords: "another age",
    }),
    // An age brings levels of its own, which a difficulty would overrule.
    alongside: (age, _values, key) => (age ? [{ key: besideKey(key, "difficulty"), value: null }] : []),
  },
  {
    key: "difficulty",
    label: "Difficulty",
    names: {
      linear: "Rises evenly",
      "ease-in": "Slowly at first",
      "ease-out": "Slowly at the end",
      steps: "In steps",
      wave: "With breathers",
    },
    when: (values, key) => !isHunt(values, key),
    control: difficulty,
  },
  MIX,
  SCENE,
  RULE,
  replacingScene({
    key: "grid",
    label: "Grid",
    names: {
      square: "Squares",
      hex: "Hexagons",
      triangle: "Triangles",
      circle: "Rings",
      organic: "Hand-drawn",
      octagon: "Octagons",
      cairo: "Pentagons",
      contour: "Contours",
      terraces: "Terraces",
    },
    control: picker({
      usual: "square",
      canMix: true,
      sample: (grid) => mazeSample(`grid = "${grid}"`, `size = ${GRID_SAMPLE_SIZES[grid] ?? '"6x6"'}`),
    }),
    alongside: replacedByGrid,
  }),
  replacingScene(DRAWING),
  MASK,
  replacingScene(PORTRAIT),
  replacingScene(OUTLINE),
  INVERT,
  DOOR_PICTURES,
  LESSON_FIELDS,
  {
    heading: "Theme, captions and border",
    isFolded: true,
    fields: [
      { key: "theme", label: "This section's theme", control: sectionTheme },
      {
        key: "heading",
        label: "Maze titles",
        help: "A title beside each maze's number. Write one on each line. A theme writes its own, unless you type “none”.",
        control: lines({ placeholder: "The Lost Pearl" }),
      },
      {
        key: "caption",
        label: "Captions",
        help: "Words above each maze. Write one on each line, and the mazes take turns. A theme writes its own, unless you type “none”.",
        control: lines({ placeholder: "Help the penguin find the fish!" }),
      },
      BORDER,
    ],
  },
  {
    heading: "Heading and page",
    isFolded: true,
    fields: [
      {
        key: "title",
        label: "Section title",
        help: "With several titled sections, the book gets contents and opening pages.",
        control: text(),
      },
      {
        key: "text",
        label: "Introduction or instructions",
        help: "On the section's opening page, or at the top of a worksheet.",
        control: text({ rows: 2 }),
      },
      { key: "per_page", label: "Mazes on a page", control: picker({ usual: 1 }) },
      {
        key: "spread",
        label: "Each maze across two pages",
        help: "For a bound book. It runs from one page to the facing one.",
        control: onOff(),
      },
      {
        key: "answers_per_page",
        label: "Its answers on a page",
        control: picker({ none: "As the book", firstFew: Infinity }),
      },
      { key: "name_line", label: "Lines for a name and the date", control: onOff({ usual: hasNameLines }) },
      { key: "time_box", label: "Lines for the time taken", control: onOff() },
      ownPages("page", "Your own pages before this section", "page"),
      { key: "stats", label: "Print statistics under each maze", control: onOff() },
    ],
  },
  {
    heading: "Walls, bridges and loops",
    isFolded: true,
    fields: [
      {
        key: "style",
        label: "Walls",
        names: { line: "Lines", block: "Blocks", tube: "Tubes" },
        when: (values, key) => !isInScene(values, key),
        control: picker({
          usual: (values, key) => (hasBridges(values, key) ? "tube" : "line"),
          canMix: true,
          sample: (style) => mazeSample('size = "5x5"', `style = "${style}"`),
        }),
      },
      {
        key: "weave",
        label: "Bridges",
        control: picker({
          usual: false,
          options: () => [
            { value: false, label: "None" },
            { value: 0.25, label: "A few" },
            { value: true, label: "Some" },
            { value: 1, label: "Many" },
          ],
          sample: (weave) => mazeSample('size = "6x6"', 'style = "tube"', `weave = ${weave}`),
        }),
      },
      {
        key: "kind",
        label: "Wrong turns",
        names: {
          perfect: "Dead ends",
          braid: "Loops, many ways",
          "single-braid": "Loops, one way",
          tracing: "None: a road to trace",
        },
        control: picker({
          usual: "perfect",
          canMix: true,
          sample: (kind) =>
            mazeSample(`size = "${kind === "tracing" ? "4x4" : "7x7"}"`, 'door_pictures = "none"', `kind = "${kind}"`),
        }),
      },
      {
        key: "decoys",
        label: "Deep wrong turns",
        help: "Many false ways that run a long way before they end.",
        control: onOff(),
      },
      {
        key: "doors",
        label: "Start and finish",
        names: {
          longest: "Longest way",
          opposite: "Opposite sides",
          inside: "Start inside",
          center: "To the centre",
          "from-center": "From the centre",
        },
        control: picker({
          usual: "longest",
          canMix: true,
          sample: (doors) => mazeSample('size = "5x5"', `doors = "${doors}"`),
        }),
      },
      replacingScene(HIDDEN_PICTURE),
    ],
  },
  {
    heading: "Size and texture",
    isFolded: true,
    fields: [
      {
        key: "size",
        label: "Maze size",
        help: "Cells across, such as 20, or across and down, such as 20x26.",
        control: mazeSize,
      },
      {
        key: "corridor",
        label: "Least path width",
        help: "The white between the walls, such as 12mm or 0.5in. A wider path suits a crayon or an unsteady hand.",
        control: text({ placeholder: "To suit the age" }),
      },
      {
        key: "algorithm",
        label: "Texture",
        names: {
          backtracker: "Winding",
          kruskal: "Bushy",
          wilson: "Even",
          prim: "Radiating",
          "hunt-and-kill": "Rambling",
          "growing-tree": "Branching",
        },
        control: picker({
          none: "Automatic",
          noneIcon: "magic",
          canMix: true,
          sample: (algorithm) => mazeSample('size = "10x10"', `algorithm = "${algorithm}"`),
        }),
      },
      {
        key: "grain",
        label: "Corridors run",
        names: { none: "Any way", horizontal: "Across", vertical: "Up and down" },
        control: picker({
          usual: "none",
          canMix: true,
          sample: (grain) => mazeSample('size = "9x9"', `grain = "${grain}"`),
        }),
      },
      {
        key: "reroll",
        label: "Replaced mazes",
        help: "Click a maze on its page to ask for another. Its place in the section is then listed here.",
        control: numbers,
      },
      {
        key: "seed",
        label: "Section's shuffle code",
        help: "Another code gives this section other mazes, and leaves the rest of the book as it is.",
        control: seed,
      },
      {
        key: "seeded_as",
        label: "Keep the mazes of section number",
        help: "This is filled in for you when the section moves, so that its mazes move with it.",
        when: (values, key) => valueAt(values, besideKey(key, "seed")) === undefined,
        control: text({ placeholder: "Its own" }),
      },
    ],
  },
];
