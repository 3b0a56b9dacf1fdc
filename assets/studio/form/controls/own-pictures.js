// Ways to give a picker a value that is not among its tiles.

import { asText, isTable, listOf } from "../../project/values.js";
import { button, element, fill } from "../../viewer/dom.js";
import { icon } from "../../viewer/icons.js";
import { dropZone, showFileNames } from "./files.js";
import { PICTURE_FILES, showGallery } from "./gallery.js";
import { pictureOf, pictureOption } from "./tiles.js";

/**
 * @import { Files, Values } from "../../project/types.js"
 * @import { ZoneSettings } from "./files.js"
 * @import { Extra } from "./picker.js"
 */

/** @type {(settings: ZoneSettings) => Extra} */
export function ownFile(settings) {
  return ({ studio }, choose) => ({
    element: dropZone(studio.project, settings, (files) => choose([...files.keys()][0], { files })),
  });
}

/** Any built-in picture, or a file.
 * @type {(...moreEndings: string[]) => Extra} */
export function anyPicture(...moreEndings) {
  const own = ownFile({ prompt: "Your own file", accept: [PICTURE_FILES, ...moreEndings].join() });
  return (binding, choose) => {
    const open = () => showGallery(binding.studio, binding.field.label, choose);
    const find = button({ "aria-haspopup": "dialog" }, open, icon("search"), "Find a picture");
    return { element: element("div", { class: "halves picture-ways" }, find, own(binding, choose).element) };
  };
}

/** @type {(value: unknown) => boolean} */
const isLetters = (value) => isTable(value) && "text" in value;

/** Letters as a shape. Commas part the texts of one maze from the next.
 * @type {Extra} */
export function letters({ key, set, studio }) {
  const input = element("input", { type: "text", placeholder: "MIA, or A, B, C", autocomplete: "off" });
  /** @type {unknown[]} */
  let mixedWith = [];
  /** @type {string | undefined} */
  let font;
  const typed = () => input.value.split(",").flatMap((text) => text.trim() || []);
  /** @param {{ burst?: string, files?: Files }} [options] */
  const send = (options) => {
    const all = [...mixedWith, ...typed().map((text) => (font ? { text, font } : { text }))];
    set(all.length > 1 ? all : all[0], options);
  };
  /** @param {Files} [files] */
  const setFont = (files) => {
    [font] = files?.keys() ?? [];
    send({ files });
  };
  input.addEventListener("input", () => send({ burst: key }));
  const fontName = element("ul", { class: "file-names" });
  const fontSettings = { prompt: "A font for the letters (TTF or OTF)", accept: ".ttf,.otf" };
  const fontZone = dropZone(studio.project, fontSettings, setFont);
  const box = element("label", { class: "row" }, "Letters or a name", input);
  return {
    element: element("div", { class: "stack" }, box, fontName, fontZone),
    show(value) {
      const all = listOf(value);
      const texts = all.filter(isLetters);
      const words = texts.map(({ text }) => asText(text));
      // A box that is empty for a moment keeps its font, and the shapes that its letters took turns with.
      if (texts.length > 0 || input !== document.activeElement) {
        mixedWith = all.length > 1 ? all.filter((one) => !isLetters(one)) : [];
        font = texts.find((one) => one.font)?.font;
      }
      showFileNames(fontName, listOf(font).map(asText), () => setFont());
      fontZone.hidden = texts.length === 0;
      const isEcho = input === document.activeElement && asText(typed()) === asText(words);
      if (!isEcho && !studio.project.isChanging) input.value = words.join(", ");
    },
  };
}

/** Any two pictures, for the start and the finish. The first to be chosen stands at both ends until the other is.
 * @type {Extra} */
export function anyPair({ studio }, choose) {
  /** The one that the buttons change: of several, the last.
   * @type {Values | undefined} */
  let pair;
  /** @type {(end: string, before?: Values) => void} */
  const ask = (end, before) =>
    showGallery(studio, `The picture at the ${end}`, (name, options) =>
      choose({ start: name, finish: name, ...before, [end]: name }, options, before),
    );
  const ends = ["start", "finish"].map((end) => ({
    end,
    opener: button({ "aria-haspopup": "dialog" }, () => ask(end, pair)),
  }));
  const another = button({ class: "link" }, () => ask("start"), "Add another pair");
  return {
    element: element(
      "div",
      {},
      element("div", { class: "halves picture-ways" }, ...ends.map((one) => one.opener)),
      another,
    ),
    show(value) {
      const before = asText(pair);
      pair = listOf(value).filter(isTable).at(-1);
      another.hidden = !pair || !Array.isArray(value);
      if (asText(pair) === before && ends[0].opener.hasChildNodes()) return;
      for (const { end, opener } of ends) {
        fill(opener, pair ? pictureOf(studio, pictureOption(studio, pair[end])) : icon("search"), `At the ${end}`);
      }
    },
  };
}
