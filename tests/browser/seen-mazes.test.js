// A maze that the author has seen changes only when they ask, or after they have been told.
import assert from "node:assert/strict";
import { pageTest } from "./support/studio.js";
import { assertAccessible } from "./support/tools.js";

const book = (top, ...sections) =>
  `${top}\n[front]\ntitle_page = false\n${sections.map((keys) => `\n[[section]]\n${keys}\n`).join("")}`;
const TOP = 'format = 2\ntitle = "Seen"\nseed = 9';
const RAMP = "count = 12\ndifficulty = { from = 2, to = 4 }";

const question = (studio) => studio.page.getByRole("alert").locator(".maze-question:not([inert])");
const missing = (before, after) => before.filter((id) => !after.includes(id)).length;

/** Saving waits for the changes that are still on their way to the engine. */
async function settled(studio) {
  await studio.save();
  await studio.built();
}

async function assertNotAsked(studio) {
  await settled(studio);
  assert.ok(await question(studio).isHidden());
}

pageTest("the form says exactly how many mazes a longer ramp changes, before the pages do", async (studio) => {
  await studio.openText(book(TOP, `${RAMP}\nreroll = [6]`, "count = 3\nsize = 6"));
  const before = await studio.mazeIds();
  await studio.tab("Mazes");
  await studio.button(/^Section 1/).click();
  await studio.type(studio.box("Number of mazes"), "1");
  await studio.button(/^4 mazes/).waitFor();
  await studio.page.keyboard.type("8");
  await question(studio).waitFor();
  await studio.button(/^15 mazes/).waitFor();
  await assertAccessible(studio.page, "the question");
  const changed = missing(before, await studio.mazeIds());
  assert.ok(changed > 1 && changed < 12);
  assert.match(await question(studio).innerText(), new RegExp(`^${changed} of the 15 mazes will change`));

  await studio.button("Undo my change").click();
  assert.deepEqual(await studio.mazeIds(), before);
  await assertNotAsked(studio);
  await studio.type(studio.box("Number of mazes"), "18");
  await studio.button("Keep them, and add a section").click();
  const longer = await studio.mazeIds();
  assert.deepEqual([...longer.slice(0, 12), ...longer.slice(18)], before);
  await assertNotAsked(studio);

  await studio.type(studio.box("Number of mazes"), "10");
  await question(studio).getByRole("button", { name: "Use the new mazes" }).click();
  await studio.button(/^19 mazes/).waitFor();
  await studio.expectSameAsBuild("book");
});

pageTest("nobody is asked about mazes that they asked for, or that stay", async (studio) => {
  await studio.openText(book(TOP, "count = 3\ndifficulty = 2"));
  await studio.type(studio.box("Title"), "Other");
  await assertNotAsked(studio);
  await studio.button("New mazes").click();
  await assertNotAsked(studio);
  await studio.tab("Mazes");
  await studio.type(studio.box("Number of mazes"), "12");
  await assertNotAsked(studio);
  await studio.pick("section.0.grid", "Hexagons");
  await assertNotAsked(studio);
});

pageTest("a new book changes freely, with a word, until its mazes have been looked at", async (studio) => {
  const { page } = studio;
  await studio.start("One maze now");
  await studio.tab("Book");
  await studio.type(studio.box("Volume"), "2");
  await page.getByRole("status").getByText("The maze changed with that.").waitFor();
  await assertNotAsked(studio);
  await studio.button("Maze 1 on page 1").click();
  await studio.type(studio.box("Volume"), "3");
  await settled(studio);
  await question(studio).getByText("The maze will change.").waitFor();
  await studio.type(studio.box("Author"), "Kim");
  await assertNotAsked(studio);
});

pageTest("a book with no seed keeps its mazes under a new title", async (studio) => {
  await studio.openText(book('title = "Old"', "count = 3\nsize = 6"));
  const before = await studio.mazeIds();
  await studio.type(studio.box("Title"), "Newer");
  await studio.page.getByRole("heading", { name: "Newer" }).waitFor();
  await question(studio).getByText("All 3 mazes will change.").waitFor();
  await studio.button("Keep the mazes I had").click();
  await assertNotAsked(studio);
  const kept = await studio.check();
  assert.deepEqual([kept.title, kept.puzzles.map(({ id }) => id)], ["Newer", before]);
});

for (const format of [1, 2]) {
  pageTest(`sections with no seed keep their mazes when others come and go, in format ${format}`, async (studio) => {
    const sections = ["A", "B", "C"].map((title) => `title = "${title}"\ncount = 2\nsize = 6`);
    await studio.openText(book(`format = ${format}\ntitle = "Seen"\nseed = 9`, ...sections));
    const before = await studio.mazeIds();
    const [b, c] = [before.slice(2, 4), before.slice(4)];
    await studio.tab("Mazes");
    await studio.button("Remove section 1").click();
    assert.deepEqual(await studio.mazeIds(), [...b, ...c]);
    await studio.button("Move section 1 down").click();
    assert.deepEqual(await studio.mazeIds(), [...c, ...b]);
    await studio.button("Copy section 1").click();
    const copied = await studio.mazeIds();
    assert.deepEqual([...copied.slice(0, 2), ...copied.slice(4)], [...c, ...b]);
    await studio.button("Remove section 1").click();
    assert.deepEqual(await studio.mazeIds(), copied.slice(2), "the copy has mazes of its own");
    await assertNotAsked(studio);
  });
}

pageTest("a section that is cut out in Text is asked about, for the mazes of the next", async (studio) => {
  const last = "count = 3\nsize = 7";
  await studio.openText(book(TOP, "count = 2\nsize = 6", last));
  await studio.tab("Text");
  await studio.box("book.toml").fill(book(TOP, last));
  await question(studio).getByText("3 of the 5 mazes will change.").waitFor();
});

pageTest("the form says first that a level takes a theme's drawings away", async (studio) => {
  await studio.openText(book(`${TOP}\ntheme = "animals"`, 'count = 4\nage = "6-8"'));
  const before = await studio.check();
  assert.equal(before.puzzles.filter((puzzle) => puzzle.in_drawing).length, 2);
  await studio.tab("Mazes");
  const easier = [
    () => studio.button("Beginner").click(),
    () => studio.page.getByRole("slider", { name: "Level of the last maze" }).press("Home"),
  ];
  for (const change of easier) {
    await change();
    await question(studio).getByText("All 2 drawings from the theme will go.").waitFor();
    await studio.button("Undo my change").click();
    assert.deepEqual((await studio.check()).puzzles, before.puzzles);
    await assertNotAsked(studio);
  }
});
