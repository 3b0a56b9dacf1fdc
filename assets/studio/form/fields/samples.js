// The tiny books whose pictures stand on the pickers' tiles.

/** @import { Sample } from "../../project/thumbnails.js" */

const HEAD = 'format = 3\ntitle = "Mazes"\nseed = 4\n';

/** One maze, from lines of a section. Its page is small, so that its walls are thick enough to see on a tile.
 * @type {(ink: string, keys: string[]) => Sample} */
function oneMaze(ink, keys) {
  const page = `[labels]\nstart = ""\nfinish = ""\n[page]\nsize = "3x3.5in"\nink = "${ink}"\n[answers]\nplace = "none"\n`;
  return { text: `${HEAD}${page}[[section]]\ncount = 1\n${keys.join("\n")}\n`, view: { maze: 0 } };
}

/** @type {(...keys: string[]) => Sample} */
export function mazeSample(...keys) {
  return oneMaze("black", keys);
}

/** In colour, since a rule's signs are too small to tell apart on a tile in black.
 * @type {(rule: string, size: string) => Sample} */
export function ruleSample(rule, size) {
  return oneMaze("color", [`size = "${size}"`, `rule = "${rule}"`]);
}

/** Few roads leave room for scenery that is large enough to see on a tile.
 * @type {(scene: string) => Sample} */
export function sceneSample(scene) {
  const page = '[page]\nsize = "6x6.5in"\nink = "color"\n[front]\ntitle_page = false\n[answers]\nplace = "none"\n';
  return { text: `${HEAD}${page}[[section]]\ncount = 1\nsize = "4x3"\nscene = "${scene}"\n`, view: { maze: 0 } };
}

/** @type {(layout: string) => Sample} */
export function layoutSample(layout) {
  const pages = '[page]\nsize = "a5"\n[front]\ntitle_page = false\n[answers]\nplace = "none"\n';
  const text = `${HEAD}layout = "${layout}"\n${pages}[[section]]\ncount = 1\nsize = 7\n`;
  return { text, view: { part: "book", index: 0 } };
}

/** @type {(...keys: string[]) => Sample} */
export function coverSample(...keys) {
  // Only that design needs a scene, and it would be the usual one for the others.
  const mazes = keys.includes('design = "scene"') ? 'count = 1\nsize = 5\nscene = "farm"' : "count = 3\nsize = 9";
  const text = `${HEAD}[page]\nsize = "a5"\n[cover]\n${keys.join("\n")}\n[[section]]\n${mazes}\n`;
  return { text, view: { part: "cover", index: 0 } };
}

/** @type {(style: string) => Sample} */
export function answerSample(style) {
  const answers = `[page]\nsize = "3x3.5in"\n[answers]\nplace = "separate"\nper_page = 1\nstyle = "${style}"\n`;
  const text = `${HEAD}${answers}[[section]]\ncount = 1\nsize = "7x7"\nalgorithm = "kruskal"\n`;
  return { text, view: { part: "answers", index: 0 } };
}
