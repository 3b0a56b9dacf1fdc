// Small pictures drawn by the real engine, for the start screen and the pickers.

import { element } from "../viewer/dom.js";

/**
 * @import { Part } from "../viewer/types.js"
 * @import { Engine } from "./types.js"
 * @typedef {{ text: string, view: { part: Part, index: number } | { maze: number } }} Sample
 */

/** Draws images as they come into view, in that order. */
class Easel {
  /** @type {Map<string, string>} */
  #addresses = new Map();
  /** @type {WeakMap<Element, () => Promise<void>>} */
  #jobs = new WeakMap();
  /** One that is scrolled past before its turn leaves this, and waits to be seen again.
   * @type {Set<Element>} */
  #inView = new Set();
  #freeHands;
  #watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) this.#inView.add(target);
      else this.#inView.delete(target);
    }
    this.#drawNext();
  });

  /** @param {number} atOnce How many it asks the engine for at a time. */
  constructor(atOnce) {
    this.#freeHands = atOnce;
  }

  /** Its label is always beside it, so it needs no words.
   * @param {string} key The same for the same picture. @param {() => Promise<Blob>} draw */
  image(key, draw) {
    const image = element("img", { alt: "", class: "thumbnail", draggable: "false" });
    this.#jobs.set(image, async () => {
      try {
        const address = this.#addresses.get(key) ?? URL.createObjectURL(await draw());
        this.#addresses.set(key, address);
        image.src = address;
      } catch {
        image.dataset.failed = "";
      }
    });
    this.#watcher.observe(image);
    return image;
  }

  #drawNext() {
    for (const image of this.#inView) {
      if (this.#freeHands === 0) return;
      this.#inView.delete(image);
      const job = this.#jobs.get(image);
      if (!job || !image.isConnected) continue;
      this.#watcher.unobserve(image);
      this.#freeHands -= 1;
      job().then(() => {
        this.#freeHands += 1;
        this.#drawNext();
      });
    }
  }
}

/** Each is drawn in less time than its messages take to travel. */
const BUILT_INS_AT_ONCE = 4;

const samples = new Easel(1);
/** Apart from the samples, which wait for the book to be built. */
const builtIns = new Easel(BUILT_INS_AT_ONCE);

/** @type {(engine: Engine, sample: Sample) => HTMLImageElement} */
export function thumbnail(engine, sample) {
  return samples.image(JSON.stringify(sample), () =>
    engine.thumbnail(sample.text, { ...sample.view, files: new Map() }),
  );
}

/** @type {(engine: Engine, name: string) => HTMLImageElement} */
export function builtInPicture(engine, name) {
  return builtIns.image(name, () => engine.picture(name));
}
