// Says what becomes of pupils' names, and asks whether they may be kept.

import { button, element, fill } from "../viewer/dom.js";
import { icon, iconButton } from "../viewer/icons.js";
import { showDialog } from "./dialogs.js";

/**
 * @import { Consent } from "../project/settings.js"
 * @typedef {keyof typeof MESSAGES} Plight
 */

const MESSAGES = {
  inTab: "Pupils' names will be forgotten when you close this tab. The rest of your work is kept.",
  earlier: "An earlier mazepress stored this book's names on the computer, without asking.",
  gone: "This book was kept without its pupils' names. Add them again under Class.",
};

/** @param {Consent} consent */
export function askToKeepNames(consent) {
  const readers =
    location.protocol === "file:"
      ? "Anyone who uses this browser could read them, and in Chrome or Edge so could any other page opened from a file."
      : "Anyone who uses this browser could read them.";
  const paragraphs = [
    `If it is, pupils' names and your classes are kept on it, in this browser, until you erase them. ${readers}`,
    "If other people use it, names last only until you close the tab. To have them next week, choose “Save, to edit later” in the menu, and put that file somewhere private.",
  ];
  const yes = button({ class: "primary" }, () => consent.give(), "Yes, keep names on it");
  const content = paragraphs.map((words) => element("p", {}, words));
  showDialog("Is this computer your own?", content, [yes], "No, it is shared");
}

export class NamesBar {
  element = element("aside", { class: "foot-bar", "aria-label": "Pupils' names", "aria-live": "polite", hidden: true });
  /** @type {Plight | null} */
  #shown = null;
  /** @type {Set<Plight>} */
  #dismissed = new Set();

  /** @param {Consent} consent @param {() => void} onErase */
  constructor(consent, onErase) {
    this.consent = consent;
    this.onErase = onErase;
  }

  /** Lets it speak again, as for another book. */
  reset() {
    this.#dismissed.clear();
  }

  /** @param {Plight | null} plight */
  show(plight) {
    const due = plight && !this.#dismissed.has(plight) ? plight : null;
    if (due === this.#shown) return;
    this.#shown = due;
    this.element.hidden = !due;
    if (!due) return fill(this.element);
    const dismiss = () => {
      this.#dismissed.add(due);
      this.show(null);
    };
    const actions = element(
      "span",
      { class: "foot-actions" },
      due !== "gone" && button({}, () => askToKeepNames(this.consent), "Keep names on this computer…"),
      due === "earlier" && button({}, this.onErase, "Erase…"),
    );
    const words = element("p", {}, MESSAGES[due]);
    fill(this.element, icon("lock"), words, actions, iconButton("close", "Hide this note", dismiss));
  }
}
