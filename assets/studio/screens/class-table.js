// The table in which a class is named, and its pupils are added, left out, renamed and put in groups.

import { showOptions } from "../form/controls/choices.js";
import { ClassDraft } from "../project/class-draft.js";
import { LEVELS_BY_AGE, nameOfLevel } from "../project/class-levels.js";
import { classInUse, readClass } from "../project/class-list.js";
import { asText, canonical } from "../project/values.js";
import { button, counted, element, fill } from "../viewer/dom.js";
import { icon, iconButton } from "../viewer/icons.js";
import { confirmFirst, showDialog } from "./dialogs.js";
import { askToKeepNames } from "./names-bar.js";
import { tell } from "./toasts.js";

/**
 * @import { Option } from "../form/types.js"
 * @import { Group, Pupil } from "../project/class-draft.js"
 * @import { Line } from "../project/class-list.js"
 * @import { Studio } from "../project/types.js"
 */

const COLUMNS = ["Sheet", "Name", "Prints as", "Group", "Mazes for"];
const WAYS_TO_SHOW = [
  { value: "full", label: "Whole names" },
  { value: "first", label: "First names" },
];

/** @type {(text: string) => string} */
const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** @type {(label: string, onChoose: (value: any) => void) => { list: HTMLSelectElement, show: (options: Option[], value: unknown) => void }} */
function choice(label, onChoose) {
  const list = element("select", { "aria-label": label });
  /** @type {Option[]} */
  let listed = [];
  list.addEventListener("change", () => onChoose(listed[list.selectedIndex].value));
  return {
    list,
    show(options, value) {
      listed = showOptions(list, options, value);
      list.classList.toggle("is-unset", value === undefined);
    },
  };
}

/** @type {(usual: string, level: unknown) => Option[]} */
function levelOptions(usual, level) {
  const ages = LEVELS_BY_AGE.map(({ label, level }) => ({ label, value: level }));
  const isListed = level === undefined || ages.some((age) => age.value === level);
  return [
    { label: usual, value: undefined },
    ...ages,
    ...(isListed ? [] : [{ label: nameOfLevel(level), value: level }]),
  ];
}

/** A box for a name, which is never empty: while it is being retyped, the name stays as it was.
 * @type {(label: string, holder: { name: string }, onChange: () => void) => HTMLInputElement} */
function nameBox(label, holder, onChange) {
  const box = element("input", { type: "text", "aria-label": label, spellcheck: "false", value: holder.name });
  let before = holder.name;
  box.addEventListener("focus", () => {
    before = holder.name;
  });
  box.addEventListener("input", () => {
    holder.name = tidy(box.value) || before;
    onChange();
  });
  box.addEventListener("blur", () => {
    box.value = holder.name;
  });
  return box;
}

class ClassTable {
  #pupilRows = element("tbody");
  #groupRows = element("div", { class: "class-groups" });
  #count = element("span", { class: "help", "aria-live": "polite" });
  /** Each brings one row up to date.
   * @type {(() => void)[]} */
  #updates = [];
  /** @type {Map<Pupil, string | null>} */
  #printed = new Map();
  #latest = 0;
  #isCancelled = false;

