// Ways to give a picker a value that is not among its tiles.

import { asText, isTable, listOf } from "../../project/values.js";
import { element } from "../../viewer/dom.js";
import { dropZone } from "./files.js";

/**
 * @import { Files } from "../../project/types.js"
 * @import { ZoneSettings } from "./files.js"
 * @import { Extra } from "./picker.js"
 */

/** @type {(settings: ZoneSettings) => Extra} */
export function ownFile(settings) {
  return (_binding, choose) => ({ element: dropZone(settings, (files) => choose([...files.keys()][0], { files })) });
}

/** @type {(value: unknown) => boolean} */
const isLetters = (value) => isTable(value) && "text" in value;

/** Letters as a shape. Commas part the texts of one maze from the next.
 * @type {Extra} */
export function letters({ key, set, studio }) {
  const input = element("input", { type: "text", placeholder: "MIA, or A, B, C", autocomplete: "off" });
  /** @type {unknown[]} */
  let mixedWith = [];
  const typed = () => input.value.split(",").flatMap((text) => (text.trim() ? [{ text: text.trim() }] : []));
  input.addEventListener("input", () => {
    const all = [...mixedWith, ...typed()];
    set(all.length > 1 ? all : all[0], { burst: key });
  });
  return {
    element: element("label", { class: "row" }, "Letters or a name", input),
    show(value) {
      const all = listOf(value);
      const texts = all.filter(isLetters);
      mixedWith = all.length > 1 ? all.filter((one) => !isLetters(one)) : [];
      const isEcho = input === document.activeElement && asText(typed()) === asText(texts);
      if (!isEcho && !studio.project.isChanging) input.value = texts.map(({ text }) => asText(text)).join(", ");
    },
  };
}

/** Two files, for the start and the finish. The first to arrive stands at both ends until the other does.
 * @type {Extra} */
export function ownPair(_binding, choose) {
  /** @type {{ start?: string, finish?: string }} */
  let pair = {};
  /** @type {(end: "start" | "finish") => HTMLElement} */
  const zone = (end) =>
    dropZone({ prompt: `SVG for the ${end}`, accept: ".svg" }, (/** @type {Files} */ files) => {
      const [name] = files.keys();
      choose({ start: name, finish: name, ...pair, [end]: name }, { files });
    });
  return {
    element: element("div", { class: "halves" }, zone("start"), zone("finish")),
    show(value) {
      pair = isTable(value) ? value : {};
    },
  };
}
