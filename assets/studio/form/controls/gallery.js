// A dialog for finding one of the built-in pictures, or bringing one's own.

import { builtInPicture } from "../../project/thumbnails.js";
import { showDialog } from "../../screens/dialogs.js";
import { button, counted, element, fill, newId } from "../../viewer/dom.js";
import { pictureLabel, pictureValue, searchPictures } from "../pictures.js";
import { capitalised } from "../schema.js";
import { dropZone } from "./files.js";

/**
 * @import { Picture, Studio } from "../../project/types.js"
 * @import { Binding } from "../types.js"
 */

export const PICTURE_FILES = ".svg,.png,.jpg,.jpeg,.webp,.gif,.bmp";

/** What children's books use most. The other groups follow in the engine's order. */
const FIRST_GROUPS = ["drawings", "nature", "food", "places", "activities", "shapes", "objects"];

/** @type {(pictures: Picture[]) => string[]} */
function groupsOf(pictures) {
  const all = new Set(pictures.map(({ group }) => group));
  return [...new Set([...FIRST_GROUPS.filter((group) => all.has(group)), ...all])];
}

/** The tile that a key leads to. Groups end in short rows, so up and down go by where the tiles stand.
 * @type {(tiles: HTMLElement[], from: HTMLElement, key: string) => HTMLElement | undefined} */
function tileBeside(tiles, from, key) {
  const index = tiles.indexOf(from);
  /** @type {(tile: HTMLElement) => boolean} */
  const isInLine = (tile) => tile.offsetLeft <= from.offsetLeft;
  if (key === "ArrowUp") {
    return tiles
      .slice(0, index)
      .reverse()
      .find((tile) => tile.offsetTop < from.offsetTop && isInLine(tile));
  }
  if (key === "ArrowDown") {
    const rowTop = tiles.find((tile) => tile.offsetTop > from.offsetTop)?.offsetTop;
    return tiles.filter((tile) => tile.offsetTop === rowTop && isInLine(tile)).at(-1);
  }
  return { ArrowLeft: tiles[index - 1], ArrowRight: tiles[index + 1], Home: tiles[0], End: tiles.at(-1) }[key];
}

class Gallery {
  /** @type {Map<Picture, HTMLElement>} */
  #made = new Map();
  /** @type {HTMLElement[]} */
  #tiles = [];
  #search = element("input", {
    type: "search",
    "aria-label": "Search the pictures",
    placeholder: "Whale, tractor, Easter…",
    autocomplete: "off",
  });
  #group = element("select", { "aria-label": "Kind of picture" });
  #count = element("p", { class: "help", role: "status" });
  #results = element("div", { class: "gallery" });

  /** @param {Studio} studio @param {Binding["set"]} onChoose */
  constructor(studio, onChoose) {
    this.studio = studio;
    this.onChoose = onChoose;
    this.groups = groupsOf(studio.about.choices.pictures);
    const options = this.groups.map((group) => element("option", { value: group }, capitalised(group)));
    fill(this.#group, element("option", { value: "" }, "All kinds"), ...options);
    this.parts = [element("div", { class: "gallery-search" }, this.#search, this.#group), this.#count, this.#results];

    this.#search.addEventListener("input", () => {
      this.#group.value = "";
      this.#show();
    });
    this.#group.addEventListener("change", () => {
      this.#search.value = "";
      this.#show();
    });
    this.#search.addEventListener("keydown", (event) => {
      if (event.isComposing || !["ArrowDown", "Enter"].includes(event.key)) return;
      event.preventDefault();
      this.#tiles[0]?.focus();
    });
    this.#results.addEventListener("keydown", (event) => {
      const next = event.target instanceof HTMLElement && tileBeside(this.#tiles, event.target, event.key);
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
    this.#results.addEventListener("focusin", (event) => this.#moveTabStop(event.target));
    this.#show();
  }

  /** All the tiles share one, so that Tab leads past them.
   * @param {EventTarget | null} target */
  #moveTabStop(target) {
    for (const old of this.#results.querySelectorAll("[tabindex='0']")) old.setAttribute("tabindex", "-1");
    if (target instanceof HTMLElement) target.tabIndex = 0;
  }

  /** @param {Picture} picture */
  #tile(picture) {
    const value = pictureValue(picture);
    const tile =
      this.#made.get(picture) ??
      button(
        { tabindex: -1 },
        () => this.onChoose(value),
        builtInPicture(this.studio.engine, value),
        element("span", {}, pictureLabel(picture)),
      );
    this.#made.set(picture, tile);
    return tile;
  }

  /** @returns {[heading: string, pictures: Picture[]][]} */
  #shelves() {
    const { choices } = this.studio.about;
    if (this.#search.value.trim()) return [["Found", searchPictures(choices, this.#search.value)]];
    const groups = this.#group.value ? [this.#group.value] : this.groups;
    return groups.map((name) => [capitalised(name), choices.pictures.filter(({ group }) => group === name)]);
  }

  #show() {
    const shelves = this.#shelves().filter(([, pictures]) => pictures.length > 0);
    const parts = shelves.map(([name, pictures]) => {
      const heading = element("h3", { id: newId() }, name);
      const tiles = pictures.map((picture) => this.#tile(picture));
      return element("div", { role: "group", "aria-labelledby": heading.id }, heading, ...tiles);
    });
    fill(this.#results, ...parts);
    this.#results.scrollTop = 0;
    this.#tiles = [...this.#results.querySelectorAll("button")];
    this.#moveTabStop(this.#tiles[0]);
    const { length } = this.#tiles;
    this.#count.textContent =
      length > 0 ? counted(length, "picture") : "Nothing has that name. Try another English word, or your own file.";
  }
}

/** @type {(studio: Studio, title: string, onChoose: Binding["set"]) => void} */
export function showGallery(studio, title, onChoose) {
  /** @type {Binding["set"]} */
  const choose = (value, options) => {
    dialog.close();
    return onChoose(value, options);
  };
  const ownSettings = { prompt: "Your own file (SVG, PNG, JPEG…)", accept: PICTURE_FILES };
  const ownFile = dropZone(studio.project, ownSettings, (files) => choose([...files.keys()][0], { files }));
  const dialog = showDialog(title, [...new Gallery(studio, choose).parts, ownFile], [], "Cancel");
}
