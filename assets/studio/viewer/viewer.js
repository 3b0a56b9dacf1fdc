// The page viewer of the studio and the preview: a desk of pages under a bar of tools.

import { Desk } from "./desk.js";
import { button, clamp, element } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { fittedHeight, layOut } from "./layout.js";

/**
 * @import { Place } from "./desk.js"
 * @import { Child } from "./dom.js"
 * @import { IconName } from "./icons.js"
 * @import { Book, Part, Puzzle } from "./types.js"
 */

/**
 * @typedef {{ zoom: number, isOverview: boolean, hasGuides: boolean, hasAnswers: boolean, place: Place | null }} View
 * @typedef {object} ViewerOptions
 * @property {(book: Book, part: Part, index: number, withAnswers: boolean) => Promise<Blob | string>} picture
 * @property {(puzzle: Puzzle) => void} [onReroll]
 */

/** @type {View} */
const FIRST_VIEW = { zoom: 1, isOverview: false, hasGuides: false, hasAnswers: false, place: null };
const STORAGE_KEY = "mazepress-view";
const ZOOM_STEP = 1.25;
const LEAST_ZOOM = 0.4;
const MOST_ZOOM = 8;
/** How many pixels of wheel travel double the zoom. */
const WHEEL_DOUBLING = 300;

/** The view from before a reload.
 * @returns {View} */
function rememberedView() {
  try {
    return { ...FIRST_VIEW, ...JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}") };
  } catch {
    return { ...FIRST_VIEW };
  }
}

/** @type {(label: string) => HTMLInputElement} */
function numberBox(label) {
  const attributes = { type: "number", min: 1, required: true, inputmode: "numeric", "data-own-undo": true };
  return element("input", { ...attributes, "aria-label": label });
}

/** @type {(box: HTMLInputElement, last: number) => void} */
function showRange(box, last) {
  box.max = String(last);
  box.placeholder = last === 1 ? "1" : `1–${last}`;
}

/** @type {(label: Child[], box: HTMLInputElement, go: (number: number) => void) => HTMLElement} */
function goToForm(label, box, go) {
  const form = element("form", {}, element("label", {}, ...label, box));
  for (const type of ["change", "submit"]) {
    form.addEventListener(type, (event) => {
      event.preventDefault();
      if (box.validity.valid) go(box.valueAsNumber);
    });
  }
  return form;
}

