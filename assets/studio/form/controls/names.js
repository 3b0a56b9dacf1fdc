// A class list: pasted or dropped as a file, and shown as the engine read it.

import { asText } from "../../project/values.js";
import { counted, element, fill } from "../../viewer/dom.js";
import { dropZone, showFileNames } from "./files.js";

/**
 * @import { State } from "../../project/project.js"
 * @import { Binding, Control } from "../types.js"
 */

/** Pasted text becomes a file, so that rows copied from a spreadsheet are read just as a saved one is. */
const PASTED_FILE = "pasted-names.csv";
const ZONE = { prompt: "Or drop a class list (Excel, ODS or CSV)", accept: ".csv,.tsv,.txt,.xlsx,.ods" };

/** @type {(binding: Binding) => Control} */
export function names({ studio, key, set }) {
  const { project, engine } = studio;
  const input = element("textarea", {
    rows: 6,
    placeholder: "Ada\nOmar\nChloé",
    spellcheck: "false",
    autocomplete: "off",
  });
  const fileName = element("ul", { class: "file-names" });
  const zone = dropZone(project, ZONE, (files) => set([...files.keys()][0], { files }), input);
  const pupils = element("div", { class: "pupils", "aria-live": "polite" });
  let isListedInSpec = false;
  /** @type {State | null} */
  let lastRead = null;

  const lines = () => input.value.split("\n").flatMap((line) => (line.trim() ? [line.trim()] : []));
  input.addEventListener("input", () => {
    if (lines().length === 0) set(undefined, { burst: key });
    else if (isListedInSpec) set(lines(), { burst: key });
    else set(PASTED_FILE, { burst: key, files: new Map([[PASTED_FILE, new TextEncoder().encode(input.value)]]) });
  });

  /** @param {unknown} value */
  function showText(value) {
    const pasted = value === PASTED_FILE ? project.state.files.get(PASTED_FILE) : undefined;
    const isDropped = typeof value === "string" && !pasted;
    isListedInSpec = Array.isArray(value);
    showFileNames(fileName, isDropped ? [value] : [], () => set(undefined));
    const text = Array.isArray(value) ? value.map(asText).join("\n") : new TextDecoder().decode(pasted);
    const isEcho = input === document.activeElement && !pasted && lines().join("\n") === text;
    if (!isEcho && input.value !== text) input.value = text;
  }

  /** @param {unknown} value */
  async function showPupils(value) {
    const state = project.state;
    if (state === lastRead) return;
    lastRead = state;
    // A list that cannot be read fails the build too, which says why.
    const read = value === undefined ? null : await engine.pupils(state.text).catch(() => null);
    if (state !== lastRead) return;
    const list = (read?.pupils ?? []).map(({ name, level, group }) =>
      element(
        "li",
        {},
        name,
        group && element("small", {}, ` ${group}`),
        typeof level === "number" && element("small", {}, ` level ${level}`),
      ),
    );
    if (list.length === 0) fill(pupils);
    else fill(pupils, element("strong", {}, `${counted(list.length, "pupil")}, as read:`), element("ul", {}, ...list));
  }

  return {
    element: element("div", { class: "stack" }, input, fileName, zone, pupils),
    input,
    show(value) {
      if (project.isChanging) return;
      showText(value);
      showPupils(value);
    },
  };
}
