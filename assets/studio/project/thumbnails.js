// Small pictures drawn by the real engine, for the start screen and the pickers.

import { element } from "../viewer/dom.js";

/**
 * @import { Part } from "../viewer/types.js"
 * @import { Engine } from "./types.js"
 * @typedef {{ text: string, view: { part: Part, index: number } | { maze: number } }} Sample
 */

/** @type {Map<string, Promise<string>>} */
const addresses = new Map();
/** One is drawn at a time, in the order asked for. */
let lastDrawing = Promise.resolve("");

/** @type {(engine: Engine, sample: Sample) => Promise<string>} */
function addressOf(engine, sample) {
  const key = JSON.stringify(sample);
  const known = addresses.get(key);
  if (known) return known;
  const draw = async () =>
    URL.createObjectURL(await engine.thumbnail(sample.text, { ...sample.view, files: new Map() }));
  const drawing = lastDrawing.then(draw);
  addresses.set(key, drawing);
  lastDrawing = drawing.catch(() => {
    addresses.delete(key);
    return "";
  });
  return drawing;
}

/** A picture that is drawn once it comes into view. Its label is always beside it, so it needs no words.
 * @type {(engine: Engine, sample: Sample) => HTMLImageElement} */
export function thumbnail(engine, sample) {
  const image = element("img", { alt: "", class: "thumbnail", draggable: "false" });
  const watcher = new IntersectionObserver(async (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    try {
      image.src = await addressOf(engine, sample);
    } catch {
      image.dataset.failed = "";
    }
  });
  watcher.observe(image);
  return image;
}
