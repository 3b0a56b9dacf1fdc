// What a shop will ask about a book: which of its parts a model made, and the printer's content policies.

import { element } from "./dom.js";

/** @import { Book } from "./types.js" */

/** Nothing for a book that is printed at home.
 * @type {(book: Book) => HTMLElement[]} */
export function sellingReport({ summary, modelMade }) {
  if (!summary.selling || !modelMade) return [];
  const lead =
    modelMade.length > 0
      ? "A model (AI) made these built-in parts of your book. The mazes themselves are computed, and people drew the emoji."
      : "This book holds nothing built-in that a model (AI) made.";
  const rows = modelMade.flatMap(([kind, list]) => [element("dt", {}, kind), element("dd", {}, list)]);
  const policies = summary.selling.policies.map(({ text, source }) =>
    element("li", {}, `${text} `, element("a", { href: source, target: "_blank", rel: "noreferrer" }, "Source")),
  );
  return [
    element("h3", {}, "Made by a model"),
    element("p", {}, lead),
    element("dl", { class: "model-made" }, ...rows),
    element("h3", {}, `${summary.print.printer}'s content policies`),
    element("ul", { class: "policies" }, ...policies),
  ];
}
