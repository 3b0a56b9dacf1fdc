// Controls that take files, by a button or by dropping.

import { freeName } from "../../project/files.js";
import { asText, listOf } from "../../project/values.js";
import { tell } from "../../screens/toasts.js";
import { button, element, fill } from "../../viewer/dom.js";
import { icon, iconButton } from "../../viewer/icons.js";

/**
 * @import { Project } from "../../project/project.js"
 * @import { Files } from "../../project/types.js"
 * @import { Binding, Control } from "../types.js"
 */

/** The engine's own limit. Checking it here saves reading a file that would be refused. */
const MOST_MEGABYTES = 500;

/** @type {(file: File) => Promise<Uint8Array>} */
export async function bytesOf(file) {
  if (file.size > MOST_MEGABYTES * 1_000_000) throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** @type {(chosen: File[], project: Project) => Promise<Files>} */
async function read(chosen, project) {
  /** @type {Files} */
  const files = new Map();
  for (const file of chosen) {
    try {
      const content = await bytesOf(file);
      await project.settled();
      files.set(freeName(file.name, content, new Map([...project.state.files, ...files])), content);
    } catch (error) {
      tell(`“${file.name}” could not be added: ${error instanceof Error ? error.message : error}`);
    }
  }
  return files;
}

/** Lets files be dropped on an element.
 * @type {(target: HTMLElement, onDrop: (files: File[]) => void) => void} */
export function acceptDrops(target, onDrop) {
  target.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("is-drop-target");
  });
  target.addEventListener("dragleave", () => target.classList.remove("is-drop-target"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("is-drop-target");
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    onDrop([...event.dataTransfer.files]);
  });
}

/** An unseen input that asks for files when it is clicked.
 * @type {(accept: string, isMultiple: boolean, onChoose: (files: File[]) => void) => HTMLInputElement} */
export function fileInput(accept, isMultiple, onChoose) {
  const input = element("input", { type: "file", accept, multiple: isMultiple, hidden: true });
  input.addEventListener("change", () => {
    const chosen = [...(input.files ?? [])];
    // Emptied, so that choosing the same file again is noticed.
    input.value = "";
    if (chosen.length > 0) onChoose(chosen);
  });
  return input;
}

/**
 * @typedef {{ prompt: string, accept: string, isMultiple?: boolean }} ZoneSettings
 * @param {Project} project A new file never takes the name of one that it has.
 * @param {ZoneSettings} settings
 * @param {(files: Files) => void} onFiles
 * @param {HTMLElement} [alsoOn] A second place to drop them.
 */
export function dropZone(project, { prompt, accept, isMultiple = false }, onFiles, alsoOn) {
  /** @param {File[]} chosen */
  const take = async (chosen) => {
    const files = await read(isMultiple ? chosen : chosen.slice(0, 1), project);
    if (files.size > 0) onFiles(files);
  };
  const input = fileInput(accept, isMultiple, take);
  const zone = button({ class: "drop-zone" }, () => input.click(), icon("upload"), prompt);
  acceptDrops(zone, take);
  if (alsoOn) acceptDrops(alsoOn, take);
  return element("div", {}, zone, input);
}

/** A list of files, each with a button that removes it.
 * @type {(list: HTMLElement, names: string[], onRemove: (name: string) => void) => void} */
export function showFileNames(list, names, onRemove) {
  if (list.dataset.names === asText(names)) return;
  list.dataset.names = asText(names);
  /** @param {string} name */
  const row = (name) =>
    element(
      "li",
      {},
      element("span", {}, name),
      iconButton("close", `Remove ${name}`, () => onRemove(name)),
    );
  fill(list, ...names.map(row));
}

/** @param {ZoneSettings} settings */
export function file(settings) {
  /** @type {(binding: Binding) => Control} */
  return ({ studio, set }) => {
    /** @type {string[]} */
    let names = [];
    const list = element("ul", { class: "file-names" });
    const zone = dropZone(studio.project, settings, (files) => {
      const added = [...files.keys()];
      set(settings.isMultiple ? [...new Set([...names, ...added])] : added[0], { files });
    });
    /** @param {string} name */
    const remove = (name) => {
      const rest = names.filter((other) => other !== name);
      set(rest.length > 0 ? rest : undefined);
    };
    return {
      element: element("div", { class: "stack" }, list, zone),
      show(value) {
        names = listOf(value).map(asText);
        showFileNames(list, names, remove);
      },
    };
  };
}
