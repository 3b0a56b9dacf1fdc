// One page on the desk: its picture, its guides, and a button over each of its mazes.

import { button, drawn, element, fill, setAttributes } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @import { Slot } from "./layout.js"
 * @import { Box, Puzzle } from "./types.js"
 */

/** @type {(slot: Slot) => string} */
function nameOf({ part, index }) {
  if (part === "cover") return "Cover";
  return part === "answers" ? `Answers ${index + 1}` : `Page ${index + 1}`;
}

/** @type {(box: Box, kind: string) => SVGElement} */
function guide([x, y, width, height], kind) {
  return drawn("rect", { x, y, width, height, class: kind });
}

/** A maze that can be clicked, and then offers another in its place. */
class MazeSpot {
  /** @param {Puzzle} puzzle @param {(puzzle: Puzzle) => void} onReroll */
  constructor(puzzle, onReroll) {
    this.puzzle = puzzle;
    this.facts = element("span");
    this.target = button({ class: "spot-target", title: "Click to swap this maze", "aria-expanded": "false" }, () =>
      this.#offer(this.offer.hidden !== false),
    );
    const another = button({ class: "primary" }, () => onReroll(this.puzzle), icon("again"), "Another one");
    this.offer = element("div", { class: "spot-offer", hidden: true }, this.facts, another);
    this.element = element("div", { class: "spot" }, this.target, this.offer);
    // Safari gives no focus to a clicked button, which would close the offer before its click arrives.
    this.offer.addEventListener("mousedown", (event) => event.preventDefault());
    this.element.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && this.element.contains(relatedTarget))) this.#offer(false);
    });
    this.element.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.target.focus({ preventScroll: true });
      this.#offer(false);
    });
  }

  /** @param {boolean} isOpen */
  #offer(isOpen) {
    if (isOpen) this.target.focus({ preventScroll: true });
    this.offer.hidden = !isOpen;
    this.target.setAttribute("aria-expanded", String(isOpen));
  }

  /** @param {Puzzle} puzzle @param {[number, number]} pageSize */
  show(puzzle, [pageWidth, pageHeight]) {
    this.puzzle = puzzle;
    const [x, y, width, height] = puzzle.box;
    Object.assign(this.element.style, {
      left: `${(100 * x) / pageWidth}%`,
      top: `${(100 * y) / pageHeight}%`,
      width: `${(100 * width) / pageWidth}%`,
      height: `${(100 * height) / pageHeight}%`,
    });
    this.target.setAttribute("aria-label", `Maze ${puzzle.number} on page ${puzzle.page}`);
    this.facts.textContent = `Level ${puzzle.level.toFixed(1)}`;
  }
}

export class Sheet {
  /** Which book and switches the picture was last asked for. */
  stamp = "";
  /** @type {MazeSpot[]} */
  #spots = [];
  #image = element("img");
  #message = element("p", { class: "sheet-message" });
  #guides = drawn("svg", { class: "sheet-guides", "aria-hidden": "true" });
  #caption = element("figcaption");

  /**
   * @param {Slot} slot
   * @param {() => void} onOpen
   * @param {((puzzle: Puzzle) => void) | undefined} onReroll
   */
  constructor(slot, onOpen, onReroll) {
    this.slot = slot;
    this.onReroll = onReroll;
    const opener = button({ class: "sheet-opener", "aria-label": `Open ${nameOf(slot).toLowerCase()}` }, onOpen);
    this.element = element("figure", { class: "sheet", "data-page": slot.key });
    fill(this.element, this.#image, this.#message, this.#guides, opener, this.#caption);
  }

  /** @param {Slot} slot @param {Puzzle[]} puzzles */
  place(slot, puzzles) {
    this.slot = slot;
    const { page, x, y, width, height } = slot;
    Object.assign(this.element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    this.element.dataset.side = slot.side;
    this.#caption.textContent = nameOf(slot);
    this.#message.textContent = page.inserted ? `Inserted: ${page.inserted}` : "";
    setAttributes(this.#image, { alt: nameOf(slot), hidden: page.inserted !== null });
    setAttributes(this.#guides, { viewBox: `0 0 ${page.size[0]} ${page.size[1]}` });
    fill(this.#guides, guide(page.trim, "trim"), ...page.zones.map((zone) => guide(zone, "zone")));
    this.#placeSpots(puzzles);
  }

  /** Spots are kept from one build to the next, so that "Another one" can be pressed again and again.
   * @param {Puzzle[]} puzzles */
  #placeSpots(puzzles) {
    if (!this.onReroll) return;
    for (const spare of this.#spots.splice(puzzles.length)) spare.element.remove();
    for (const [index, puzzle] of puzzles.entries()) {
      if (index === this.#spots.length) {
        this.#spots.push(new MazeSpot(puzzle, this.onReroll));
        this.element.append(this.#spots[index].element);
      }
      this.#spots[index].show(puzzle, this.slot.page.size);
    }
  }

  /** An SVG in an <img> can run no script and load nothing.
   * @param {Blob | string} picture */
  async showPicture(picture) {
    const earlier = this.#image.src;
    this.#image.src = typeof picture === "string" ? picture : URL.createObjectURL(picture);
    URL.revokeObjectURL(earlier);
    await this.#image.decode();
  }

  showFailure() {
    this.#image.removeAttribute("src");
    this.#message.textContent = "This page could not be drawn.";
  }

  remove() {
    URL.revokeObjectURL(this.#image.src);
    this.element.remove();
  }
}
