// What must outlive a reload, but not the tab.
//
// Browsers write sessionStorage to the disk, and hand it to whoever reopens a closed tab. So it gets only encrypted
// text. The key is the window's name, which survives a reload and which Chromium and Firefox hold only in memory.

const STORAGE_KEY = "mazepress-tab";
const NAME_PREFIX = "mazepress-key:";
const CIPHER = "AES-GCM";
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
/** sessionStorage holds about 5 MB, and bytes grow when they are written as text. */
const MOST_ENTRY_BYTES = 1_000_000;

/** @param {Uint8Array} bytes */
const toText = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
/** @param {string} text */
const toBytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
/** @param {number} length */
const randomBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

function tabKey() {
  if (!window.name.startsWith(NAME_PREFIX)) window.name = NAME_PREFIX + toText(randomBytes(KEY_BYTES));
  const key = toBytes(window.name.slice(NAME_PREFIX.length));
  return crypto.subtle.importKey("raw", key, CIPHER, false, ["encrypt", "decrypt"]);
}

/** @typedef {{ id: string, files?: Map<string, Uint8Array> }} Entry Apart from `files`, it is plain JSON. */

/** @param {Entry} entry */
const fits = ({ files }) => [...(files?.values() ?? [])].reduce((sum, file) => sum + file.length, 0) < MOST_ENTRY_BYTES;

/** @template {Entry} Held */
export class TabMemory {
  /** @type {Map<string, Held>} */
  #entries = new Map();
  #sealing = Promise.resolve();
  #storageKey;
  #era;

  /** @param {string} name @param {string} era What was sealed in another era has been erased since. */
  constructor(name, era) {
    this.#storageKey = `${STORAGE_KEY}-${name}`;
    this.#era = new TextEncoder().encode(era);
  }

  static forgetAll() {
    window.name = "";
    try {
      for (const key of Object.keys(sessionStorage)) if (key.startsWith(STORAGE_KEY)) sessionStorage.removeItem(key);
    } catch {
      // Storage is switched off, so it holds nothing.
    }
  }

  /** Takes up what the tab held before it was reloaded. */
  async load() {
    try {
      const [iv, sealed] = (sessionStorage.getItem(this.#storageKey) ?? "").split(" ").map(toBytes);
      const plain = await crypto.subtle.decrypt(
        { name: CIPHER, iv, additionalData: this.#era },
        await tabKey(),
        sealed,
      );
      const json = new TextDecoder().decode(plain);
      for (const { files, ...entry } of JSON.parse(json)) {
        const bytes = files?.map((/** @type {string[]} */ [name, text]) => [name, toBytes(text)]);
        this.#entries.set(entry.id, files ? { ...entry, files: new Map(bytes) } : entry);
      }
    } catch {
      // There is nothing, or its key went with another tab.
    }
  }

  get all() {
    return [...this.#entries.values()];
  }

  /** @param {string} id */
  get(id) {
    return this.#entries.get(id);
  }

  /** @param {Held} entry */
  set(entry) {
    this.#entries.set(entry.id, entry);
    return this.#sealInTurn();
  }

  /** @param {string} id */
  async delete(id) {
    if (this.#entries.delete(id)) await this.#sealInTurn();
  }

  #sealInTurn() {
    // Without storage or encryption, as on a host without HTTPS, the entries last until a reload, which asks first.
    this.#sealing = this.#sealing.then(() => this.#seal()).catch(() => {});
    return this.#sealing;
  }

  async #seal() {
    const entries = this.all.filter(fits).map(({ files, ...entry }) => ({
      ...entry,
      files: files && [...files].map(([name, bytes]) => [name, toText(bytes)]),
    }));
    if (entries.length === 0) return sessionStorage.removeItem(this.#storageKey);
    const iv = randomBytes(NONCE_BYTES);
    const plain = new TextEncoder().encode(JSON.stringify(entries));
    const sealed = await crypto.subtle.encrypt({ name: CIPHER, iv, additionalData: this.#era }, await tabKey(), plain);
    sessionStorage.setItem(this.#storageKey, `${toText(iv)} ${toText(new Uint8Array(sealed))}`);
  }
}
