// Compares two builds of a book, to find the mazes that have changed though the author did not ask for others.

import { isSameContent } from "./files.js";
import { seededAs } from "./places.js";
import { asText, canonical, listOf } from "./values.js";

/**
 * @import { Book, Edit, Puzzle, Remedy } from "../viewer/types.js"
 * @import { State } from "./project.js"
 * @import { Values } from "./types.js"
 * @typedef {{ state: State, book: Book }} Version
 */

/** The keys of a section that say what its mazes are to be in. */
const SHAPING_KEYS = ["drawing", "mask", "picture", "portrait", "trail", "quiz", "rule", "mix"];
/** To change one of these is to ask for other mazes in that section. A key that is not listed gets a warning. */
const ASKING_KEYS = [
  ...SHAPING_KEYS,
  ...["age", "difficulty", "size", "corridor", "grid", "outline", "invert", "walls"],
  ...["kind", "weave", "decoys", "doors", "algorithm", "grain", "spread"],
];
/** What a section does not hand on to one that continues it. */
const OWN_KEYS = ["title", "text", "page", "reroll", "seed", "seeded_as"];
export const USUAL_PAPER = "letter";

/** @type {(one: Values | undefined, other: Values | undefined, keys: string[]) => boolean} */
const agreeOn = (one, other, keys) => keys.every((key) => asText(one?.[key]) === asText(other?.[key]));

/** @type {(version: Version) => Values[]} */
const sectionsOf = ({ state }) => listOf(state.values?.section);

/** A section is known by what seeds it, since that stays with it when it moves.
 * @type {(section: Values, index: number) => string} */
const identityOf = (section, index) => asText([section.seed ?? null, section.seed ?? seededAs(section, index)]);

/** One that was moved in the text is known only by its keys.
 * @type {(section: Values) => string} */
const contentOf = (section) => asText({ ...section, seeded_as: undefined });

/** From the surest to the least sure.
 * @type {((section: Values, index: number) => string)[]} */
const WAYS_TO_KNOW = [(section, index) => identityOf(section, index) + contentOf(section), contentOf, identityOf];

/** For each section of the earlier version, its index in the later one, or -1.
 * @type {(before: Version, after: Version) => number[]} */
function sectionsFollowed(before, after) {
  const followed = sectionsOf(before).map(() => -1);
  for (const knownAs of WAYS_TO_KNOW) {
    const later = sectionsOf(after).map(knownAs);
    for (const [index, name] of sectionsOf(before).map(knownAs).entries()) {
      if (followed[index] >= 0) continue;
      followed[index] = later.findIndex((other, next) => other === name && !followed.includes(next));
    }
  }
  return followed;
}

/** How often the author has asked for another maze at a place.
 * @type {(section: Values | undefined, place: number) => number} */
const swapsAt = (section, place) => listOf(section?.reroll).filter((one) => Number(one) === place).length;

/** Whether the maze at a place is in a scene, or undefined if that is left to the theme. Which scene changes no maze.
 * @type {(section: Values | undefined, place: number) => boolean | undefined} */
function isSceneAt(section, place) {
  const scenes = listOf(section?.scene);
  return scenes.length > 0 ? canonical(scenes[(place - 1) % scenes.length]) !== "none" : undefined;
}

/** @type {(version: Version, puzzle: Puzzle) => boolean} */
export const isSwapped = (version, { section, place }) => swapsAt(sectionsOf(version)[section - 1], place) > 0;

/** A first seed may be only what a printer demands, so it asks for nothing.
 * @type {(before: Version, after: Version) => boolean} */
const isReshuffled = ({ state: { values } }, after) =>
  values?.seed !== undefined && !agreeOn(values, after.state.values ?? {}, ["seed"]);

/** Whether there are other pupils, or a file has other content under its old name, as a pasted list does.
 * @type {(before: State, after: State) => boolean} */
function hasOtherInputs(before, after) {
  const isRewritten = [...before.files].some(([name, bytes]) => !isSameContent(bytes, after.files.get(name) ?? bytes));
  return isRewritten || !agreeOn(before.values ?? {}, after.values ?? {}, ["class"]);
}

/** The mazes of the earlier version that the later one lacks, though their own keys are the same. Each is listed once.
 * @type {(before: Version, after: Version) => Puzzle[]} */
