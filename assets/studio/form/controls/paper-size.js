// The paper size: a list of the usual ones, and a box for any other.

import { USUAL_PAPER } from "../../project/maze-changes.js";
import { asText, canonical, valueAt } from "../../project/values.js";
import { element } from "../../viewer/dom.js";
import { nameOfValue } from "../schema.js";
import { showOptions } from "./choices.js";
import { connectBox } from "./typed.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control, Option } from "../types.js"
 */

const OTHER = { value: "another size", label: "Another size…" };

/** Office sizes for a home printer, and the printer's own list for a book to sell.
 * @type {(binding: Binding, values: Values) => Option[]} */
function sizesOnOffer({ studio, field }, values) {
  const { paper_sizes, printers } = studio.about.choices;
  const printer = printers[canonical(valueAt(values, "page.printer"))];
  const trims = (printer?.bindings[canonical(valueAt(values, "page.binding"))] ?? printer)?.trims ?? [];
  const current = canonical(valueAt(values, "page.size") ?? USUAL_PAPER);
  const named = Object.keys(paper_sizes)
    .sort()
    .filter((name) => trims.length === 0 || name === current);
  return [
    ...named.map((value) => ({ value, label: nameOfValue(field, value) })),
    ...trims.map(([width, height]) => ({ value: `${width}x${height}in`, label: `${width} × ${height} in` })),
    OTHER,
  ];
}

/** @type {(binding: Binding) => Control} */
export function paperSize(binding) {
  const { project } = binding.studio;
  const list = element("select");
  const box = element("input", { type: "text", placeholder: "6x9in or 148x210mm", "aria-label": "Width and height" });
  /** @type {Option[]} */
  let listed = [];
  let wantsOther = false;

  const showBox = connectBox(box, binding, (typed) => typed);
  list.addEventListener("change", () => {
    const option = listed[list.selectedIndex];
    wantsOther = option === OTHER;
    box.hidden = !wantsOther;
    if (!wantsOther) binding.set(option.value);
  });

  return {
    element: element("div", { class: "stack" }, list, box),
    input: list,
    show(value, values) {
      if (project.isChanging) return;
      const size = value ?? USUAL_PAPER;
      const options = sizesOnOffer(binding, values);
      const isListed = options.some((option) => canonical(option.value) === canonical(size));
      const isOther = wantsOther || !isListed || box === document.activeElement;
      listed = showOptions(list, options, isOther ? OTHER.value : size);
      box.hidden = !isOther;
      showBox(size, asText(size));
    },
  };
}