  /** @param {Studio} studio @param {Line[]} lines */
  constructor(studio, lines) {
    this.studio = studio;
    this.draft = new ClassDraft(lines, studio.project.values?.class ?? {});
    this.kept = classInUse(studio, lines);
    this.asOpened = asText(this.draft.content);
    this.#takePrinted(lines);

    this.title = element("input", { type: "text", placeholder: "Such as Year 4 Oak", value: this.kept?.name });
    this.showing = choice("Names on the sheets", (show) => {
      this.draft.show = show === "first" ? show : undefined;
      this.#changed();
    });
    const purpose = this.kept ? "Changes here go to My classes too." : "Name it, and every lesson will offer it.";
    const head = element(
      "div",
      { class: "class-head" },
      element("label", {}, element("span", { class: "field-label" }, "Name of the class"), this.title),
      element("label", {}, element("span", { class: "field-label" }, "Names on the sheets"), this.showing.list),
      element("p", { class: "help" }, purpose),
    );
    const headings = element("tr", {}, ...COLUMNS.map((name) => element("th", { scope: "col" }, name)), element("td"));
    const table = element("table", { class: "class-pupils" }, element("thead", {}, headings), this.#pupilRows);
    this.newName = element("input", {
      type: "text",
      placeholder: "A new pupil's name",
      "aria-label": "A new pupil's name",
    });
    this.newName.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && !event.isComposing && this.#addPupil(),
    );
    this.newName.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (!pasted.trim().includes("\n")) return;
      event.preventDefault();
      this.#addPupils(pasted);
    });
    const add = button({}, () => this.#addPupil(), icon("plus"), "Add");
    this.body = element("div", { class: "class-body" }, head, this.#groupRows, table);
    this.#draw();

    const { state } = studio.project;
    const cancel = () => {
      this.#isCancelled = true;
      studio.project.settled().then(() => (studio.project.state === state ? undefined : studio.project.undo(state)));
    };
    // Esc keeps what was done, as "Done" does.
    const dialog = showDialog("Your class", [this.body], [element("button", { class: "primary" }, "Done")], "Cancel");
    dialog.classList.add("class-table");
    const actions = dialog.querySelector(".dialog-actions");
    actions?.firstElementChild?.addEventListener("click", cancel);
    actions?.prepend(element("div", { class: "row" }, this.newName, add), this.#count);
    dialog.addEventListener("focusout", () => studio.project.endBurst());
    dialog.addEventListener("close", () => this.#isCancelled || this.#finish());
  }

  #draw() {
    this.#updates = [];
    const addGroup = button({ class: "add-group" }, () => this.#addGroup(), icon("plus"), "Add a group");
    const heading = element("span", { class: "field-label" }, "Groups");
    fill(this.#groupRows, heading, ...this.draft.groups.map((group) => this.#groupRow(group)), addGroup);
    fill(this.#pupilRows, ...this.draft.pupils.map((pupil) => this.#pupilRow(pupil)));
    this.#update();
  }

  #update() {
    const { pupils, show } = this.draft;
    const leftOut = pupils.filter((pupil) => pupil.isLeftOut).length;
    this.#count.textContent = counted(pupils.length - leftOut, "sheet") + (leftOut ? `, ${leftOut} left out` : "");
    this.showing.show(WAYS_TO_SHOW, canonical(show ?? "full"));
    for (const update of this.#updates) update();
  }

  /** @param {Group} group */
  #groupRow(group) {
    const name = nameBox("Name of a group", group, () => this.#changed());
    const level = choice("", (value) => {
      group.level = value;
      this.#changed();
    });
    const remove = iconButton("close", "Remove this group", () => {
      this.draft.removeGroup(group);
      this.#redraw();
      this.#groupRows.querySelector("button")?.focus();
    });
    this.#updates.push(() => {
      level.list.ariaLabel = `Mazes for the group ${group.name}`;
      level.show(levelOptions("As the lesson", group.level), group.level);
    });
    return element("div", { class: "class-group" }, name, level.list, remove);
  }

  /** @param {Pupil} pupil */
  #pupilRow(pupil) {
    const { draft } = this;
    const tick = element("input", { type: "checkbox", checked: !pupil.isLeftOut });
    tick.addEventListener("change", () => {
      pupil.isLeftOut = !tick.checked;
      this.#changed();
    });
    const name = nameBox("Name", pupil, () => this.#changed());
    const printed = element("td", { class: "printed", dir: "auto" });
    const group = choice("", (index) => {
      pupil.group = draft.groups[index];
      this.#changed();
    });
    const level = choice("", (value) => {
      pupil.level = value;
      this.#changed();
    });
    const remove = iconButton("remove", "Remove", () => this.#removePupil(pupil));
    /** @type {(kind: string, content: HTMLElement) => HTMLElement} */
    const cell = (kind, content) => element("td", { class: kind }, content);
    const cells = [cell("tick", element("label", {}, tick)), cell("name", name), printed];
    const row = element(
      "tr",
      {},
      ...cells,
      cell("in-group", group.list),
      cell("level", level.list),
      cell("last", remove),
    );
    this.#updates.push(() => {
      row.classList.toggle("is-left-out", pupil.isLeftOut);
      printed.textContent = pupil.isLeftOut ? "Left out this time" : (this.#printed.get(pupil) ?? "");
      const groups = draft.groups.map((one, index) => ({ label: one.name, value: index }));
      group.show(
        [{ label: "No group", value: undefined }, ...groups],
        pupil.group && draft.groups.indexOf(pupil.group),
      );
      group.list.disabled = groups.length === 0;
      level.show(
        levelOptions(pupil.group?.level === undefined ? "As the lesson" : "As the group", pupil.level),
        pupil.level,
      );
      // A book needs somebody in its class.
      const isLast = draft.pupils.every((other) => other === pupil || other.isLeftOut);
      [tick.disabled, remove.disabled] = [isLast && !pupil.isLeftOut, isLast];
      tick.ariaLabel = `A sheet for ${pupil.name}`;
      group.list.ariaLabel = `Group of ${pupil.name}`;
      level.list.ariaLabel = `Mazes for ${pupil.name}`;
      remove.ariaLabel = `Remove ${pupil.name}`;
    });
    return row;
  }

  #addGroup() {
    this.draft.addGroup();
    this.#draw();
    [...this.#groupRows.querySelectorAll("input")].at(-1)?.select();
  }

  #addPupil() {
    this.#addPupils(this.newName.value);
    this.newName.value = "";
    this.newName.focus();
  }

  /** @param {string} text One name a line. */
  #addPupils(text) {
    const names = text.split("\n").flatMap((line) => tidy(line) || []);
    if (names.length === 0) return;
    for (const name of names) this.draft.addPupil(name);
    this.#redraw();
    this.body.scrollTop = this.body.scrollHeight;
  }

  /** @param {Pupil} pupil */
  #removePupil(pupil) {
    const place = this.draft.pupils.indexOf(pupil);
    this.draft.pupils.splice(place, 1);
    this.#redraw();
    const row = this.#pupilRows.children[Math.min(place, this.draft.pupils.length - 1)];
    row.querySelector("button")?.focus();
  }

  #redraw() {
    this.#draw();
    this.#changed();
  }

  async #changed() {
    const turn = ++this.#latest;
    this.#update();
    await this.studio.project.edit((values) => this.draft.edits(values), { burst: "class table" });
    if (turn !== this.#latest) return;
    // A list that cannot be read fails the build too, which says why.
    const read = await readClass(this.studio).catch(() => null);
    if (turn !== this.#latest) return;
    this.#takePrinted(read?.lines ?? []);
    this.#update();
  }

  /** @param {Line[]} lines */
  #takePrinted(lines) {
    this.#printed = new Map(this.draft.pupils.map((pupil, index) => [pupil, lines[index]?.printed ?? null]));
  }

  /** Keeps the class if it has a name. */
  #finish() {
    // A name that was typed is meant, even without "Add".
    if (this.newName.value.trim()) this.#addPupil();
    const { classes, consent } = this.studio;
    const [{ content }, { kept }] = [this.draft, this];
    const name = this.title.value.trim() || kept?.name;
    if (!name || (name === kept?.name && asText(content) === this.asOpened)) return;
    const namesake = classes.list().find((other) => other.name === name && other.id !== kept?.id);
    classes.keep({ id: kept?.id, name, content });
    if (namesake) {
      const consequence = `My classes had a class of that name already, with ${counted(namesake.content.names.length, "pupil")}.`;
      confirmFirst(`Remove the older “${name}”?`, consequence, "Remove it", () => classes.remove(namesake.id));
    } else if (!kept && !consent.isGiven) {
      askToKeepNames(consent);
    } else if (kept) {
      tell(`“${name}” was changed in My classes too.`, { label: "Only in this book", run: () => classes.keep(kept) });
    }
  }
}

/** @param {Studio} studio */
export async function openClassTable(studio) {
  await studio.project.settled();
  const { lines } = await readClass(studio);
  if (lines.length > 0) new ClassTable(studio, lines);
}
