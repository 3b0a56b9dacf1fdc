// Builds elements. Strings only ever become text nodes or attribute values, so an author's words cannot become markup.

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 * @typedef {Node | string | null | undefined | false} Child
 */

/** @type {(target: Element, attributes: Attributes) => void} */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) target.removeAttribute(name);
    else target.setAttribute(name, value === true ? "" : String(value));
  }
}

/** Replaces an element's children, leaving out those that are absent.
 * @type {(parent: Element, ...children: Child[]) => void} */
export function fill(parent, ...children) {
  const present = children.filter((child) => child instanceof Node || typeof child === "string");
  parent.replaceChildren(...present);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  // Or else the browser copies what is typed, pupils' names too, to the disk, to restore the tab after a crash.
  if (["input", "textarea", "select"].includes(tag)) made.setAttribute("autocomplete", "off");
  setAttributes(made, attributes);
  fill(made, ...children);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function drawn(tag, attributes = {}, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  fill(made, ...children);
  return made;
}

/** @type {(attributes: Attributes, onClick: () => unknown, ...children: Child[]) => HTMLButtonElement} */
export function button(attributes, onClick, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", () => onClick());
  return made;
}

/** @type {(id: string) => HTMLElement} */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

let lastId = 0;

/** An id for tying a label to its control. */
export function newId() {
  lastId += 1;
  return `element-${lastId}`;
}

/** "1 maze", "2 mazes".
 * @type {(count: number, noun: string) => string} */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @type {(value: number, least: number, most: number) => number} */
export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
