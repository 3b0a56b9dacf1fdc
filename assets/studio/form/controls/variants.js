// A value of several sorts, each with its own boxes: a list to choose the sort, and the boxes under it.

import { element, fill } from "../../viewer/dom.js";

/**
 * @import { Binding, Control } from "../types.js"
 *
 * @typedef {object} Variant
 * @property {string} label
 * @property {(value: any) => boolean} matches
 * @property {unknown} start What the key holds when this sort is chosen.
 * @property {Part[]} [parts]
 *
 * @typedef {object} Part
 * @property {string} label
 * @property {(binding: Binding) => Control} control
 * @property {(value: any) => unknown} read This part of the whole value.
 * @property {(value: any, part: any) => unknown} write The whole value with a new part.
 */

const MIXED = "Several, as the Text tab lists them";

/** @param {Variant[]} sorts */
export function variants(sorts) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => {
    const input = element("select", {}, ...sorts.map(({ label }) => element("option", {}, label)));
    const mixed = element("option", { disabled: true }, MIXED);
    const boxes = element("div", { class: "stack" });
    /** @type {unknown} */
    let current;
    /** @type {Variant | undefined} */
    let shown;
    /** @type {{ part: Part, control: Control }[]} */
    let controls = [];
    input.append(mixed);
    input.addEventListener("change", () => {
      const sort = sorts[input.selectedIndex];
      binding.set(sort.start, { comesBack: (earlier) => sorts.find(({ matches }) => matches(earlier)) === sort });
    });

    /** @param {Part} part */
    function connect(part) {
      /** @type {Binding["set"]} */
      const set = (value, options) => {
        // The next box may be typed in before the spec has caught up with this one.
        current = part.write(current, value);
        return binding.set(current, options);
      };
      const control = part.control({ ...binding, set });
      control.input?.setAttribute("aria-label", part.label);
      return { part, control };
    }

    return {
      element: element("div", { class: "stack" }, input, boxes),
      input,
      show(value, values) {
        if (binding.studio.project.isChanging) return;
        current = value;
        const sort = sorts.find(({ matches }) => matches(value));
        mixed.hidden = sort !== undefined;
        input.selectedIndex = sort ? sorts.indexOf(sort) : sorts.length;
        if (sort !== shown) {
          shown = sort;
          controls = (sort?.parts ?? []).map(connect);
          const rows = controls.map(({ part, control }) => [
            element("p", { class: "help" }, part.label),
            control.element,
          ]);
          fill(boxes, ...rows.flat());
        }
        boxes.hidden = controls.length === 0;
        for (const { part, control } of controls) control.show(part.read(value), values);
      },
    };
  };
}
