// "My classes": a button for each kept class, which gives the book its pupils.

import { hasNames, keptClassOf, useClass } from "../../project/class-list.js";
import { asText, canonical, listOf } from "../../project/values.js";
import { tell } from "../../screens/toasts.js";
import { button, counted, element, fill } from "../../viewer/dom.js";
import { icon, iconButton } from "../../viewer/icons.js";

/**
 * @import { KeptClass } from "../../project/classes.js"
 * @import { Studio, Values } from "../../project/types.js"
 */

export class MyClasses {
  element = element("div", { class: "my-classes", role: "group", "aria-label": "My classes", hidden: true });
  #shown = "";

  /** @param {Studio} studio @param {{ isOffer?: boolean }} options An offer stands in a lesson that has no pupils yet. */
  constructor(studio, { isOffer = false } = {}) {
    this.studio = studio;
    this.isOffer = isOffer;
    this.element.classList.toggle("is-offer", isOffer);
  }

  /** @param {Values} values */
  show(values) {
    const classes = this.studio.classes.list();
    const inUse = keptClassOf(classes, listOf(values.class?.names));
    const isUnwanted = this.isOffer && (canonical(values.layout) !== "worksheet" || (hasNames(values) && !inUse));
    this.element.hidden = classes.length === 0 || isUnwanted;
    const shown = asText(classes);
    if (shown !== this.#shown) {
      const heading = element(
        "span",
        { class: "field-label" },
        this.isOffer ? "Make a sheet for each pupil in" : "My classes",
      );
      fill(this.element, heading, ...classes.map((kept) => this.#chip(kept)));
    }
    this.#shown = shown;
    for (const [index, chip] of [...this.element.querySelectorAll("[aria-pressed]")].entries()) {
      chip.ariaPressed = String(classes[index] === inUse);
    }
  }

  /** @param {KeptClass} kept */
  #chip(kept) {
    const { classes, project } = this.studio;
    const size = element("small", {}, counted(kept.content.names.length, "pupil"));
    const use = async () => {
      const hadNames = hasNames(project.values ?? {});
      await useClass(this.studio, kept);
      if (hadNames)
        tell(`The book now has the pupils of “${kept.name}”.`, { label: "Undo", run: () => project.undo() });
    };
    const remove = () => {
      classes.remove(kept.id);
      const { name, content } = kept;
      tell(`“${name}” was taken out of My classes.`, { label: "Undo", run: () => classes.keep({ name, content }) });
    };
    return element(
      "span",
      { class: "class-chip" },
      button({ "aria-pressed": "false" }, use, icon("people"), element("span", {}, kept.name), size),
      !this.isOffer && iconButton("close", `Take ${kept.name} out of My classes`, remove),
    );
  }
}
