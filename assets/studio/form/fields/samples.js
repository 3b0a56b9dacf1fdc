// The tiny books whose pictures stand on the pickers' tiles.

/** @import { Sample } from "../../project/thumbnails.js" */

const HEAD = 'format = 2\ntitle = "Mazes"\nseed = 4\n';

/** One maze, from lines of a section. Its page is small, so that its walls are thick enough to see on a tile.
 * @type {(...keys: string[]) => Sample} */
export function mazeSample(...keys) {
  const page = '[labels]\nstart = ""\nfinish = ""\n[page]\nsize = "3x3.5in"\n[answers]\nplace = "none"\n';
  return { text: `${HEAD}${page}[[section]]\ncount = 1\n${keys.join("\n")}\n`, view: { maze: 0 } };
}

/** @type {(layout: string) => Sample} */
export function layoutSample(layout) {
  const pages = '[page]\nsize = "a5"\n[front]\ntitle_page = false\n[answers]\nplace = "none"\n';
  const text = `${HEAD}layout = "${layout}"\n${pages}[[section]]\ncount = 1\nsize = 7\n`;
  return { text, view: { part: "book", index: 0 } };
}

/** @type {(...keys: string[]) => Sample} */
export function coverSample(...keys) {
  const text = `${HEAD}[page]\nsize = "a5"\n[cover]\n${keys.join("\n")}\n[[section]]\ncount = 3\nsize = 9\n`;
  return { text, view: { part: "cover", index: 0 } };
}

/** @type {(style: string) => Sample} */
export function answerSample(style) {
  const answers = `[page]\nsize = "3x3.5in"\n[answers]\nplace = "separate"\nper_page = 1\nstyle = "${style}"\n`;
  const text = `${HEAD}${answers}[[section]]\ncount = 1\nsize = "7x7"\nalgorithm = "kruskal"\n`;
  return { text, view: { part: "answers", index: 0 } };
}