export function changedUnasked(before, after) {
  if (isReshuffled(before, after) || hasOtherInputs(before.state, after.state)) return [];
  const [earlier, later, followed] = [sectionsOf(before), sectionsOf(after), sectionsFollowed(before, after)];
  const isAlike = earlier.map((section, index) => agreeOn(section, later[followed[index]], ASKING_KEYS));
  // A new theme may push a starter's scenes out, which the author has not asked for.
  const hasSameTheme = agreeOn(before.state.values ?? {}, after.state.values ?? {}, ["theme"]);
  const ids = new Set(after.book.summary.puzzles.map((puzzle) => puzzle.id));
  const changed = before.book.summary.puzzles.filter(({ id, section, place }) => {
    const [was, is] = [earlier[section - 1], later[followed[section - 1]]];
    const isStillWanted = is && place <= Number(is.count) && swapsAt(was, place) === swapsAt(is, place);
    const isSceneSwitched = hasSameTheme && isSceneAt(was, place) !== isSceneAt(is, place);
    return isStillWanted && isAlike[section - 1] && !isSceneSwitched && !ids.has(id);
  });
  return [...new Map(changed.map((puzzle) => [puzzle.id, puzzle])).values()];
}

/** How many drawings the theme had dealt out, and how many of those it no longer can, as at a very easy level.
 * @type {(before: Version, after: Version) => { had: number, lost: number }} */
export function themesDrawings(before, after) {
  const total = { had: 0, lost: 0 };
  const [was, is] = [before.state.values ?? {}, after.state.values ?? {}];
  if (!agreeOn(was, is, ["theme", "seed"])) return total;
  for (const [index, next] of sectionsFollowed(before, after).entries()) {
    const [earlier, later] = [sectionsOf(before)[index], sectionsOf(after)[next]];
    if (!later || earlier.drawing !== undefined || !agreeOn(earlier, later, ["theme", "spread", ...SHAPING_KEYS]))
      continue;
    const own = before.book.summary.puzzles.filter((one) => one.section === index + 1);
    if (own.some(({ place }) => isSceneAt(earlier, place) !== isSceneAt(later, place))) continue;
    /** @type {(version: Version, index: number) => number} */
    const drawings = ({ book }, index) => {
      const drawn = book.summary.puzzles.filter((one) => one.in_drawing && one.section === index + 1);
      return new Set(drawn.map((one) => one.place).filter((place) => place <= Number(later.count))).size;
    };
    total.had += drawings(before, index);
    total.lost += Math.max(drawings(before, index) - drawings(after, next), 0);
  }
  return total;
}

/** More mazes stretch a section's curve, which moves its levels. In a section of their own they move none.
 * @type {(before: Version, after: Version) => Edit[]} */
function extraMazesApart(before, after) {
  const [earlier, later] = [sectionsOf(before), sectionsOf(after)];
  const followed = sectionsFollowed(before, after);
  const from = earlier.findIndex((section, index) => Number(later[followed[index]]?.count) > Number(section.count));
  if (from < 0) return [];
  const [index, count] = [followed[from], Number(earlier[from].count)];
  const section = later[index];
  const extra = Object.fromEntries(Object.entries(section).filter(([key]) => !OWN_KEYS.includes(key)));
  extra.count = Number(section.count) - count;
  for (const key of ["difficulty", "size"].filter((key) => key in section)) {
    extra[key] = section[key].to ?? listOf(section[key]).at(-1);
  }
  const swaps = "reroll" in section ? [{ key: `section.${index}.reroll`, value: earlier[from].reroll ?? null }] : [];
  return [{ key: `section.${index}.count`, value: count }, ...swaps, { insert: `section.${index + 1}`, value: extra }];
}

/** A way to let a change stand and have the earlier mazes back, where there is one.
 * @type {(before: Version, after: Version) => Remedy | undefined} */
export function wayToKeep(before, after) {
  const [was, is] = [before.state.values ?? {}, after.state.values ?? {}];
  const label = "Keep the mazes I had";
  if (!agreeOn(was.page, is.page, ["size"]) && is.page?.sized_for === undefined) {
    return { label, edits: [{ key: "page.sized_for", value: was.page?.size ?? USUAL_PAPER }] };
  }
  // Without a seed, the title serves as one.
  if (was.seed === undefined && is.seed === undefined && !agreeOn(was, is, ["title"])) {
    return { label, edits: [{ key: "seed", value: was.title }] };
  }
  const edits = extraMazesApart(before, after);
  return edits.length > 0 ? { label: "Keep them, and add a section", edits } : undefined;
}
