// The little that every tab must agree on at once.

/** A word in localStorage. It is empty where the browser keeps nothing. */
export class Setting {
  /** @type {(() => void)[]} */
  #listeners = [];
  #key;

  /** @param {string} name */
  constructor(name) {
    this.#key = `mazepress-${name}`;
    addEventListener("storage", ({ key }) => key === this.#key && this.#announce());
  }

  get value() {
    try {
      return localStorage.getItem(this.#key) ?? "";
    } catch {
      return "";
    }
  }

  set value(value) {
    try {
      if (value) localStorage.setItem(this.#key, value);
      else localStorage.removeItem(this.#key);
    } catch {
      return;
    }
    this.#announce();
  }

  /** @param {() => void} listener Called for a change in any tab. */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}

/** Whether the user has said that the computer is their own. Until then no pupil's name is written to its disk. */
export class Consent extends Setting {
  constructor() {
    super("own-computer");
  }

  get isGiven() {
    return this.value === "yes";
  }

  give() {
    this.value = "yes";
  }
}