export class Viewer {
  /** Told of the mazes on screen whenever the reader moves among the pages or touches one.
   * @type {(puzzles: Puzzle[]) => void} */
  onLook = () => {};
  /** @type {Book | null} */
  #book = null;
  #bookStamp = "";
  #view = rememberedView();
  #pixelRatio = devicePixelRatio;
  #zoomLabel = button({ class: "zoom-label", title: "Fit the page" }, () => this.#change({ zoom: 1 }));
  #mazeNumber = numberBox("Go to maze");
  #pageNumber = numberBox("Go to page");
  #switches = {
    isOverview: this.#switch("isOverview", "overview", "Overview"),
    hasGuides: this.#switch("hasGuides", "guides", "Guides"),
    hasAnswers: this.#switch("hasAnswers", "route", "Answers"),
  };

  /** @param {ViewerOptions} options */
  constructor({ picture, onReroll }) {
    this.desk = new Desk({
      picture: (part, index) => picture(/** @type {Book} */ (this.#book), part, index, this.#view.hasAnswers),
      onOpen: (key) => {
        this.#goToPage(key);
        this.desk.element.focus({ preventScroll: true });
      },
      onScroll: (place) => {
        this.#view.place = place;
        this.#remember();
        this.onLook(this.desk.puzzlesInView());
      },
      onReroll,
    });
    this.toolbar = this.#toolbar();
    this.element = element("div", { class: "viewer" }, this.toolbar, this.desk.element);
    new ResizeObserver(() => this.#resized()).observe(this.desk.element);
    for (const type of ["click", "keydown", "change", "submit"]) {
      this.element.addEventListener(type, () => this.onLook(this.desk.puzzlesInView()));
    }
    this.desk.element.addEventListener("keydown", (event) => this.#pressed(event));
    this.desk.element.addEventListener("wheel", (event) => this.#wheeled(event), { passive: false });
  }

  /** @param {Book} book @param {string} stamp Differs for each build. */
  show(book, stamp) {
    this.#book = book;
    this.#bookStamp = stamp;
    const lastNumber = book.summary.puzzles.reduce((most, puzzle) => Math.max(most, puzzle.number), 1);
    showRange(this.#mazeNumber, lastNumber);
    showRange(this.#pageNumber, book.parts.book.length);
    this.#change({});
  }

  /** Clears the desk for a different book. */
  reset() {
    this.#book = null;
    this.#change(FIRST_VIEW);
  }

  /** @param {Puzzle} puzzle */
  goToPuzzle(puzzle) {
    this.#goToPage(`book/${puzzle.page - 1}`);
  }

  /** Goes to the first maze, if the reader is still at the pages before it. */
  showSomeMaze() {
    const first = this.#book?.summary.puzzles[0];
    const [part, index] = this.desk.place()?.key.split("/") ?? [];
    const isBefore = part === "cover" || (part === "book" && first && Number(index) < first.page - 1);
    if (first && isBefore && !this.#view.isOverview) this.goToPuzzle(first);
  }

  /** @param {Part} part */
  goToPart(part) {
    if (this.#book?.parts[part].length) this.#goToPage(`${part}/0`);
  }

  /** @param {string} key */
  #goToPage(key) {
    this.#change({ isOverview: false, place: { key, across: 0.5, down: 0.51 } });
  }

  /** @param {Partial<View>} changes */
  #change(changes) {
    const view = Object.assign(this.#view, changes);
    this.#remember();
    this.#zoomLabel.textContent = view.zoom === 1 ? "Fit" : `${Math.round(100 * view.zoom)}%`;
    this.#switches.isOverview.checked = view.isOverview;
    this.#switches.hasGuides.checked = view.hasGuides;
    this.#switches.hasAnswers.checked = view.hasAnswers;
    this.element.classList.toggle("is-overview", view.isOverview);
    this.element.classList.toggle("has-guides", view.hasGuides);
    this.desk.measure();
    const layout = this.#book ? layOut(this.#book, this.desk.size, view) : { slots: [], width: 0, height: 0 };
    this.desk.show(layout, this.#book?.summary.puzzles ?? [], `${this.#bookStamp} ${view.hasAnswers}`, view.place);
  }

  #remember() {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(this.#view));
    } catch {
      // Storage is switched off, so a reload starts at the first page.
    }
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const zoom = clamp(this.#view.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const isFitted = Math.abs(zoom - 1) < 0.01;
    this.#change({ zoom: isFitted ? 1 : zoom, isOverview: false, place: this.#view.place ?? this.desk.place() });
  }

  #resized() {
    const before = this.desk.size;
    const isBrowserZoom = devicePixelRatio !== this.#pixelRatio;
    this.#pixelRatio = devicePixelRatio;
    this.desk.measure();
    if (isBrowserZoom && this.#book && before.width > 0 && !this.#view.isOverview) {
      // Fitting the smaller desk would undo the browser's zoom, so pages keep their size in CSS pixels.
      this.#zoomBy(fittedHeight(this.#book, "book", before) / fittedHeight(this.#book, "book", this.desk.size));
    } else {
      this.#change({});
    }
  }

  /** Ctrl and the wheel is also what a pinch on a touchpad sends.
   * @param {WheelEvent} event */
  #wheeled(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.#zoomBy(2 ** (-event.deltaY / WHEEL_DOUBLING));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "+" || event.key === "=") this.#zoomBy(ZOOM_STEP);
    else if (event.key === "-") this.#zoomBy(1 / ZOOM_STEP);
    else if (event.key === "0") this.#change({ zoom: 1 });
    else if (event.key === "PageDown") this.#turn(1);
    else if (event.key === "PageUp") this.#turn(-1);
    else return;
    event.preventDefault();
  }

  /** Goes to the next or the previous row of pages, or to the next page where facing pages are too wide to be seen together.
   * @param {1 | -1} direction */
  #turn(direction) {
    const { slots, size } = this.desk;
    const here = this.#view.place ?? this.desk.place();
    const index = slots.findIndex((slot) => slot.key === here?.key);
    const top = slots[index]?.y ?? 0;
    const isTooWide = slots.some((slot) => slot.side !== "single" && 2 * slot.width > size.width);
    const beyond = slots.filter((slot) => Math.sign(slot.y - top) === direction);
    const next = isTooWide ? slots[index + direction] : beyond.at(direction === 1 ? 0 : -1);
    if (next) this.#change({ place: { key: next.key, across: 0.5, down: 0.51 } });
  }

  /** @param {"isOverview" | "hasGuides" | "hasAnswers"} name @param {IconName} iconName @param {string} label */
  #switch(name, iconName, label) {
    const input = element("input", { type: "checkbox" });
    input.addEventListener("change", () => this.#change({ [name]: input.checked }));
    element("label", { class: "tool", title: label }, input, icon(iconName), element("span", {}, label));
    return input;
  }

  #toolbar() {
    const toMaze = goToForm([element("span", {}, "Go to "), "maze"], this.#mazeNumber, (wanted) => {
      const puzzle = this.#book?.summary.puzzles.find(({ number }) => number === wanted);
      if (puzzle) this.goToPuzzle(puzzle);
    });
    const toPage = goToForm(["page"], this.#pageNumber, (number) => this.#goToPage(`book/${number - 1}`));
    const goTo = element("div", { class: "go-to" }, toMaze, toPage);
    const zoom = element(
      "div",
      { class: "zoom" },
      iconButton("minus", "Zoom out", () => this.#zoomBy(1 / ZOOM_STEP)),
      this.#zoomLabel,
      iconButton("plus", "Zoom in", () => this.#zoomBy(ZOOM_STEP)),
    );
    const switches = Object.values(this.#switches).map((input) => input.parentElement);
    return element("div", { class: "viewer-tools" }, ...switches, goTo, zoom);
  }
}
