// Small pictures drawn by the real engine, for the start screen and the pickers.

import { element } from "../viewer/dom.js";

/**
 * @import { Part } from "../viewer/types.js"
 * @import { Engine } from "./types.js"
 * @typedef {{ text: string, view: { part: Part, index: number } | { maze: number } }} Sample
 */

/** @type {Map<string, string>} */
const addresses = new Map();
/** One is drawn at a time, in the order asked for. */
let queue = Promise.resolve();

/** @type {(engine: Engine, sample: Sample, image: HTMLImageElement) => Promise<void>} */
async function draw(engine, sample, image) {
  const key = JSON.stringify(sample);
  try {
    const known = addresses.get(key);
    const address =
      known ?? URL.createObjectURL(await engine.thumbnail(sample.text, { ...sample.view, files: new Map() }));
    addresses.set(key, address);
    image.src = address;
  } catch {
    image.dataset.failed = "";
  }
}

/** A picture that is drawn once it comes into view. Its label is always beside it, so it needs no words.
 * @type {(engine: Engine, sample: Sample) => HTMLImageElement} */
export function thumbnail(engine, sample) {
  const image = element("img", { alt: "", class: "thumbnail", draggable: "false" });
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    watcher.disconnect();
    // If its screen has been left by the time its turn comes, it waits to be seen again.
    queue = queue.then(() => (image.isConnected ? draw(engine, sample, image) : watcher.observe(image)));
  });
  watcher.observe(image);
  return image;
}
