// Switches and drop-down lists.

import { asText, canonical, isOn } from "../../project/values.js";
import { element, fill } from "../../viewer/dom.js";
import { optionsInSchema } from "../schema.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control, Option } from "../types.js"
 */

/**
 * What an absent key means. Choosing a fixed default removes the key. One that follows from other keys is only the
 * form's best guess, so choosing it writes it out.
 * @typedef {string | number | boolean | ((values: Values, key: string) => unknown)} Usual
 */

/** @type {(usual: Usual | undefined, values: Values, key: string) => unknown} */
export function usualValue(usual, values, key) {
  return typeof usual === "function" ? usual(values, key) : usual;
}

/** @type {(binding: Binding, onChange: (isOn: boolean) => void, isChecked: (value: any, values: Values) => boolean) => Control} */
function switchControl({ studio }, onChange, isChecked) {
  const input = element("input", { type: "checkbox", role: "switch", class: "switch" });
  input.addEventListener("change", () => onChange(input.checked));
  return {
    element: input,
    input,
    show(value, values) {
      if (!studio.project.isChanging) input.checked = isChecked(value, values);
    },
  };
}

/** @param {{ usual?: Usual }} options */
export function onOff({ usual = false } = {}) {
  /** @type {(binding: Binding) => Control} */
  return (binding) =>
    switchControl(
      binding,
      (isChecked) => binding.set(isChecked === usual ? undefined : isChecked, { standsFor: usual }),
      (value, values) => isOn(value ?? usualValue(usual, values, binding.key)),
    );
}

/** A switch for a whole table, such as the cover.
 * @param {Values | ((values: Values) => Values)} start What the table holds when it is first switched on. */
export function tableSwitch(start) {
  /** @type {(binding: Binding) => Control} */
  return (binding) =>
    switchControl(
      binding,
      (isChecked) => {
        const fresh = typeof start === "function" ? start(binding.studio.project.values ?? {}) : start;
        binding.set(isChecked ? fresh : undefined, { comesBack: () => isChecked });
      },
      (value) => value !== undefined,
    );
}

/** Fills a drop-down list and selects a value, adding it if the list lacks it. Gives the options as listed.
 * @type {(list: HTMLSelectElement, options: Option[], value: unknown) => Option[]} */
export function showOptions(list, options, value) {
  /** @type {(option: Option) => boolean} */
  const isChosen = (option) => canonical(option.value) === canonical(value);
  const listed = options.some(isChosen) ? options : [...options, { value, label: asText(value) }];
  const labels = listed.map((option) => option.label);
  // Filling it again would close it under the reader's hand.
  if (labels.join("\n") !== [...list.options].map((option) => option.text).join("\n")) {
    fill(list, ...labels.map((label) => element("option", {}, label)));
  }
  list.selectedIndex = listed.findIndex(isChosen);
  return listed;
}

/** @param {{ usual?: Usual, none?: string, options?: (binding: Binding, values: Values) => Option[] }} settings
 * `none` labels a first choice that leaves the key out. */
export function dropDown({ usual, none, options = optionsInSchema } = {}) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => {
    const input = element("select");
    /** @type {Option[]} */
    let listed = [];
    input.addEventListener("change", () => {
      const { value } = listed[input.selectedIndex];
      binding.set(value === usual ? undefined : value, { standsFor: usual });
    });
    return {
      element: input,
      input,
      show(value, values) {
        if (binding.studio.project.isChanging) return;
        const all = [...(none ? [{ value: undefined, label: none }] : []), ...options(binding, values)];
        listed = showOptions(input, all, value ?? usualValue(usual, values, binding.key));
      },
    };
  };
}
