// Names and searches the built-in pictures.

import { asText } from "../project/values.js";
import { capitalised } from "./schema.js";

/** @import { Choices, Picture } from "../project/types.js" */

/** Accents, skin tones and the mark that asks for an emoji's coloured form. */
const MARKS = /[\u0300-\u036f]|\ufe0f|\p{Emoji_Modifier}/gu;

/** @type {(text: string) => string[]} */
function wordsOf(text) {
  const plain = text.normalize("NFD").replace(MARKS, "").toLowerCase();
  return plain.split(/[\s_:,.’'-]+/).filter((word) => word !== "");
}

/** What a spec calls it. An emoji's name may also be that of a built-in drawing, which would win.
 * @type {(picture: Picture) => string} */
export const pictureValue = ({ name, emoji }) => emoji ?? name;

/** @type {(picture: Picture) => string} */
export const pictureLabel = ({ name, emoji }) => capitalised(emoji ? name : name.replaceAll("-", " "));

/** @type {WeakMap<Choices, Map<string, Picture>>} */
const indexes = new WeakMap();

/** The picture that a value names, unless that is a file or a mistake.
 * @type {(choices: Choices, value: unknown) => Picture | undefined} */
export function findPicture(choices, value) {
  /** @type {(name: string) => string} */
  const spelling = (name) => (/\.\w+$/.test(name) ? "" : wordsOf(name).join(""));
  let index = indexes.get(choices);
  if (!index) {
    index = new Map();
    // Of two with the same name, the first is the one that the engine takes.
    for (const picture of [...choices.pictures].reverse()) {
      index.set(spelling(picture.name), picture).set(spelling(pictureValue(picture)), picture);
    }
    indexes.set(choices, index);
  }
  return index.get(spelling(asText(value)));
}

/** The best matches come first. A group's or a theme's name finds its pictures, so "dinosaur" finds the T-Rex.
 * @type {(choices: Choices, query: string) => Picture[]} */
export function searchPictures(choices, query) {
  const wanted = wordsOf(query);
  /** @type {(word: string, typed: string) => boolean} */
  const isWhole = (word, typed) => [word, `${word}s`, `${word}es`].includes(typed);
  /** @type {(word: string, typed: string) => boolean} */
  const isBegun = (word, typed) => word.startsWith(typed) || isWhole(word, typed);
  /** @type {(text: string, matches: typeof isWhole) => boolean} */
  const has = (text, matches) => wanted.every((typed) => wordsOf(text).some((word) => matches(word, typed)));

  const inName = (/** @type {typeof isWhole} */ matches) =>
    choices.pictures.filter(({ name }) => has(name, matches)).sort((a, b) => a.name.length - b.name.length);
  const themes = choices.themes.filter(({ name }) => has(name, isBegun));
  const found = [
    findPicture(choices, query),
    ...inName(isWhole),
    ...inName(isBegun),
    ...themes.flatMap((theme) => theme.pictures.map((name) => findPicture(choices, name))),
    ...choices.pictures.filter(({ group }) => has(group, isBegun)),
    ...inName((word, typed) => word.endsWith(typed)),
  ];
  return [...new Set(found)].filter((picture) => picture !== undefined);
}
