// The worksheets that the start screen offers to teachers.

/** @import { Starter } from "./starters.js" */

/** @type {(name: string, about: string, title: string, ...sections: string[]) => Starter} */
function worksheets(name, about, title, ...sections) {
  const head = `format = 3\ntitle = "${title}"`;
  const body = sections.map((keys) => `\n[[section]]\n${keys}\n`).join("");
  return {
    name,
    about,
    tab: "Mazes",
    pictures: [["book", 0]],
    spec: (seed, paper) =>
      `${head}\nseed = ${seed}\nlayout = "worksheet"\n\n[page]\nsize = "${paper}"\n\n[answers]\nplace = "separate"\n${body}`,
  };
}

/** @type {Starter[]} */
export const LESSONS = [
  worksheets(
    "Roads to trace",
    "One wide, winding road for a crayon.",
    "Follow the Road",
    'count = 3\nage = "3-5"\nkind = "tracing"',
  ),
  worksheets(
    "ABC and counting",
    "The alphabet, or counting in any step, shows the way.",
    "Letters and Numbers",
    'count = 1\nage = "6-8"\ntrail = "alphabet"',
    'count = 1\nage = "6-8"\ntrail = { count_by = 2 }',
  ),
  worksheets(
    "Spelling words",
    "This week's words lie along the route, with boxes to write them in.",
    "Spelling Mazes",
    'count = 4\nper_page = 4\nage = "6-8"\ntrail = [{ text = "beautiful" }, { text = "because" }, { text = "everybody" }, { text = "friend" }]',
  ),
  worksheets(
    "A number hunt",
    "No walls: only the times table leads through the grid.",
    "Number Hunt",
    'count = 1\nsize = "6x7"\nwalls = false\ntrail = { multiples_of = 3 }',
  ),
  worksheets(
    "A quiz maze",
    "Sums, or your own questions, at the forks.",
    "Times-Table Maze",
    'count = 1\nage = "6-8"\nquiz = { sums = "times", tables = [3, 4, 8] }',
  ),
];
