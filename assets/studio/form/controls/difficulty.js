// A section's difficulty: named levels to press, and a curve to drag over the levels that were measured.

import { besideKey, canonical, isTable, listOf, valueAt } from "../../project/values.js";
import { Chart } from "../../viewer/chart.js";
import { button, clamp, drawn, element, fill, setAttributes } from "../../viewer/dom.js";
import { capitalised, nameOfValue, valuesInSchema } from "../schema.js";
import { showOptions } from "./choices.js";

/**
 * @import { Values } from "../../project/types.js"
 * @import { Book } from "../../viewer/types.js"
 * @import { Binding, Control, Option } from "../types.js"
 */

const EASIEST = 1;
const HARDEST = 13;
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowUp: 0.5, ArrowRight: 0.5, ArrowDown: -0.5, ArrowLeft: -0.5, Home: -HARDEST, End: HARDEST };
const MOST_HANDLES = 9;
const HANDLE_RADIUS = 7;
/** Wide enough for a finger. */
const GRIP_RADIUS = 18;

/** @type {(level: number) => number} */
const tidy = (level) => Math.round(10 * clamp(level, EASIEST, HARDEST)) / 10;

/** The levels that a value passes through, at even spacing.
 * @type {(value: unknown, named: Record<string, number>) => number[]} */
function levelsOf(value, named) {
  const points = isTable(value) ? [value.from, value.to] : listOf(value);
  return points.map((point) => tidy(named[canonical(point)] ?? (Number(canonical(point).replace(",", ".")) || 1)));
}

/** The same line, through another number of points.
 * @type {(levels: number[], count: number) => number[]} */
function resampled(levels, count) {
  return Array.from({ length: count }, (_, index) => {
    const position = (index / (count - 1)) * (levels.length - 1);
    const [before, after] = [levels[Math.floor(position)], levels[Math.ceil(position)]];
    return tidy(before + (after - before) * (position % 1));
  });
}

class Difficulty {
  /** @type {number[]} */
  #levels = [];
  #curve = "linear";
  #isDragging = false;
  /** @type {SVGElement[]} */
  #handles = [];
  /** @type {Book | null} */
  #charted = null;
  /** @type {Option[]} */
  #curves = [];
  #line = drawn("polyline", { class: "chart-line" });
  #curveList = element("select", { "aria-label": "How it rises" });
  #wantsChart = false;
  #askForChart = button({ class: "link" }, () => this.#showChart(), "Set an exact level");
  #addPoint = button({ class: "link" }, () => this.#setPointCount(this.#levels.length + 1), "Add a point");
  #removePoint = button({ class: "link" }, () => this.#setPointCount(this.#levels.length - 1), "Remove one");

