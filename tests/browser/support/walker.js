// Finds the form's controls in the page and works them, with no knowledge of any one field.
import { readFileSync } from "node:fs";
import { inRepository } from "./tools.js";

/** Every pupil's name that is ever given holds this, so that it can be searched for. */
export const SURNAME = "Zorblatt";

const WORDS = ["1", "2", "3", "5", "12", "cat", "Red = 3", "6mm", "4-8", "navy", "two words", ""];
const inTests = (name) => readFileSync(inRepository(`tests/pinned-files/${name}`));
/** A file for a box that accepts the ending. Two that differ have different sizes. */
const FILES = {
  ".png": (number) => ["image.png", Buffer.concat([inTests("dark.png"), Buffer.alloc(number % 3)])],
  ".csv": (number) => ["list.csv", Buffer.from(`Name,Group\nAda${number} ${SURNAME},Red\nBo ${SURNAME},Red\n`)],
  ".ttf": () => ["extra.ttf", readFileSync(inRepository("fonts/Comfortaa-Bold.ttf"))],
  ".pdf": (number) => ["more.pdf", Buffer.from("%PDF-1.4".padEnd(number))],
};

/** Numbers from 0 to 1 that follow from a seed. */
export function randomFrom(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return Object.assign(random, { pick: (list) => list[Math.floor(random() * list.length)] });
}

/** Runs in the page, to note what it last asked the engine to build, and how many changes are on their way. */
export function watchEngine() {
  const realFetch = window.fetch;
  window.watched = { changes: 0, project: null, puzzles: null, sizes: {} };
  window.fetch = async (address, options) => {
    if (!options?.body) return realFetch(address, options);
    const { watched } = window;
    watched.changes += 1;
    const [line] = (await options.body.text()).split("\n", 1);
    const request = JSON.parse(line);
    if (request.do === "store") watched.sizes[request.id] = options.body.size - line.length;
    const isChange = request.do === "edit" || request.do === "values";
    if (request.do === "build") Object.assign(watched, { project: request.project, puzzles: null });
    if (!isChange) watched.changes -= 1;
    try {
      const response = await realFetch(address, options);
      const bytes = await response.arrayBuffer();
      if (request.do === "build" && watched.project === request.project) {
        watched.puzzles = JSON.parse(new TextDecoder().decode(bytes)).book?.summary.puzzles ?? null;
      }
      // A reply that is already read reaches the page before any timer runs.
      return { ok: response.ok, status: response.status, arrayBuffer: async () => bytes };
    } finally {
      if (isChange) watched.changes -= 1;
    }
  };
}

/** Runs in the page. It unfolds the tab, and keeps each usable control in `window.controls`. */
function listControls() {
  for (const fold of document.querySelectorAll(".panel details")) fold.open = true;
  const isUsable = (control) => {
    const shown = control.type === "file" ? control.parentElement : control;
    return shown.checkVisibility() && !control.disabled && !control.matches("[type=color], [type=radio]:checked");
  };
  const all = document.querySelectorAll(".panel [data-key] :is(input, select, textarea, button, [role=slider])");
  // A button that asks for a file is worked through its input.
  window.controls = [...all].filter((control) => isUsable(control) && control.nextElementSibling?.type !== "file");
  return window.controls.map((control) => ({
    key: control.closest("[data-key]").dataset.key,
    type: control.role ?? control.type,
    label: (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim(),
    value: control.value,
    accept: control.accept,
    isRemedy: control.closest(".notice") !== null,
    chosen: control.selectedIndex,
    options: [...(control.options ?? [])].map((option) => (option.disabled ? null : option.text)),
  }));
}

/**
 * Picks a field of the open tab, and then one of its controls, so that a wall of tiles is no likelier than a switch.
 * Gives the control with `act`, and with `reverse` where the form itself has a way back.
 */
export async function pickAction(studio, random) {
  const { page } = studio;
  const controls = await page.evaluate(listControls);
  const key = random.pick([...new Set(controls.map((control) => control.key))]);
  const control = random.pick(controls.filter((control) => control.key === key));
  if (!control) return undefined;
  const handle = await page.evaluateHandle((index) => window.controls[index], controls.indexOf(control));
  return { ...control, ...(await waysToWork(page, handle, control, random)) };
}

async function waysToWork(page, handle, { key, type, value, accept, chosen, options }, random) {
  const press = (target) => () => target.evaluate((control) => [control.focus(), control.click()]);
  if (type === "button") return { act: press(handle) };
  if (type === "switch" || type === "checkbox") return { act: press(handle), reverse: press(handle) };
  if (type === "slider") return { act: () => handle.press(random.pick(["ArrowUp", "ArrowDown"])) };
  if (type === "radio") {
    const earlier = await handle.evaluateHandle(({ name }) => document.querySelector(`[name="${name}"]:checked`));
    const comesBack = await earlier.evaluate((radio) => radio !== null && !radio.closest(".tile:last-child"));
    return { act: press(handle), reverse: comesBack ? press(earlier) : undefined };
  }
  if (type === "select-one") {
    const choose = (label) => () => handle.selectOption({ label });
    const label = random.pick(options.filter((option) => option !== null));
    return { given: label, act: choose(label), reverse: options[chosen] ? choose(options[chosen]) : undefined };
  }
  if (type === "file") {
    const ending = Object.keys(FILES).find((ending) => accept.includes(ending));
    if (!ending) return { act: async () => {} };
    const [name, buffer] = FILES[ending](Math.floor(random() * 100));
    // A list of questions is no list of pupils, and may be stored.
    const content = key.startsWith("class") || ending !== ".csv" ? buffer : Buffer.from("2 + 2,4,5\n3 + 3,6,7\n");
    return { given: name, act: () => handle.setInputFiles({ name, mimeType: "text/plain", buffer: content }) };
  }
  const retype = (text) => async () => {
    await handle.evaluate((box) => [box.focus(), box.select()]);
    await page.keyboard.press("Delete");
    await page.keyboard.type(text);
  };
  const isPupil = /^class\.(names|add)/.test(key);
  const given = isPupil ? `Cy ${SURNAME}` : random.pick(WORDS);
  return { given, act: retype(given), reverse: retype(value), isBox: true };
}
