// Turns a table of fields into labelled controls, and keeps them in step with the spec.

import { isWithin, valueAt } from "../project/values.js";
import { element, newId, setAttributes } from "../viewer/dom.js";
import { placeOf } from "./problems.js";
import { setField } from "./set-field.js";

/**
 * @import { Studio, Values } from "../project/types.js"
 * @import { Binding, Field, Group, Item } from "./types.js"
 */

const FOCUSABLE = "input:checked, input:not([type=radio], [type=file]), select, textarea, button, [tabindex='0']";

/** A control with its label, its help and its problems. */
class FieldView {
  #wasInvalid = false;

  /** @param {Studio} studio @param {Field} field @param {string} key */
  constructor(studio, field, key) {
    this.studio = studio;
    this.field = field;
    this.key = key;
    /** @type {Binding["set"]} */
    const set = (value, options) => setField(studio, field, key, value, options);
    this.control = field.control({ studio, field, key, set });
    this.problems = element("div", { class: "notices", id: newId() });

    const { input, aside } = this.control;
    const label = element(input ? "label" : "span", { class: "field-label", id: newId() }, field.label);
    const help = field.help ? element("p", { class: "help", id: newId() }, field.help) : null;
    const head = element("div", { class: "field-head" }, label, aside);
    this.element = element("div", { class: "field", "data-key": key }, head, this.control.element, this.problems, help);
    const describedBy = [this.problems.id, help?.id].join(" ").trim();
    if (input) {
      setAttributes(input, { id: newId(), "aria-describedby": describedBy });
      setAttributes(label, { for: input.id });
    } else {
      setAttributes(this.element, { role: "group", "aria-labelledby": label.id, "aria-describedby": describedBy });
    }
  }

  /** @param {Values} values */
  show(values) {
    const { field, key, studio } = this;
    const value = valueAt(values, key);
    const hasInnerFields = field.isTable || field.items;
    const problems = studio.builder.problems.filter((problem) =>
      hasInnerFields ? placeOf(problem) === key : isWithin(placeOf(problem), key),
    );
    const isInUse = value !== undefined || problems.length > 0 || this.element.contains(document.activeElement);
    this.element.hidden = !isInUse && field.when?.(values, key) === false;
    this.control.show(value, values);
    studio.problemWriter.showIn(this.problems, problems);
    const isInvalid = problems.some((problem) => problem.severity === "error");
    this.control.input?.setAttribute("aria-invalid", String(isInvalid));
    if (isInvalid && !this.#wasInvalid) this.#unfold();
    this.#wasInvalid = isInvalid;
  }

  #unfold() {
    const fold = this.element.closest("details");
    if (fold) fold.open = true;
  }

  /** @param {string} key */
  reveal(key) {
    this.#unfold();
    if (this.control.reveal && key !== this.key) {
      this.control.reveal(key);
      return;
    }
    /** @type {HTMLElement | null} */
    const target = this.control.input ?? this.control.element.querySelector(FOCUSABLE);
    target?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "center" });
  }
}

export class Form {
  /** @type {FieldView[]} */
  #views = [];
  /** @type {{ group: Group, element: HTMLElement }[]} */
  #groups = [];
  #isOrdered = false;

  /** @param {Studio} studio @param {Item[]} items @param {string} prefix Within a list, such as "section.0.". */
  constructor(studio, items, prefix = "") {
    /** @param {Field} field */
    const fieldElement = (field) => {
      const view = new FieldView(studio, field, prefix + field.key);
      this.#views.push(view);
      return view.element;
    };
    /** @param {Group} group */
    const groupElement = (group) => {
      const fields = element("div", { class: "fields" }, ...group.fields.map(fieldElement));
      const made = group.isFolded
        ? element("details", { class: "group" }, element("summary", {}, group.heading), fields)
        : element("div", { class: "group" }, element("h3", {}, group.heading), fields);
      this.#groups.push({ group, element: made });
      return made;
    };
    const children = items.map((item) => ("fields" in item ? groupElement(item) : fieldElement(item)));
    this.element = element("div", { class: "fields" }, ...children);
  }

  /** @param {Values} values */
  show(values) {
    if (!this.#isOrdered) this.#putLeadersFirst(values);
    for (const view of this.#views) view.show(values);
    for (const { group, element } of this.#groups) element.hidden = group.when?.(values, "") === false;
  }

  /** @param {Values} values */
  #putLeadersFirst(values) {
    this.#isOrdered = true;
    for (const { element } of this.#views.filter(({ field, key }) => field.leads?.(values, key)).reverse()) {
      element.parentElement?.prepend(element);
      this.element.prepend(element.closest(".group") ?? element);
    }
  }

  /** Unfolds, scrolls to and focuses the field of a key.
   * @param {string} key */
  reveal(key) {
    const holders = this.#views.filter((view) => isWithin(key, view.key));
    const innermost = holders.sort((a, b) => b.key.length - a.key.length).at(0);
    innermost?.reveal(key);
  }
}
