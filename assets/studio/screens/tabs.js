// A rail of tabs and the panel that they share.

import { button, counted, element, newId, setAttributes } from "../viewer/dom.js";
import { icon } from "../viewer/icons.js";

/**
 * @import { IconName } from "../viewer/icons.js"
 * @import { Diagnostic } from "../viewer/types.js"
 * @typedef {{ name: string, icon: IconName, heading: string, content: HTMLElement }} Tab
 */

/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Tabs {
  selected = "";
  heading = element("h2", { tabindex: -1 });
  #content = element("div");
  panel = element("div", { class: "panel", role: "tabpanel", id: newId() }, this.heading, this.#content);

  /**
   * @param {Tab[]} tabs
   * @param {string | undefined} first If absent, the one that was selected before a reload.
   * @param {(name: string) => void} onSelect
   */
  constructor(tabs, first, onSelect) {
    this.onSelect = onSelect;
    this.tabs = tabs.map((tab) => {
      const badge = element("span", { class: "badge", "aria-hidden": "true", hidden: true });
      const attributes = { role: "tab", id: newId(), "aria-controls": this.panel.id };
      const control = button(attributes, () => this.select(tab.name), icon(tab.icon), tab.name, badge);
      return { ...tab, control, badge };
    });
    const controls = this.tabs.map((tab) => tab.control);
    this.list = element("div", { class: "rail", role: "tablist", "aria-label": "Settings" }, ...controls);
    this.list.addEventListener("keydown", (event) => {
      if (!(event.key in KEY_STEPS)) return;
      event.preventDefault();
      const index = this.tabs.findIndex((tab) => tab.name === this.selected) + KEY_STEPS[event.key];
      const next = controls.at(index % controls.length);
      next?.focus();
      next?.click();
    });
    this.#show(first ?? history.state?.tab);
  }

  /** @param {string} name */
  select(name) {
    this.#show(name);
    this.onSelect(name);
  }

  /** Marks a tab with the number of its errors and warnings.
   * @param {string} name @param {Diagnostic[]} problems */
  flag(name, problems) {
    const tab = this.tabs.find((one) => one.name === name);
    if (!tab) return;
    const hasError = problems.some((problem) => problem.severity === "error");
    tab.badge.dataset.count = String(problems.length);
    setAttributes(tab.badge, { class: hasError ? "badge error" : "badge", hidden: problems.length === 0 });
    setAttributes(tab.control, { title: problems.length > 0 && counted(problems.length, "problem") });
  }

  /** @param {string | undefined} name */
  #show(name) {
    const chosen = this.tabs.find((tab) => tab.name === name) ?? this.tabs[0];
    if (chosen.name === this.selected) return;
    this.selected = chosen.name;
    history.replaceState({ ...history.state, tab: chosen.name }, "");
    for (const tab of this.tabs) {
      setAttributes(tab.control, { "aria-selected": String(tab === chosen), tabindex: tab === chosen ? 0 : -1 });
    }
    this.heading.textContent = chosen.heading;
    this.#content.replaceChildren(chosen.content);
    setAttributes(this.panel, { "aria-labelledby": chosen.control.id, "data-tab": chosen.name });
    this.panel.scrollTop = 0;
  }
}
