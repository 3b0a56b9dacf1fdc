// Controls that are typed into.

import { asText, canonical, freshSeed, isTable, listOf, numberOrText, valueAt } from "../../project/values.js";
import { button, element, showInBox } from "../../viewer/dom.js";
import { icon, iconButton } from "../../viewer/icons.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control } from "../types.js"
 */

/**
 * Sends what is typed, and gives a function that shows what the spec says. That leaves the box alone while the spec
 * only echoes it, so that a space at the end, or the caret's place, is not lost.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {Binding} binding
 * @param {(text: string) => unknown} read
 * @returns {(value: unknown, text: string) => void}
 */
export function connectBox(box, { studio, key, set }, read) {
  box.addEventListener("input", () => set(read(box.value), { burst: key }));
  let isNew = true;
  return (value, text) => {
    // A box that has just appeared must not stand empty while an earlier change is made, or keys would join its text.
    if (studio.project.isChanging && !isNew) return;
    isNew = false;
    const isEcho = box === document.activeElement && asText(read(box.value)) === asText(value);
    if (!isEcho) showInBox(box, text);
  };
}

/** @type {(text: string) => string | undefined} */
const unlessEmpty = (text) => (text.trim() === "" ? undefined : text);

/** @param {{ placeholder?: string, rows?: number, isRequired?: boolean }} options */
export function text({ placeholder, rows, isRequired } = {}) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => {
    const input = rows ? element("textarea", { rows, placeholder }) : element("input", { type: "text", placeholder });
    input.autocomplete = "off";
    const show = connectBox(input, binding, isRequired ? (typed) => typed : unlessEmpty);
    return { element: input, input, show: (value) => show(value, asText(value)) };
  };
}

/** One text, or a list with one on each line.
 * @param {{ placeholder?: string }} options */
export function lines({ placeholder } = {}) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => {
    const input = element("textarea", { rows: 2, placeholder, autocomplete: "off" });
    const show = connectBox(input, binding, (typed) => {
      const all = typed.split("\n").flatMap((line) => line.trim() || []);
      return all.length > 1 ? all : all[0];
    });
    return { element: input, input, show: (value) => show(value, listOf(value).map(asText).join("\n")) };
  };
}

/** A box under a picker, for a value that it does not list.
 * @type {(label: string, placeholder: string) => (binding: Binding) => Control} */
export function otherValue(label, placeholder) {
  return (binding) => {
    const input = element("input", { type: "text", placeholder, autocomplete: "off" });
    const show = connectBox(input, binding, (typed) => numberOrText(typed.trim()) || undefined);
    return { element: element("label", { class: "row" }, label, input), show: (value) => show(value, asText(value)) };
  };
}

/** A whole number from 1 up, with buttons for one less and one more.
 * @param {{ isRequired?: boolean }} options */
export function count({ isRequired } = {}) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => {
    const input = element("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
    const show = connectBox(input, binding, (typed) =>
      isRequired || typed.trim() ? numberOrText(typed.trim()) : undefined,
    );
    /** @param {number} change */
    const step = (change) => {
      input.value = String(Math.max((Number.parseInt(input.value, 10) || 0) + change, 1));
      input.dispatchEvent(new Event("input"));
    };
    input.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      step(event.key === "ArrowUp" ? 1 : -1);
    });
    const fewer = iconButton("minus", "One fewer", () => step(-1));
    const more = iconButton("plus", "One more", () => step(1));
    const stepper = element("div", { class: "stepper" }, fewer, input, more);
    return { element: stepper, input, show: (value) => show(value, asText(value)) };
  };
}

/** Numbers with commas between them.
 * @type {(binding: Binding) => Control} */
export function numbers(binding) {
  const input = element("input", { type: "text", placeholder: "None", autocomplete: "off" });
  const show = connectBox(input, binding, (typed) => typed.match(/[^\s,]+/g)?.map(numberOrText));
  return { element: input, input, show: (value) => show(value, listOf(value).map(asText).join(", ")) };
}

/** @type {(binding: Binding) => Control} */
export function seed(binding) {
  const input = element("input", { type: "text", autocomplete: "off" });
  const show = connectBox(input, binding, unlessEmpty);
  const shuffle = button({}, () => binding.set(freshSeed()), icon("again"), "New mazes");
  return {
    element: element("div", { class: "row" }, input, shuffle),
    input,
    show: (value) => show(value, asText(value)),
  };
}

/** One size, or the sizes of the first and the last maze.
 * @type {(binding: Binding) => Control} */
export function mazeSize(binding) {
  const first = element("input", { type: "text", placeholder: "Automatic", autocomplete: "off" });
  const last = element("input", { type: "text", placeholder: "The same", "aria-label": "Size of the last maze" });
  const read = () => {
    const [from, to] = [first.value.trim(), last.value.trim()].map(numberOrText);
    return from && to ? { from, to } : from || to || undefined;
  };
  const showFirst = connectBox(first, binding, read);
  const showLast = connectBox(last, binding, read);
  const row = element("div", { class: "row" }, first, "growing to", last);
  return {
    element: row,
    input: first,
    show(value) {
      if (row.contains(document.activeElement) && asText(read()) === asText(value)) return;
      showFirst(value, asText(isTable(value) ? value.from : value));
      showLast(value, asText(isTable(value) ? value.to : undefined));
    },
  };
}

/** Any CSS colour as "#rrggbb", which is all that a colour well takes. Null for others, such as CMYK.
 * @type {(color: string) => string | null} */
function asHex(color) {
  const pen = element("canvas").getContext("2d");
  if (!pen || !CSS.supports("color", color)) return null;
  pen.fillStyle = color;
  return /^#[0-9a-f]{6}$/.test(pen.fillStyle) ? pen.fillStyle : null;
}

/** @type {(binding: Binding) => Control} */
export function color(binding) {
  const input = element("input", { type: "text", placeholder: "Automatic", autocomplete: "off" });
  const well = element("input", { type: "color", "aria-label": `Pick: ${binding.field.label}` });
  const show = connectBox(input, binding, unlessEmpty);
  const showWell = connectBox(well, binding, (picked) => picked);
  return {
    element: element("div", { class: "row" }, well, input),
    input,
    show(value) {
      const hex = asHex(asText(value));
      show(value, asText(value));
      showWell(value, hex ?? "#808080");
      well.classList.toggle("is-unset", hex === null);
    },
  };
}

/** A box for each of the phrases that mazepress prints, named by its English wording.
 * @type {(binding: Binding) => Control} */
export function labels(binding) {
  const { studio } = binding;
  const builtIn = studio.about.choices.labels;
  const rows = Object.entries(builtIn.en).map(([name, english]) => {
    const key = `${binding.key}.${name}`;
    const input = element("input", { type: "text", autocomplete: "off" });
    /** @type {Binding["set"]} */
    const set = (value, options) => studio.project.edit([{ key, value: value ?? null }], { ...options, field: key });
    const show = connectBox(input, { ...binding, key, set }, unlessEmpty);
    return {
      element: element("label", {}, element("span", {}, english), input),
      /** @param {Values} values */
      show(values) {
        const language = canonical(values.language ?? "en");
        input.placeholder = language === "en" ? "" : (builtIn[language]?.[name] ?? "");
        show(valueAt(values, key), asText(valueAt(values, key)));
      },
    };
  });
  return {
    element: element("div", { class: "phrases" }, ...rows.map((row) => row.element)),
    show(_value, values) {
      for (const row of rows) row.show(values);
    },
  };
}
