// The page's view of the engine, whether that is WebAssembly in this file or a program on this machine.
import { failure } from "./errors.js";
import { httpTransport } from "./http.js";
import { ask, askAbout, blobPart } from "./messages.js";
import { hasEmbeddedEngine, loadEngine } from "./workers.js";

export { EngineError } from "./errors.js";

/** @import { Diagnostic, Edit, Files, Progress, Transport } from "./types.js" */
/** @import { Project } from "./messages.js" */

/** How many of the latest good builds can still be asked for their pages. An old one stays on show during a question. */
const VERSIONS_KEPT = 500;

export async function connect() {
  return new Engine(hasEmbeddedEngine() ? await loadEngine() : httpTransport);
}

/** @param {{ reply: { name: string, type: string }, body: Uint8Array }} answer */
const asFile = ({ reply, body }) => ({ name: reply.name, blob: new Blob([blobPart(body)], { type: reply.type }) });

/**
 * A worker cannot be told anything while it computes, so a build stops now and then by itself. The mazes that it has
 * finished stay in the engine's cache, and the next slice goes on from there.
 * @param {Transport} transport
 * @param {Project} project
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 */
async function buildInSlices(transport, project, signal, onProgress) {
  let done = 0;
  for (;;) {
    const { reply } = await askAbout(transport, project, { do: "build" }, signal);
    signal.throwIfAborted();
    if (!reply.progress) return reply;
    // With several threads, a slice may end before it has counted all that the last one made.
    done = Math.max(done, reply.progress.done);
    onProgress?.({ done, total: reply.progress.total });
  }
}

export class Engine {
  /** @type {Files} */
  #files = new Map();
  /** @type {Map<number, Project>} */
  #versions = new Map();
  #latestVersion = 0;
  #building = new AbortController();
  /** Settles when the latest build has ended, in whatever way. @type {Promise<unknown>} */
  #idle = Promise.resolve();
  #forText;
  #forBook;
  #forThumbnails;

  /** @param {() => Transport} start */
  constructor(start) {
    // Each has a worker of its own, so that neither typing nor the book waits for other work.
    this.#forText = start();
    this.#forBook = start();
    this.#forThumbnails = start();
  }

  /** @returns {Promise<{ version: string, schema: any, choices: any, notices: string, limits: any }>} */
  async about() {
    return (await ask(this.#forText, { do: "about" })).reply;
  }

  /**
   * A file counts as unchanged for as long as it is the same array.
   * @param {Files} files
   */
  setFiles(files) {
    this.#files = new Map(files);
  }

  /**
   * @param {string} text
   * @returns {Promise<{ values: any, diagnostics: Diagnostic[] }>} `values` is null if the text is not TOML.
   */
  async values(text) {
    return (await ask(this.#forText, { do: "values", text })).reply;
  }

  /**
   * The values of a text together with all that it inherits from one of the files.
   * @param {string} text
   * @param {Files} files
   * @returns {Promise<any>}
   */
  async inherited(text, files) {
    return (await askAbout(this.#forText, { text, files }, { do: "inherited" })).reply.values;
  }

  /**
   * Builds a book that is not to be shown.
   * @param {string} text
   * @param {Files} files
   * @param {"open book" | "other book"} mazesOf The open book's are already made, and another's must not hold it up.
   * @returns {Promise<{ book: any, errors: Diagnostic[] }>}
   */
  async trial(text, files, mazesOf) {
    await this.#idle;
    const transport = mazesOf === "open book" ? this.#forBook : this.#forThumbnails;
    return buildInSlices(transport, { text, files }, new AbortController().signal);
  }

  /**
   * @param {string} text
   * @param {Edit[]} edits
   * @returns {Promise<{ text: string, values: any, cuttings: any }>} With the removed keys' lines.
   */
  async edit(text, edits) {
    return (await ask(this.#forText, { do: "edit", text, edits })).reply;
  }

  /**
   * A newer build, or the signal, rejects this one with an AbortError.
   * @param {string} text
   * @param {{ onProgress?: (progress: Progress) => void, signal?: AbortSignal }} [options]
   * @returns {Promise<{ book: any, errors: Diagnostic[] }>}
   */
  async build(text, { onProgress, signal } = {}) {
    signal?.throwIfAborted();
    this.#building.abort();
    const building = new AbortController();
    this.#building = building;
    signal?.addEventListener("abort", () => building.abort(), { once: true });

    const project = { text, files: this.#files };
    const work = buildInSlices(this.#forBook, project, building.signal, onProgress);
    this.#idle = Promise.allSettled([work]);
    const { book, errors } = await work;
    if (!book) return { book, errors };
    const version = ++this.#latestVersion;
    this.#versions.set(version, project);
    this.#versions.delete(version - VERSIONS_KEPT);
    return { book: { ...book, version }, errors };
  }

  /**
   * @param {number} version
   * @param {string} part
   * @param {number} index
   * @param {{ answers?: boolean }} [options]
   */
  async page(version, part, index, { answers = false } = {}) {
    return asFile(await askAbout(this.#forBook, this.#project(version), { do: "page", part, index, answers })).blob;
  }

  /**
   * @param {number} version
   * @param {string} what "book", "answers", "cover", or the name of a zip of pictures, such as "png" or "listing".
   */
  async download(version, what) {
    return asFile(await askAbout(this.#forBook, this.#project(version), { do: "download", what }));
  }

  /**
   * A page or a maze of another spec, which may have files of its own.
   * @param {string} text
   * @param {{ part?: string, index?: number, maze?: number, files?: Files }} options
   */
  async thumbnail(text, { files = this.#files, ...subject }) {
    await this.#idle;
    return asFile(await askAbout(this.#forThumbnails, { text, files }, { do: "thumbnail", subject })).blob;
  }

  /**
   * One of the built-in pictures that `choices` lists.
   * @param {string} name
   */
  async picture(name) {
    return asFile(await ask(this.#forThumbnails, { do: "picture", name })).blob;
  }

  /**
   * @param {string} text
   * @param {Files} files
   * @returns {Promise<{ pupils: { name: string }[], lines: import("../project/class-list.js").Line[], diagnostics: Diagnostic[] }>}
   */
  async pupils(text, files = this.#files) {
    return (await askAbout(this.#forText, { text, files }, { do: "pupils" })).reply;
  }

  /**
   * The rows of a file of questions, each as the question, its answer and any wrong ones. None if it is refused.
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {Promise<{ questions: string[][], diagnostics: Diagnostic[] }>}
   */
  async questions(name, bytes) {
    const project = { text: 'title = "Questions"', files: new Map([[name, bytes]]) };
    return (await askAbout(this.#forText, project, { do: "questions", name })).reply;
  }

  /**
   * @param {string} text
   * @param {Files} files
   */
  async pack(text, files) {
    return asFile(await askAbout(this.#forText, { text, files: new Map(files) }, { do: "pack" }));
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {Promise<{ text: string, files: Files, remark?: Diagnostic }>} The remark says how the text was read.
   */
  async unpack(name, bytes) {
    const { reply, body } = await ask(this.#forText, { do: "unpack", name }, { body: bytes });
    /** @type {Files} */
    const files = new Map();
    let start = 0;
    for (const { name, length } of reply.files) {
      files.set(name, body.slice(start, start + length));
      start += length;
    }
    return { text: reply.text, files, remark: reply.remark };
  }

  /** @param {number} version */
  #project(version) {
    const project = this.#versions.get(version);
    if (!project) throw failure("that version of the book is gone", "wait for the new pages");
    return project;
  }
}
