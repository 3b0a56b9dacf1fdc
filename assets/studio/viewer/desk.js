// The scrolling surface. Only the pages near the screen exist, so a book of any length costs the same to show.

import { element } from "./dom.js";
import { distanceTo } from "./layout.js";
import { Sheet } from "./sheet.js";

/**
 * @import { Layout, Slot } from "./layout.js"
 * @import { Part, Puzzle } from "./types.js"
 */

/**
 * The point of a page that is in the middle of the screen, in shares of the page's width and height.
 * @typedef {{ key: string, across: number, down: number }} Place
 */

/**
 * @typedef {object} DeskOptions
 * @property {(part: Part, index: number) => Promise<Blob | string>} picture
 * @property {(key: string) => void} onOpen
 * @property {(place: Place) => void} onScroll
 * @property {(puzzle: Puzzle) => void} [onReroll]
 */

/** How far beyond the screen pages are kept ready, in screens. */
const LOOK_AHEAD = 0.6;
/** Few pictures are asked for at once, so that pages that were scrolled past are never drawn. */
const MOST_LOADING = 2;

export class Desk {
  #surface = element("div", { class: "desk-surface" });
  element = element("div", { class: "desk", tabindex: 0, role: "region", "aria-label": "Pages" }, this.#surface);
  /** @type {Slot[]} */
  slots = [];
  size = { width: 0, height: 0 };
  /** @type {Map<string, Sheet>} */
  #sheets = new Map();
  /** @type {Map<string, Puzzle[]>} */
  #puzzles = new Map();
  #stamp = "";
  #loading = 0;
  /** Where the desk last scrolled itself to, which is not the reader choosing a new place. */
  #ownScroll = { left: 0, top: 0 };

  /** @param {DeskOptions} options */
  constructor(options) {
    this.options = options;
    this.element.addEventListener("scroll", () => this.#scrolled());
  }

  measure() {
    this.size = { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  /**
   * @param {Layout} layout
   * @param {Puzzle[]} puzzles
   * @param {string} stamp Differs whenever the pictures do.
   * @param {Place | null} place
   */
  show(layout, puzzles, stamp, place) {
    this.slots = layout.slots;
    this.#stamp = stamp;
    this.#puzzles.clear();
    for (const puzzle of puzzles) {
      const key = `book/${puzzle.page - 1}`;
      this.#puzzles.set(key, [...(this.#puzzles.get(key) ?? []), puzzle]);
    }
    Object.assign(this.#surface.style, { width: `${layout.width}px`, height: `${layout.height}px` });
    this.scrollTo(place);
  }

  /** @param {Place | null} place The top, if null. */
  scrollTo(place) {
    // If the book has become shorter, its last page is the nearest to the one that has gone.
    const slot = place && (this.slots.find(({ key }) => key === place.key) ?? this.slots.at(-1));
    if (place && slot) {
      this.element.scrollLeft = slot.x + place.across * slot.width - this.size.width / 2;
      this.element.scrollTop = slot.y + place.down * slot.height - this.size.height / 2;
    } else {
      this.element.scrollTo((this.element.scrollWidth - this.size.width) / 2, 0);
    }
    this.#ownScroll = { left: this.element.scrollLeft, top: this.element.scrollTop };
    this.#showNearPages();
  }

  #middle() {
    return { x: this.element.scrollLeft + this.size.width / 2, y: this.element.scrollTop + this.size.height / 2 };
  }

  /** @param {Slot[]} slots */
  #nearest(slots) {
    const { x, y } = this.#middle();
    let nearest = slots.at(0);
    for (const slot of slots) {
      if (nearest && distanceTo(slot, x, y) < distanceTo(nearest, x, y)) nearest = slot;
    }
    return nearest;
  }

  /** @returns {Place | null} */
  place() {
    const slot = this.#nearest(this.slots);
    if (!slot) return null;
    const { x, y } = this.#middle();
    return { key: slot.key, across: (x - slot.x) / slot.width, down: (y - slot.y) / slot.height };
  }

  puzzlesInView() {
    const { scrollTop } = this.element;
    const slots = this.slots.filter(
      (slot) => slot.y + slot.height > scrollTop && slot.y < scrollTop + this.size.height,
    );
    return slots.flatMap((slot) => this.#puzzles.get(slot.key) ?? []);
  }

  #scrolled() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const isResizing = clientWidth !== this.size.width || clientHeight !== this.size.height;
    if (isResizing || (scrollLeft === this.#ownScroll.left && scrollTop === this.#ownScroll.top)) return;
    this.#ownScroll = { left: Number.NaN, top: Number.NaN };
    this.#showNearPages();
    const place = this.place();
    if (place) this.options.onScroll(place);
  }

  #showNearPages() {
    const from = this.element.scrollTop - LOOK_AHEAD * this.size.height;
    const to = this.element.scrollTop + (1 + LOOK_AHEAD) * this.size.height;
    const near = this.slots.filter((slot) => slot.y + slot.height > from && slot.y < to);
    const keys = new Set(near.map((slot) => slot.key));
    for (const [key, sheet] of this.#sheets) {
      if (keys.has(key)) continue;
      if (sheet.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
      sheet.remove();
      this.#sheets.delete(key);
    }
    // Pages are kept in reading order, which is the order that the Tab key follows.
    /** @type {Element | null} */
    let previous = null;
    for (const slot of near) {
      let sheet = this.#sheets.get(slot.key);
      const isNew = !sheet;
      if (!sheet) {
        sheet = new Sheet(slot, () => this.options.onOpen(slot.key), this.options.onReroll);
        this.#sheets.set(slot.key, sheet);
        if (previous) previous.after(sheet.element);
        else this.#surface.prepend(sheet.element);
      }
      if (isNew || sheet.slot !== slot) sheet.place(slot, this.#puzzles.get(slot.key) ?? []);
      previous = sheet.element;
    }
    this.#loadPictures();
  }

  #loadPictures() {
    while (this.#loading < MOST_LOADING) {
      const stale = [...this.#sheets.values()].filter((sheet) => sheet.stamp !== this.#stamp);
      const slot = this.#nearest(stale.map((sheet) => sheet.slot));
      const sheet = slot && this.#sheets.get(slot.key);
      if (!sheet) break;
      sheet.stamp = this.#stamp;
      if (!sheet.slot.page.inserted) this.#load(sheet);
    }
    this.element.setAttribute("aria-busy", String(this.#loading > 0));
  }

  /** @param {Sheet} sheet */
  async #load(sheet) {
    const stamp = this.#stamp;
    const isWanted = () => stamp === this.#stamp && sheet.element.isConnected;
    this.#loading += 1;
    try {
      const picture = await this.options.picture(sheet.slot.part, sheet.slot.index);
      if (isWanted()) await sheet.showPicture(picture);
      else if (sheet.stamp === stamp) sheet.stamp = "";
    } catch {
      if (isWanted()) sheet.showFailure();
    }
    this.#loading -= 1;
    this.#loadPictures();
  }
}
