// A chart of the levels asked for and measured. Its points are one Tab stop, with the arrow keys to move among them.

import { clamp, drawn, element, fill } from "./dom.js";

/** @import { Puzzle } from "./types.js" */

const WIDTH = 340;
const HEIGHT = 184;
const PLOT = { left: 36, right: WIDTH - 16, top: 12, bottom: HEIGHT - 26 };
const MOST_MAZE_NUMBERS = 8;
const USUAL_TOP_LEVEL = 10;
const SMALLEST_POINT = 1.4;
const LARGEST_POINT = 3.5;
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };

/** @type {(puzzle: Puzzle) => string} */
function describe({ number, level, size, page }) {
  return `Maze ${number}: level ${level.toFixed(1)}, ${size}, page ${page}`;
}

/** The first and the last, and a few round numbers that stand clear of them.
 * @type {(first: number, last: number) => number[]} */
function roundNumbers(first, last) {
  const least = Math.max((last - first) / MOST_MAZE_NUMBERS, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const between = [];
  for (let number = step; number <= last - least; number += step) {
    if (number >= first + least) between.push(number);
  }
  return [...new Set([first, ...between, last])];
}

export class Chart {
  #scale = drawn("g", { class: "chart-scale", "aria-hidden": "true" });
  #asked = drawn("path", { class: "chart-asked" });
  #points = drawn("g", { class: "chart-points" });
  /** For whatever the owner draws over the chart. */
  overlay = drawn("g");
  svg = drawn("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group", "aria-label": "Levels of the mazes" });
  #topLevel = USUAL_TOP_LEVEL;
  /** @type {Puzzle[]} */
  #puzzles = [];

  /** @param {(puzzle: Puzzle) => void} onOpen */
  constructor(onOpen) {
    fill(this.svg, this.#scale, this.#asked, this.#points, this.overlay);
    const key = [
      element("small", {}, "Level of each maze"),
      element("span", { class: "asked" }, "Asked for"),
      element("span", { class: "measured" }, "Measured"),
    ];
    this.element = element("div", { class: "chart" }, this.svg, element("p", { class: "chart-key" }, ...key));
    this.#points.addEventListener("click", (event) => onOpen(this.#puzzles[this.#indexOf(event)]));
    this.#points.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") onOpen(this.#puzzles[this.#indexOf(event)]);
      else if (event.key in KEY_STEPS) this.#focusPoint(this.#indexOf(event) + KEY_STEPS[event.key]);
      else return;
      event.preventDefault();
    });
  }

  /** @param {number} share From 0 at the left to 1 at the right. */
  x(share) {
    return PLOT.left + share * (PLOT.right - PLOT.left);
  }

  /** @param {number} level */
  y(level) {
    return PLOT.bottom - ((Math.max(level, 0.5) - 1) / (this.#topLevel - 1)) * (PLOT.bottom - PLOT.top);
  }

  /** The level at a height on the screen.
   * @param {number} clientY */
  levelAt(clientY) {
    const { top, height } = this.svg.getBoundingClientRect();
    const y = ((clientY - top) / height) * HEIGHT;
    return 1 + ((PLOT.bottom - y) / (PLOT.bottom - PLOT.top)) * (this.#topLevel - 1);
  }

  /** @param {Puzzle[]} puzzles */
  show(puzzles) {
    if (puzzles === this.#puzzles) return;
    this.#puzzles = puzzles;
    this.#topLevel = puzzles.reduce((top, puzzle) => Math.max(top, Math.round(puzzle.level)), USUAL_TOP_LEVEL);
    this.#drawScale();

    // Mazes are placed by their number, so that in a class all the pupils' first mazes share a column.
    const numbers = puzzles.map((puzzle) => puzzle.number).sort((a, b) => a - b);
    const first = numbers[0];
    const span = numbers[numbers.length - 1] - first;
    /** @type {(puzzle: { number: number }) => number} */
    const across = (puzzle) => this.x(span === 0 ? 0.5 : (puzzle.number - first) / span);

    for (const number of puzzles.length > 0 ? roundNumbers(first, first + span) : []) {
      this.#scale.append(drawn("text", { class: "maze-number", x: across({ number }), y: HEIGHT - 7 }, String(number)));
    }

    const steps = puzzles.map((puzzle, index) => {
      if (puzzle.target === null) return "";
      const previous = puzzles[index - 1];
      const goesOn = previous?.section === puzzle.section && previous.number < puzzle.number;
      return `${goesOn && previous.target !== null ? "L" : "M"}${across(puzzle)} ${this.y(puzzle.target)}h0`;
    });
    this.#asked.setAttribute("d", steps.join(""));

    const r = clamp((PLOT.right - PLOT.left) / (2 * span + 2), SMALLEST_POINT, LARGEST_POINT);
    const points = puzzles.map((puzzle, index) => {
      const attributes = { cx: across(puzzle), cy: this.y(puzzle.level), r, role: "button" };
      return drawn("circle", { ...attributes, tabindex: index === 0 ? 0 : -1 }, drawn("title", {}, describe(puzzle)));
    });
    fill(this.#points, ...points);
  }

  #drawScale() {
    fill(this.#scale);
    for (let level = 1; level <= this.#topLevel; level++) {
      const y = this.y(level);
      const line = drawn("line", { x1: PLOT.left - 12, x2: WIDTH - 4, y1: y, y2: y });
      this.#scale.append(line, drawn("text", { x: PLOT.left - 18, y }, String(level)));
    }
  }

  /** @param {Event} event */
  #indexOf({ target }) {
    return [...this.#points.children].indexOf(/** @type {Element} */ (target));
  }

  /** @param {number} index */
  #focusPoint(index) {
    const points = [...this.#points.querySelectorAll("circle")];
    const chosen = points[clamp(index, 0, points.length - 1)];
    this.#points.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    chosen.setAttribute("tabindex", "0");
    chosen.focus();
  }
}
