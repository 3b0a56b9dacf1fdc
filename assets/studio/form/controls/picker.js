// A choice among tiles, each with a real picture, or among plain chips.

import { asText, canonical, listOf } from "../../project/values.js";
import { button, element, fill, newId } from "../../viewer/dom.js";
import { capitalised, optionsInSchema } from "../schema.js";
import { usualValue } from "./choices.js";
import { framedPicture, pictureOption } from "./tiles.js";

/**
 * @import { Sample } from "../../project/thumbnails.js"
 * @import { IconName } from "../../viewer/icons.js"
 * @import { Binding, Control, Option } from "../types.js"
 * @import { Usual } from "./choices.js"
 */

/**
 * Another way to give a value, such as a file of one's own. `choose` adds to the choice when mixing, or replaces it.
 * @typedef {(binding: Binding, choose: Choose) => Pick<Control, "element"> & Partial<Control>} Extra
 * @typedef {(value: unknown, options?: Parameters<Binding["set"]>[1], inPlaceOf?: unknown) => Promise<void>} Choose
 */

/**
 * @typedef {object} PickerSettings
 * @property {Usual} [usual]
 * @property {string} [none] Labels a first choice that leaves the key out.
 * @property {IconName} [noneIcon]
 * @property {(binding: Binding) => Option[]} [options] Those in the schema, if absent.
 * @property {(value: any) => Sample | undefined} [sample] Gives each choice its picture. Without it they are chips.
 * @property {boolean} [canMix] Whether the key takes a list, whose values the mazes take in turn.
 * @property {string} [alone] A choice that is never mixed with others, in place of "none".
 * @property {(value: unknown) => string} [describe] Names a value that is not among the choices.
 * @property {number} [firstFew] How many are shown until the rest are asked for.
 * @property {string} [look] A class for tiles of another shape.
 * @property {Extra} [search] Always in view, under the tiles.
 * @property {Extra[]} [extras] Shown with the rest of the tiles.
 * @property {string} [ownWords] What the link to the extras says.
 */

/** It is never mixed with other choices. */
const NONE = "none";

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => canonical(a) === canonical(b);

class Picker {
  /** @type {unknown[]} */
  #chosen = [];
  /** @type {{ option: Option, input: HTMLInputElement, element: HTMLElement }[]} */
  #tiles = [];
  /** Those that have no use in the book as it is.
   * @type {Option[]} */
  #idle = [];
  #ownValues = "";
  #showsAll = false;
  #groupName = newId();
  #mix = element("input", { type: "checkbox" });
  #order = element("p", { class: "help" });

