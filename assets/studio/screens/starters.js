// The finished books that the start screen offers.

import { USUAL_CLASS_SIZE } from "../form/fields/class.js";
import { STARTER_COVER, STARTER_SCENES } from "../form/fields/themes.js";
import { readersLocale } from "./locale.js";

/**
 * @import { Part } from "../viewer/types.js"
 * @typedef {object} Starter
 * @property {string} name
 * @property {string} about
 * @property {string} tab The tab of the form that it opens on.
 * @property {[Part, number][]} pictures The pages on its card, the front one first.
 * @property {(seed: number, paper: string) => string} spec
 */

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"];

/** The office paper of the reader's country. */
export function localPaper() {
  const { region } = readersLocale().maximize();
  return LETTER_COUNTRIES.includes(region ?? "") ? "letter" : "a4";
}

/** @type {Starter[]} */
export const STARTERS = [
  {
    name: "One maze now",
    about: "A single sheet and its answer, as easy or as hard as you like.",
    tab: "Mazes",
    pictures: [["book", 0]],
    spec: (seed, paper) => `format = 3
title = "Find the Way"
seed = ${seed}
layout = "worksheet"

[page]
size = "${paper}"

[answers]
place = "separate"

[[section]]
count = 1
difficulty = "medium"
`,
  },
  {
    name: "A class set",
    about: "A different maze for every pupil, by name, with a key for you.",
    tab: "Class",
    pictures: [
      ["book", 0],
      ["book", 1],
      ["book", 2],
    ],
    spec: (seed, paper) => `format = 3
title = "Friday Mazes"
seed = ${seed}
layout = "worksheet"

[page]
size = "${paper}"

[class]
copies = ${USUAL_CLASS_SIZE}
two_sided = false

[[section]]
count = 1
age = "6-8"
door_pictures = "all"
`,
  },
  {
    name: "A children's book",
    about: "Roads through farms, castles and outer space, in full colour.",
    tab: "Mazes",
    pictures: [
      ["cover", 0],
      ["book", 7],
    ],
    spec: (seed, paper) => `format = 3
title = "My First Mazes"
subtitle = "Puzzles for little explorers"
seed = ${seed}
layout = "kids"

[page]
size = "${paper}"
ink = "color"

[front]
belongs_to = true
how_to_play = true

[back]
certificate = true

[cover]
blurb = "Grab a pencil and find your way! There are {count} mazes inside, waiting for someone as clever as you."

[[section]]
count = ${STARTER_SCENES.length}
age = "6-8"
scene = [${STARTER_SCENES.map((scene) => `"${scene}"`).join(", ")}]
`,
  },
  {
    name: "A book to sell",
    about: "A paperback and its cover, made to Amazon KDP's rules.",
    tab: "Book",
    pictures: [
      ["cover", 0],
      ["book", 30],
    ],
    spec: (seed) => `format = 3
title = "The Winding Way"
subtitle = "Mazes to get lost in"
seed = ${seed}

[page]
size = "8.5x11in"
printer = "kdp"

[front]
copyright = true
how_to_play = true

[cover]
design = "${STARTER_COVER.design}"
badges = ["{count} mazes", "{answers}"]
blurb = "Put the phone down and pick up a pencil. There are {count} mazes inside, and every one of them has a way through."
background = "${STARTER_COVER.background}"
accent = "${STARTER_COVER.accent}"

[[section]]
title = "A Stroll"
count = 16
difficulty = { from = 3, to = 5 }
seed = "${seed} a"

[[section]]
title = "New Ground"
count = 18
difficulty = { from = 5, to = 6.5 }
mix = "auto"
seed = "${seed} b"

[[section]]
title = "The Long Way Round"
count = 16
difficulty = { from = 6.5, to = 8 }
seed = "${seed} c"
`,
  },
  {
    name: "A party sheet",
    about: "A road through a party, for every guest to solve.",
    tab: "Mazes",
    pictures: [["book", 0]],
    spec: (seed, paper) => `format = 3
title = "Happy Birthday!"
seed = ${seed}
layout = "worksheet"

[page]
size = "${paper}"
ink = "color"

[answers]
place = "none"

[[section]]
name_line = false
count = 1
age = "6-8"
scene = "party"
`,
  },
  {
    name: "An activity book",
    about: "Places, pictures, things to collect, keys and stairs: a new kind of maze on every page.",
    tab: "Mazes",
    pictures: [
      ["book", 9],
      ["book", 3],
    ],
    spec: (seed, paper) => `format = 3
title = "Maze Missions"
subtitle = "Something to do on every page"
seed = ${seed}
layout = "kids"

[page]
size = "${paper}"
ink = "color"

[back]
certificate = true

[[section]]
count = 14
age = "7-10"
mix = "auto"
`,
  },
  {
    name: "Logic mazes",
    about: "Small mazes with one rule each, that take real thought.",
    tab: "Mazes",
    pictures: [
      ["book", 4],
      ["book", 6],
    ],
    spec: (seed, paper) => `format = 3
title = "Think Twice"
subtitle = "Small mazes with one rule each"
seed = ${seed}

[page]
size = "${paper}"
ink = "color"

[front]
how_to_play = true

[[section]]
count = 12
rule = ["colors", "no-left-turn", "jumps"]
difficulty = { from = 4.5, to = 6.5 }
`,
  },
];
