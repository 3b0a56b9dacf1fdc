// The paper size: a list of the usual ones, a box for any other, and an offer to keep the mazes when it changes.

import { asText, canonical, valueAt } from "../../project/values.js";
import { button, element } from "../../viewer/dom.js";
import { notice } from "../../viewer/report.js";
import { nameOfValue } from "../schema.js";
import { showOptions } from "./choices.js";
import { connectBox } from "./typed.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control, Option } from "../types.js"
 */

const USUAL_SIZE = "letter";
const SIZED_FOR = "page.sized_for";
const OTHER = { value: "another size", label: "Another size…" };

/** Office sizes for a home printer, and the printer's own list for a book to sell.
 * @type {(binding: Binding, values: Values) => Option[]} */
function sizesOnOffer({ studio, field }, values) {
  const { paper_sizes, printers } = studio.about.choices;
  const printer = printers[canonical(valueAt(values, "page.printer"))];
  const trims = (printer?.bindings[canonical(valueAt(values, "page.binding"))] ?? printer)?.trims ?? [];
  const current = canonical(valueAt(values, "page.size") ?? USUAL_SIZE);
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
  /** The size that the mazes on show were made for, before the reader changed it here.
   * @type {string | null} */
  let earlier = null;

  const keep = button({ class: "primary" }, keepMazes, "Keep the mazes I had");
  const actions = element("div", { class: "notice-actions" }, keep, button({}, dismiss, "Use the new ones"));
  const offer = notice("note", element("p", {}, "The mazes were drawn afresh to fill the new paper."), actions);

  function noteEarlierSize() {
    earlier ??= asText(valueAt(project.values, binding.key) ?? USUAL_SIZE);
  }

  function keepMazes() {
    project.edit([{ key: SIZED_FOR, value: earlier }]);
    dismiss();
  }

  function dismiss() {
    earlier = null;
    offer.hidden = true;
    list.focus();
  }

  box.addEventListener("input", noteEarlierSize);
  const showBox = connectBox(box, binding, (typed) => typed);
  list.addEventListener("change", () => {
    const option = listed[list.selectedIndex];
    wantsOther = option === OTHER;
    box.hidden = !wantsOther;
    if (wantsOther) return;
    noteEarlierSize();
    binding.set(option.value);
  });

  return {
    element: element("div", { class: "stack" }, list, box, offer),
    input: list,
    show(value, values) {
      if (project.isChanging) return;
      const size = value ?? USUAL_SIZE;
      const options = sizesOnOffer(binding, values);
      const isListed = options.some((option) => canonical(option.value) === canonical(size));
      const isOther = wantsOther || !isListed || box === document.activeElement;
      listed = showOptions(list, options, isOther ? OTHER.value : size);
      box.hidden = !isOther;
      showBox(size, asText(size));
      offer.hidden =
        earlier === null || canonical(earlier) === canonical(size) || valueAt(values, SIZED_FOR) !== undefined;
    },
  };
}
