// A seeded walk through the form, which loses nothing that an action did not name. WALK_SEED and WALK_STEPS vary it.
import assert from "node:assert/strict";
import { parse } from "smol-toml";
import { storedText } from "./support/storage.js";
import { studioTest } from "./support/studio.js";
import { PATIENCE } from "./support/tools.js";
import { pickAction, randomFrom, SURNAME, watchEngine } from "./support/walker.js";

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 240);
/** The walk starts afresh this often, before it has overwritten all that it could lose. */
const STEPS_IN_A_BOOK = 60;
const MOST_UNDONE = 4;
const CHANCES = { reload: 0.02, undo: 0.06, otherTab: 0.25, stayReversed: 0.5, undoAnError: 0.9 };
/** The sections have most of the controls. */
const LIKELIER_TABS = ["Mazes", "Mazes"];
/** A field that is no key of its own, and the keys that it sets. */
const STANDS_FOR = { "cover.scheme": ["cover.background", "cover.accent", "cover.text_color"] };

const BOOK = `# note 1
format = 2
title = "Walk" # note 2
subtitle = "There and back" # note 3
seed = "7"

[page] # note 4
size = "a5" # note 5
one_sided = true # note 6
backs = "coloring" # note 7

# note 8
[class]
names = [
  "Ada ${SURNAME}", # note 9
  "Bo ${SURNAME}",
]
show = "first" # note 10

[cover]
design = "bold" # note 11
badges = ["One", "Two"] # note 12
spine = "5mm" # note 13

[[back.page]]
title = "Thanks" # note 14
text = "To all"

# note 15
[[section]]
count = 3 # note 16
difficulty = { from = 2, to = 3 } # note 17
grid = ["hex", "square"] # note 18
reroll = [2, 3] # note 19
# note 20

[[section]]
trail = { text = "cat" } # note 21
count = 1
reroll = [1]
`;

const isWithin = (key, outer) => key === outer || key.startsWith(`${outer}.`);
const isTable = (value) => typeof value === "object" && !Array.isArray(value);

/** Each value by its path, in the order of the text. A number is the same as its digits in quotes. */
function flat(value, path = []) {
  const hasKeys = isTable(value) || (Array.isArray(value) && ["section", "page"].includes(path.at(-1)));
  if (!hasKeys)
    return [
      [path.join("."), JSON.stringify([value].flat(), (_, one) => (typeof one === "number" ? String(one) : one))],
    ];
  return Object.entries(value).flatMap(([name, inner]) => flat(inner, [...path, name]));
}

