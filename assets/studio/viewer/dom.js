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

/** Puts a text in a box, where the caret keeps its place among the letters that stay.
 * @type {(box: HTMLInputElement | HTMLTextAreaElement, text: string) => void} */
export function showInBox(box, text) {
  const { value: old, selectionEnd: caret, scrollTop } = box;
  // A box turns every line ending into \n.
  if (old === text.replace(/\r\n?/g, "\n")) return;
  box.value = text;
  if (caret === null || box !== document.activeElement) return;
  const { value } = box;
  const shorter = Math.min(old.length, value.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === value[head]) head += 1;
  while (head + tail < shorter && old.at(-tail - 1) === value.at(-tail - 1)) tail += 1;
  const place = caret < head ? caret : value.length - Math.min(old.length - caret, tail);
  box.setSelectionRange(place, place);
  box.scrollTop = scrollTop;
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
