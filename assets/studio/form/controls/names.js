// A class list: typed, pasted, dropped as a file or chosen from "My classes", and shown as it will print.

import { nameOfLevel } from "../../project/class-levels.js";
import { classInUse, PASTED_FILE, readClass } from "../../project/class-list.js";
import { asText, canonical, isTable, listOf } from "../../project/values.js";
import { openClassTable } from "../../screens/class-table.js";
import { tell } from "../../screens/toasts.js";
import { button, counted, element, fill, showInBox } from "../../viewer/dom.js";
import { icon } from "../../viewer/icons.js";
import { dropZone, showFileNames } from "./files.js";
import { MyClasses } from "./my-classes.js";

/**
 * @import { Line } from "../../project/class-list.js"
 * @import { State } from "../../project/project.js"
 * @import { Values } from "../../project/types.js"
 * @import { Binding, Control } from "../types.js"
 */

const ZONE = { prompt: "Or drop a class list (Excel, ODS or CSV)", accept: ".csv,.tsv,.txt,.xlsx,.ods" };
const EXAMPLE = "Ada\nOmar\nChloé";

/** @type {(text: string) => string[]} */
const linesOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);

/** @type {(entries: unknown) => string} */
const namesIn = (entries) =>
  listOf(entries)
    .map((entry) => asText(entry.name ?? entry))
    .join("\n");

/** What was typed as a list of the spec's. A pupil who had a group or a level there keeps it.
 * @type {(text: string, before: unknown) => unknown[] | undefined} */
function entriesTyped(text, before) {
  const entries = linesOf(text).map((name) => listOf(before).find((entry) => entry.name === name) ?? name);
  return entries.length > 0 ? entries : undefined;
}

/** Shows a list in a box, unless the box only says the same in its own way.
 * @type {(box: HTMLTextAreaElement, entries: unknown) => void} */
function showNames(box, entries) {
  const isEcho = box === document.activeElement && linesOf(box.value).join("\n") === namesIn(entries);
  if (!isEcho) showInBox(box, namesIn(entries));
}

/** Some names, one on each line.
 * @type {(binding: Binding) => Control} */
export function nameLines({ studio, key, set }) {
  const input = element("textarea", { rows: 2, spellcheck: "false" });
  /** @type {unknown} */
  let beforeTyping;
  input.addEventListener("input", () => set(entriesTyped(input.value, beforeTyping), { burst: key }));
  return {
    element: input,
    input,
    show(value) {
      if (input !== document.activeElement) beforeTyping = value;
      if (!studio.project.isChanging) showNames(input, value);
    },
  };
}

/** @type {(line: Line) => HTMLElement} */
function pupilChip({ entry: { name, group, level }, printed }) {
  const details = [group, level !== undefined && nameOfLevel(level).toLowerCase()].filter(Boolean).join(", ");
  return element(
    "li",
    {},
    printed === null ? element("s", {}, name) : printed,
    details && element("small", {}, ` ${details}`),
  );
}

/** @type {(binding: Binding) => Control} */
export function names({ studio, key, set }) {
  const { project } = studio;
  const input = element("textarea", { spellcheck: "false" });
  const myClasses = new MyClasses(studio);
  const fileName = element("ul", { class: "file-names" });
  const zone = dropZone(project, ZONE, (files) => set([...files.keys()][0], { files }), input);
  const heading = element("strong", { "aria-live": "polite" });
  const chips = element("ul");
  const editLabel = element("span");
  const edit = button({ class: "primary" }, () => openClassTable(studio), icon("people"), editLabel);
  const pupils = element(
    "div",
    { class: "pupils", hidden: true },
    element("div", { class: "field-head" }, heading, button({ class: "link" }, clear, "Clear")),
    chips,
    edit,
  );
  /** Where typing goes: into the pasted list, into the spec's own, or after a list that the box cannot show.
   * @type {"pasted" | "listed" | "added"} */
  let typing = "pasted";
  /** @type {unknown} */
  let addedBefore;
  /** @type {State | null} */
  let lastRead = null;
  /** @type {Line[]} */
  let lines = [];

  input.addEventListener("input", () => {
    const [burst, text] = [key, input.value];
    if (typing === "added") {
      project.edit([{ key: "class.add", value: entriesTyped(text, addedBefore) ?? null }], {
        burst,
        field: "class.add",
      });
    } else if (linesOf(text).length === 0) set(undefined, { burst });
    else if (typing === "listed") set(linesOf(text), { burst });
    else set(PASTED_FILE, { burst, files: new Map([[PASTED_FILE, new TextEncoder().encode(text)]]) });
  });

  async function clear() {
    /** @param {Values} values */
    const afterwards = (values) => {
      const keys = ["add", "leave_out", "groups", ...(canonical(values.class?.share) === "group" ? ["share"] : [])];
      const copies = { key: "class.copies", value: values.class?.copies ?? Math.max(lines.length, 1) };
      return [...keys.map((name) => ({ key: `class.${name}`, value: null })), copies];
    };
    await project.edit([{ key, value: null }], { afterwards });
    input.focus();
    tell("The book has no names now.", { label: "Undo", run: () => project.undo() });
  }

  /** @param {unknown} value @param {unknown} added */
  function showText(value, added) {
    const pasted = value === PASTED_FILE ? project.state.files.get(PASTED_FILE) : undefined;
    const isDropped = typeof value === "string" && !pasted;
    const isTyping = input === document.activeElement;
    if (isDropped || listOf(value).some(isTable)) typing = "added";
    else if (Array.isArray(value)) typing = "listed";
    else typing = "pasted";
    if (!isTyping) addedBefore = added;
    showFileNames(fileName, isDropped ? [value] : [], () => set(undefined));
    input.rows = typing === "added" ? 2 : 5;
    input.placeholder = typing === "added" ? "Type here to add more pupils" : EXAMPLE;
    if (typing !== "pasted") showNames(input, typing === "added" ? added : value);
    else if (pasted || !isTyping || linesOf(input.value).length > 0) showInBox(input, new TextDecoder().decode(pasted));
  }

  function showPupils() {
    const kept = classInUse(studio, lines);
    const count = counted(lines.filter((line) => line.printed !== null).length, "pupil");
    const words = `${kept ? `${kept.name}: ` : ""}${count}, as printed`;
    if (heading.textContent !== words) heading.textContent = words;
    editLabel.textContent = kept ? "Edit the class…" : "Edit, group and keep this class…";
    pupils.hidden = lines.length === 0;
  }

  async function readPupils() {
    const state = project.state;
    if (state === lastRead) return;
    lastRead = state;
    // A list that cannot be read fails the build too, which says why.
    const read = await readClass(studio).catch(() => null);
    if (state !== lastRead) return;
    lines = read?.lines ?? [];
    fill(chips, ...lines.map(pupilChip));
    showPupils();
  }

  let isNew = true;
  return {
    element: element("div", { class: "stack" }, myClasses.element, fileName, input, zone, pupils),
    input,
    show(value, values) {
      // As with any box, a name that is typed into one that stands empty would replace the list.
      if (project.isChanging && !isNew) return;
      isNew = false;
      myClasses.show(values);
      showText(value, values.class?.add);
      showPupils();
      readPupils();
    },
  };
}