  /** @param {Binding} binding @param {PickerSettings} settings */
  constructor(binding, settings) {
    this.binding = binding;
    this.settings = settings;
    const { none, noneIcon = "none", options = optionsInSchema, sample, canMix, look, search, extras = [] } = settings;
    /** @type {Option[]} */
    this.options = options(binding).map((option) => ({ sample: sample?.(option.value), ...option }));
    if (none) this.options.unshift({ value: undefined, label: none, icon: noneIcon });
    this.#tiles = this.options.map((option) => this.#tile(option));

    this.grid = element(
      "div",
      { class: this.#hasPictures ? `tiles ${look ?? ""}` : "chips" },
      ...this.#tiles.map((tile) => tile.element),
    );
    this.more = button({ class: "link", hidden: true }, () => this.#toggleAll());
    /** @type {Choose} */
    const choose = (value, options, inPlaceOf) => {
      this.#chosen = this.#chosen.filter((other) => !isSame(other, inPlaceOf));
      return this.#choose(value, true, options);
    };
    this.search = search?.(binding, choose);
    this.extras = extras.map((extra) => extra(binding, choose));
    this.ownWays = element("div", { class: "picker-extras" }, ...this.extras.map((extra) => extra.element));
    this.element = element(
      "div",
      { class: "picker" },
      this.grid,
      this.#order,
      this.search?.element,
      this.ownWays,
      this.more,
    );
    if (canMix) this.aside = element("label", { class: "mix" }, this.#mix, "Mix several");
    this.#mix.addEventListener("change", () => this.#switchMixing());
  }

  /** Switched off, it keeps the first choice. Switched on again, it has the others back. */
  #switchMixing() {
    const [first] = this.#chosen;
    /** @type {(earlier: unknown) => boolean} */
    const comesBack = (earlier) => this.#mix.checked && Array.isArray(earlier) && isSame(earlier[0], first);
    const wasMixed = this.binding.studio.project.state.aside[this.binding.key]?.some(({ value }) => comesBack(value));
    if (wasMixed || this.#chosen.length > 1) this.#set([first], { comesBack });
    else this.#refresh();
  }

  get #hasPictures() {
    return this.options.some((option) => option.sample ?? option.drawings ?? option.pictures);
  }

  /** @param {Option} option */
  #tile(option) {
    const input = element("input", { type: "radio", name: this.#groupName });
    input.addEventListener("change", () => this.#choose(option.value, input.checked));
    const frame = this.#hasPictures && framedPicture(this.binding.studio, option);
    const name = element("span", { class: "tile-name" }, option.label);
    return { option, input, element: element("label", { class: "tile" }, input, frame, name) };
  }

  /** @param {unknown} value @param {boolean} isChosen @param {Parameters<Binding["set"]>[1]} [options] */
  #choose(value, isChosen, options) {
    const { alone = NONE } = this.settings;
    const others = this.#chosen.filter((other) => ![undefined, alone, value].some((one) => isSame(other, one)));
    if (value === undefined) return this.#set([], options);
    if (!this.#mix.checked || value === alone) return this.#set([value], options);
    return this.#set(isChosen ? [...others, value] : others, options);
  }

  /** @param {unknown[]} chosen @param {Parameters<Binding["set"]>[1]} [options] */
  #set(chosen, options) {
    this.#chosen = chosen;
    if (chosen.length > 1) return this.binding.set(chosen, options);
    const { usual } = this.settings;
    return this.binding.set(chosen[0] === usual ? undefined : chosen[0], { ...options, standsFor: usual });
  }

  #toggleAll() {
    this.#showsAll = !this.#showsAll;
    this.#refresh();
  }

  /** @type {Control["show"]} */
  show(value, values) {
    if (this.binding.studio.project.isChanging) return;
    const given = listOf(value);
    this.#chosen = given.length > 0 ? given : [usualValue(this.settings.usual, values, this.binding.key)];
    if (given.length > 1) this.#mix.checked = true;
    this.#idle = this.options.filter((option) => option.when?.(values, this.binding.key) === false);
    const offered = this.options.filter((option) => !this.#idle.includes(option));
    this.#showOwnValues(given.filter((one) => !offered.some((option) => isSame(option.value, one))));
    for (const extra of [this.search, ...this.extras]) extra?.show?.(value, values);
    this.#refresh();
  }

  /** @param {unknown[]} ownValues */
  #showOwnValues(ownValues) {
    if (asText(ownValues) === this.#ownValues) return;
    this.#ownValues = asText(ownValues);
    for (const old of this.#tiles.splice(this.options.length)) old.element.remove();
    for (const value of new Map(ownValues.map((own) => [asText(own), own])).values()) {
      const listed = this.options.find((option) => isSame(option.value, value));
      const label = this.settings.describe?.(value);
      const own = label === undefined ? pictureOption(this.binding.studio, value) : { value, label };
      const tile = this.#tile(listed ? { ...listed } : own);
      this.#tiles.push(tile);
      this.grid.append(tile.element);
    }
  }

  /** @param {boolean} hasHiddenTiles */
  #moreLabel(hasHiddenTiles) {
    if (this.#showsAll) return "Show less";
    const { ownWords = "use your own" } = this.settings;
    if (this.extras.length === 0) return hasHiddenTiles ? "Show all" : "";
    return hasHiddenTiles ? `Show all, or ${ownWords}` : capitalised(ownWords);
  }

  #refresh() {
    const { firstFew } = this.settings;
    /** @type {(option: Option) => boolean} */
    const isChosen = (option) => this.#chosen.some((value) => isSame(value, option.value));
    const tiles = this.#tiles.filter((tile) => !this.#idle.includes(tile.option));
    for (const { input, element } of this.#tiles) {
      input.checked = false;
      element.hidden = !tiles.some((tile) => tile.element === element);
    }
    // Chosen tiles always show, and take the places of the last of the first few.
    let room = (firstFew ?? Infinity) - tiles.filter((tile) => isChosen(tile.option)).length;
    for (const [index, { option, input, element }] of tiles.entries()) {
      input.type = this.#mix.checked ? "checkbox" : "radio";
      if (!isChosen(option)) room -= 1;
      element.hidden = !(this.#showsAll || isChosen(option) || room >= 0 || index === 0);
    }
    for (const { option, input } of tiles) input.checked = isChosen(option);

    this.more.textContent = this.#moreLabel(tiles.some((tile) => tile.element.hidden));
    this.more.hidden = firstFew === undefined || this.more.textContent === "";
    this.more.setAttribute("aria-expanded", String(this.#showsAll));
    const hasOwnValue = this.#tiles.slice(this.options.length).some(({ option }) => !option.pictures);
    const isInUse = hasOwnValue || this.ownWays.contains(document.activeElement);
    this.ownWays.hidden = this.extras.length === 0 || (firstFew !== undefined && !this.#showsAll && !isInUse);

    const names = this.#chosen.map((value) => {
      const option = this.#tiles.find((tile) => isSame(tile.option.value, value))?.option;
      return option?.letters ?? option?.label;
    });
    this.#order.hidden = !this.#mix.checked;
    fill(
      this.#order,
      names.length > 1 ? `The mazes take turns: ${names.join(", ")}.` : "Pick more, and the mazes take turns.",
    );
  }
}

/** @param {PickerSettings} settings */
export function picker(settings = {}) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => new Picker(binding, settings);
}
