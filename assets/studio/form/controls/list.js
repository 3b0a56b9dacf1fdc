// A list of tables, such as the sections. Each is a card that can be opened, moved, copied and removed.

import { isTable, isWithin, listOf } from "../../project/values.js";
import { tell } from "../../screens/toasts.js";
import { button, element } from "../../viewer/dom.js";
import { icon, iconButton } from "../../viewer/icons.js";
import { Form } from "../form.js";
import { placeOf } from "../problems.js";

/**
 * @import { Studio, Values } from "../../project/types.js"
 * @import { Edit } from "../../viewer/types.js"
 * @import { Binding, Control } from "../types.js"
 */

/**
 * @typedef {object} ListSettings
 * @property {string} noun
 * @property {(values: Values) => Values} fresh A new entry.
 * @property {(entry: Values, index: number) => [name: string, detail: string]} describe
 * @property {(entry: Values, copyKey: string) => Edit[]} [afterCopy]
 * @property {(studio: Studio, index: number) => void} [onOpen]
 */

class Card {
  /** Made when the card is first opened.
   * @type {Form | null} */
  form = null;
  #name = element("strong");
  #detail = element("span");
  problems = element("div", { class: "notices" });
  body = element("div", { class: "card-body" }, this.problems);

  /** @param {List} list @param {number} index */
  constructor(list, index) {
    const what = `${list.settings.noun} ${index + 1}`;
    this.opener = button({ class: "card-opener" }, () => list.toggle(index), this.#name, this.#detail);
    this.up = iconButton("up", `Move ${what} up`, () => list.move(index, index - 1));
    this.down = iconButton("down", `Move ${what} down`, () => list.move(index, index + 1));
    const copy = iconButton("copy", `Copy ${what}`, () => list.copy(index));
    this.remove = iconButton("remove", `Remove ${what}`, () => list.remove(index));
    const head = element("div", { class: "card-head" }, this.opener, this.up, this.down, copy, this.remove);
    this.element = element("div", { class: "card" }, head, this.body);
  }

  /** @param {[string, string]} description @param {boolean} isOpen */
  show([name, detail], isOpen) {
    this.#name.textContent = name;
    this.#detail.textContent = detail;
    this.opener.setAttribute("aria-expanded", String(isOpen));
    this.body.hidden = !isOpen;
  }
}

class List {
  /** @type {Card[]} */
  #cards = [];
  /** @type {Values[]} */
  #entries = [];
  /** @type {number | null} */
  #open = null;
  #stack = element("div", { class: "stack" });

  /** @param {Binding} binding @param {ListSettings} settings */
  constructor(binding, settings) {
    this.binding = binding;
    this.settings = settings;
    this.project = binding.studio.project;
    this.adder = button({ class: "drop-zone" }, () => this.#add(), icon("plus"), `Add a ${settings.noun}`);
    this.element = element("div", { class: "stack" }, this.#stack, this.adder);
  }

  /** @type {Control["show"]} */
  show(value, values) {
    const { studio, key, field } = this.binding;
    this.#entries = listOf(value).map((entry) => (isTable(entry) ? entry : {}));
    // Several cards start closed, so that all can be seen at once.
    if (this.#cards.length === 0 && this.#entries.length === 1) this.#open = 0;
    for (const spare of this.#cards.splice(this.#entries.length)) spare.element.remove();
    for (const [index, entry] of this.#entries.entries()) {
      if (index === this.#cards.length) {
        this.#cards.push(new Card(this, index));
        this.#stack.append(this.#cards[index].element);
      }
      const card = this.#cards[index];
      const entryKey = `${key}.${index}`;
      const problems = studio.builder.problems.filter((problem) => isWithin(problem.key, entryKey));
      card.show(this.settings.describe(entry, index), index === this.#open);
      card.element.classList.toggle(
        "has-error",
        problems.some((problem) => problem.severity === "error"),
      );
      card.up.disabled = index === 0;
      card.down.disabled = index === this.#entries.length - 1;
      card.up.hidden = card.down.hidden = this.#entries.length === 1;
      if (index !== this.#open) continue;
      if (!card.form) {
        card.form = new Form(studio, field.items ?? [], `${entryKey}.`);
        card.body.append(card.form.element);
      }
      card.form.show(values);
      studio.problemWriter.showIn(
        card.problems,
        problems.filter((problem) => placeOf(problem) === entryKey),
      );
    }
    this.#stack.hidden = this.#entries.length === 0;
  }

  /** @param {number | null} index */
  #openCard(index) {
    this.#open = index;
    this.show(this.#entries, this.project.values ?? {});
  }

  /** @param {number} index */
  #goToCard(index) {
    this.#openCard(index);
    this.#cards[index]?.opener.focus({ preventScroll: true });
    this.#cards[index]?.element.scrollIntoView({ block: "start" });
  }

  /** @param {number} index */
  toggle(index) {
    if (index === this.#open) {
      this.#openCard(null);
      return;
    }
    this.#goToCard(index);
    this.settings.onOpen?.(this.binding.studio, index);
  }

  /** @param {string} key */
  reveal(key) {
    const index = Number.parseInt(key.slice(this.binding.key.length + 1), 10);
    this.#goToCard(index);
    this.#cards[index]?.form?.reveal(key);
  }

  /** Tells whether the focus may then be moved. It may not if the user has meanwhile gone on, as into the menu.
   * @param {Parameters<List["project"]["edit"]>[0]} edits */
  async #edit(edits) {
    const before = document.activeElement;
    await this.project.edit(edits);
    const now = document.activeElement;
    return now === before || now === document.body || this.element.contains(now);
  }

  async #add() {
    const index = this.#entries.length;
    const mayFocus = await this.#edit((values) => [
      { insert: `${this.binding.key}.${index}`, value: this.settings.fresh(values) },
    ]);
    if (mayFocus) this.#goToCard(index);
    else this.#openCard(index);
  }

  /** @param {number} index */
  async copy(index) {
    const { key } = this.binding;
    const after = this.settings.afterCopy?.(this.#entries[index], `${key}.${index + 1}`) ?? [];
    if (await this.#edit([{ copy: `${key}.${index}` }, ...after])) this.#goToCard(index + 1);
    else this.#openCard(index + 1);
  }

  /** @param {number} from @param {number} to */
  async move(from, to) {
    if (this.#open === from) this.#open = to;
    else if (this.#open === to) this.#open = from;
    if (!(await this.#edit([{ move: `${this.binding.key}.${from}`, to }]))) return;
    const card = this.#cards[to];
    const sameButton = to < from ? card.up : card.down;
    (sameButton.disabled ? card.opener : sameButton).focus();
  }

  /** @param {number} index */
  async remove(index) {
    const [name] = this.settings.describe(this.#entries[index], index);
    if (this.#open === index) this.#open = null;
    else if (this.#open !== null && this.#open > index) this.#open -= 1;
    const mayFocus = await this.#edit([{ key: `${this.binding.key}.${index}`, value: null }]);
    if (mayFocus) (this.#cards[index]?.opener ?? this.adder).focus();
    tell(`Removed “${name}”.`, { label: "Undo", run: () => this.project.undo() });
  }
}

/** @param {ListSettings} settings */
export function list(settings) {
  /** @type {(binding: Binding) => Control} */
  return (binding) => new List(binding, settings);
}