/** The book as the page holds it, once every change has been made and built. */
async function look({ page }) {
  const { project, puzzles, sizes, isAsking } = await page.evaluate(async (patience) => {
    const deadline = Date.now() + patience;
    const isBusy = () => window.watched.changes > 0 || !document.querySelector(".editor .progress[hidden]");
    for (let calm = 0; calm < 3; calm = isBusy() ? 0 : calm + 1) {
      if (Date.now() > deadline) throw new Error("the book is never built");
      await new Promise((done) => setTimeout(done, 5));
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    return { ...window.watched, isAsking: document.querySelector(".maze-question:not([hidden])") !== null };
  }, PATIENCE);
  const values = parse(project.text);
  const files = Object.fromEntries(Object.entries(project.files).map(([name, id]) => [name, sizes[id] ?? id]));
  return { text: project.text, files, values, keys: new Map(flat(values)), puzzles, isAsking };
}

const notesIn = ({ text }) => text.match(/# note \d+\b/g) ?? [];
const lostKeys = (before, after) =>
  [...before.keys].filter(([key, value]) => after.keys.get(key) !== value).map(([key]) => key);

function checkText(before, after, action) {
  const isRearranging = /^(Move|Copy|Remove) .*\d$/.test(action.label);
  if (!(isRearranging && action.label.startsWith("Remove"))) {
    assert.deepEqual(
      notesIn(before).filter((note) => !notesIn(after).includes(note)),
      [],
      "comments were lost",
    );
  }
  if (isRearranging) return;
  const inOrder = (one, other) =>
    [...one.keys.keys()].filter((key) => other.keys.has(key) && !isWithin(key, action.key));
  assert.deepEqual(inOrder(after, before), inOrder(before, after), "keys have moved");
}

function checkFiles(before, after, everHad) {
  for (const name of everHad) {
    if (after.text.includes(`"${name}"`)) assert.ok(after.files[name], `the book names ${name}, which is gone`);
  }
  for (const [key, value] of after.keys) {
    const name = Object.keys(before.files).find((name) => value.includes(`"${name}"`));
    const isSameUse = name && before.keys.get(key) === value && !key.startsWith("class");
    if (isSameUse) assert.equal(after.files[name], before.files[name], `${name} has been replaced`);
  }
}

/** Only the entry that a button names may go from a list, and every other keeps its keys and its mazes. */
function checkList(before, after, { key, label }) {
  const entries = ({ values }) => key.split(".").reduce((value, name) => value?.[name], values) ?? [];
  const spelled = ({ seeded_as: _, ...entry }) => JSON.stringify(entry);
  const removed = Number(label.match(/^Remove .* (\d+)$/)?.[1]);
  const staying = entries(before).filter((_, index) => index + 1 !== removed);
  for (const entry of staying) assert.ok(entries(after).map(spelled).includes(spelled(entry)), "an entry has changed");
  if (key !== "section" || !before.puzzles || !after.puzzles || after.isAsking) return;
  for (const { id, section } of before.puzzles) {
    assert.ok(section === removed || after.puzzles.some((puzzle) => puzzle.id === id), "a maze has changed");
  }
}

/** A swapped maze goes only with a change to its own section, to the shuffle code or to the class, or with a question. */
function checkSwaps(before, after, { key }) {
  if (!before.puzzles || !after.puzzles || after.isAsking || /^(seed|class|section$)/.test(key)) return;
  for (const { id, section, place } of before.puzzles) {
    const isCut = place > after.values.section[section - 1].count;
    const isAsked = key.startsWith(`section.${section - 1}.`) && (isCut || !key.endsWith(".count"));
    if (isAsked || !before.values.section[section - 1].reroll?.includes(place)) continue;
    assert.ok(
      before.isAsking || after.puzzles.some((puzzle) => puzzle.id === id),
      "a swapped maze changed without a word",
    );
  }
}

/** Whatever an action takes beyond its own key must come back when the form is set as it was. So must a whole table. */
async function checkWayBack(studio, before, after, action, random) {
  const named = STANDS_FOR[action.key] ?? [action.key];
  const isSwitch = action.type === "switch" || action.type === "select-one";
  const isOwed = (key) => (named.some((own) => isWithin(key, own)) ? isSwitch && !named.includes(key) : true);
  const owed = lostKeys(before, after).filter(isOwed);
  if (owed.length === 0 && !action.isBox) return;
  if (!action.reverse) {
    // A file or a button has no reverse, but what it takes must be told apart from what it never touches.
    const table = action.key.replace(/\.?\w+$/, "");
    assert.deepEqual(
      owed.filter((key) => !key.startsWith(table)),
      [],
      "keys of other tables were lost",
    );
    return;
  }
  await action.reverse();
  const back = await look(studio);
  assert.deepEqual(lostKeys(before, back).filter(isOwed), [], "keys did not come back");
  checkText(before, back, action);
  if (random() >= CHANCES.stayReversed) await action.act();
}

async function reload(studio, before) {
  await studio.kept();
  assert.ok(!(await storedText(studio.page)).includes(SURNAME), "a pupil's name was stored without consent");
  await studio.page.reload();
  const after = await look(studio);
  assert.deepEqual([after.text, Object.keys(after.files).sort()], [before.text, Object.keys(before.files).sort()]);
}

async function undoAndRedo(studio, before) {
  if (await studio.page.locator(".top-bar").getByLabel("Undo").isDisabled()) return;
  await studio.page.getByRole("tab", { selected: true }).press("Control+z");
  await look(studio);
  await studio.page.keyboard.press("Control+y");
  const { text, files } = await look(studio);
  assert.deepEqual({ text, files }, { text: before.text, files: before.files });
}

async function step(studio, random, everHad, told) {
  const { page } = studio;
  const before = await look(studio);
  for (const name of Object.keys(before.files)) everHad.add(name);
  told.text = before.text;
  if (random() < CHANCES.reload) return reload(studio, before);
  if (random() < CHANCES.undo) return undoAndRedo(studio, before);
  if (random() < CHANCES.otherTab) {
    const tabs = (await page.getByRole("tab").allTextContents()).filter((name) => !["Text", "Checks"].includes(name));
    await studio.tab(random.pick([...tabs, ...LIKELIER_TABS]));
  }
  await page.evaluate((share) => {
    const cards = [...document.querySelectorAll(".panel .card-opener")];
    if (!cards.some((card) => card.ariaExpanded === "true")) cards[Math.floor(share * cards.length)]?.click();
  }, random());
  const action = await pickAction(studio, random);
  if (!action) return;
  told.action = `${action.key}: ${action.type} “${action.label}” ${action.given ?? ""}`;
  await action.act();
  const after = await look(studio);
  checkText(before, after, action);
  checkFiles(before, after, everHad);
  if (action.isRemedy) return;
  checkSwaps(before, after, action);
  if (/^(Move|Copy|Remove) .*\d$|^Add a .*(section|page)$/.test(action.label)) checkList(before, after, action);
  await checkWayBack(studio, before, after, action, random);
  // A book that stays broken would leave the mazes untested.
  for (let undone = 0; undone < MOST_UNDONE && !(await look(studio)).puzzles; undone++) {
    if (random() > CHANCES.undoAnError) break;
    await page.getByRole("tab", { selected: true }).press("Control+z");
  }
}

studioTest(
  "a random walk through the form loses nothing and stores no name",
  async (studio) => {
    const [random, everHad, told] = [randomFrom(SEED), new Set(), {}];
    for (let index = 0; index < STEPS; index++) {
      if (index % STEPS_IN_A_BOOK === 0) await studio.openText(BOOK);
      try {
        await step(studio, random, everHad, told);
      } catch (error) {
        throw new Error(`Step ${index} of WALK_SEED=${SEED}, ${told.action}\n${error.message}\n${told.text}`);
      }
    }
    await reload(studio, await look(studio));
  },
  { only: "server", beforeLoad: watchEngine },
);