  /** @param {Binding} binding */
  constructor(binding) {
    this.binding = binding;
    this.chart = new Chart((puzzle) => binding.studio.viewer.goToPuzzle(puzzle));
    this.chart.overlay.append(this.#line);
    const { levels } = binding.studio.about.choices;
    const names = Object.keys(levels).sort((a, b) => levels[a] - levels[b]);
    this.presets = [undefined, ...names].map((value) => ({
      value,
      element: button({ class: "tile" }, () => binding.set(value), capitalised(value ?? "auto")),
    }));
    this.#curveList.addEventListener("change", () => {
      this.#curve = this.#curves[this.#curveList.selectedIndex].value;
      this.#commit();
    });
    this.shaping = element("div", { class: "row shaping" }, this.#curveList, this.#addPoint, this.#removePoint);
    const presets = element("div", { class: "chips" }, ...this.presets.map((preset) => preset.element));
    const help = element("p", { class: "help" }, "Drag an orange point up or down.");
    this.drawing = element("div", { class: "stack" }, this.chart.element, help, this.shaping);
    this.element = element("div", { class: "picker" }, presets, this.#askForChart, this.drawing);
  }

  /** @type {Control["show"]} */
  show(value, values) {
    const { studio, key, field } = this.binding;
    const { book } = studio.builder;
    const section = Number(key.split(".")[1]);
    if (book !== this.#charted)
      this.chart.show(book?.summary.puzzles.filter((one) => one.section === section + 1) ?? []);
    this.#charted = book;
    if (this.#isDragging || studio.project.isChanging) return;

    const isOneMaze = Number(valueAt(values, besideKey(key, "count"))) === 1;
    const built = book?.summary.sections[section];
    const asked = levelsOf(value, studio.about.choices.levels);
    const levels = asked.length > 0 ? asked : (built?.asked ?? built?.measured ?? [EASIEST]).map(tidy);
    if (isOneMaze) this.#levels = levels.slice(0, 1);
    else this.#levels = levels.length === 1 ? [levels[0], levels[0]] : levels;
    this.#curve = isTable(value) ? canonical(value.curve ?? "linear") : "linear";

    for (const preset of this.presets) {
      preset.element.setAttribute("aria-pressed", String(canonical(preset.value) === canonical(value)));
    }
    const curves = valuesInSchema(studio.about.schema, `${key}.curve`);
    const options = curves.map((curve) => ({ value: curve, label: nameOfValue(field, curve) }));
    this.#curves = showOptions(this.#curveList, options, this.#curve);
    // One maze has no curve, so its chart would only push the other choices out of sight.
    this.drawing.hidden = isOneMaze && !this.#wantsChart;
    this.#askForChart.hidden = !this.drawing.hidden;
    this.shaping.hidden = isOneMaze;
    this.#curveList.disabled = this.#levels.length > 2;
    this.#addPoint.disabled = this.#levels.length >= MOST_HANDLES;
    this.#removePoint.disabled = this.#levels.length <= 2;
    this.#drawHandles();
  }

  #showChart() {
    this.#wantsChart = true;
    this.drawing.hidden = false;
    this.#askForChart.hidden = true;
    this.#handles[0].focus();
  }

  /** @param {number} count */
  #setPointCount(count) {
    this.#levels = resampled(this.#levels, count);
    this.#commit();
  }

  /** @param {string} [burst] */
  #commit(burst) {
    const [from, to = from] = this.#levels;
    /** @type {number | number[] | Values} */
    let value = this.#curve === "linear" ? { from, to } : { from, to, curve: this.#curve };
    if (this.#levels.length > 2) value = [...this.#levels];
    else if (from === to && this.#curve === "linear") value = from;
    this.binding.set(value, { burst });
  }

  #drawHandles() {
    const count = this.#levels.length;
    if (this.#handles.length !== count) {
      this.#handles = this.#levels.map((_, index) => this.#handle(index, count));
      fill(this.chart.overlay, this.#line, ...this.#handles);
    }
    const points = this.#levels.map((level, index) => [
      this.chart.x(count === 1 ? 0.5 : index / (count - 1)),
      this.chart.y(level),
    ]);
    setAttributes(this.#line, { points: points.join(" "), visibility: this.#isDragging ? "visible" : "hidden" });
    for (const [index, handle] of this.#handles.entries()) {
      setAttributes(handle, { transform: `translate(${points[index]})`, "aria-valuenow": this.#levels[index] });
      fill(/** @type {Element} */ (handle.lastElementChild), String(this.#levels[index]));
    }
  }

  /** @param {number} index @param {number} count */
  #handle(index, count) {
    let name = `Level at point ${index + 1}`;
    if (index === 0) name = count === 1 ? "Level of the maze" : "Level of the first maze";
    else if (index === count - 1) name = "Level of the last maze";
    const range = { "aria-valuemin": EASIEST, "aria-valuemax": HARDEST, "aria-orientation": "vertical" };
    const handle = drawn(
      "g",
      { class: "chart-handle", role: "slider", tabindex: 0, "aria-label": name, ...range },
      drawn("circle", { class: "grip", r: GRIP_RADIUS }),
      drawn("circle", { r: HANDLE_RADIUS }),
      drawn("text", { y: -HANDLE_RADIUS - 5, "aria-hidden": "true" }),
    );
    /** @param {number} level */
    const moveTo = (level) => {
      this.#levels[index] = tidy(level);
      this.#drawHandles();
    };
    // A finger on a handle drags it, and anywhere else scrolls. CSS cannot say that for a part of an SVG.
    handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener("pointermove", (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      this.#isDragging = true;
      moveTo(this.chart.levelAt(event.clientY));
    });
    handle.addEventListener("lostpointercapture", () => {
      if (this.#isDragging) this.#commit();
      this.#isDragging = false;
    });
    handle.addEventListener("keydown", (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      moveTo(this.#levels[index] + KEY_STEPS[event.key]);
      this.#commit(this.binding.key);
    });
    return handle;
  }
}

/** @type {(binding: Binding) => Control} */
export function difficulty(binding) {
  return new Difficulty(binding);
}

/** The whole book's chart, which sets nothing.
 * @type {(binding: Binding) => Control} */
export function allLevels({ studio }) {
  const chart = new Chart((puzzle) => studio.viewer.goToPuzzle(puzzle));
  return { element: chart.element, show: () => chart.show(studio.builder.book?.summary.puzzles ?? []) };
}
