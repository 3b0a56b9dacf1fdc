// Typing and switching in the form lose no value, file or comment.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./support/studio.js";
import { eventually, inRepository } from "./support/tools.js";

const NOTED = `# Our own notes
format = 2
title = "Small" # stays short
subtitle = "For rainy days" # from the brief
author = "Kim"
seed = 5

[[section]]
# about a week's worth
count = 12 # no more
difficulty = 2 # gentle
grid = "hex" # bees
stats = true
`;

const book = (tables, section = "count = 2\nsize = 8") =>
  `format = 2\ntitle = "Kept"\nseed = 3\n\n${tables}\n\n[[section]]\n${section}\n`;
const picture = () => readFileSync(inRepository("tests/pinned-files/dark.png"));

pageTest("swapped mazes outlast any number of mazes that is typed", async (studio) => {
  await studio.openText(book("[front]\ntitle_page = false", "count = 12\nsize = 6"));
  await studio.tab("Mazes");
  for (const number of ["3", "11"]) {
    await studio.type(studio.page.getByLabel("Go to maze"), `${number}\n`);
    await studio.button(new RegExp(`^Maze ${number} on page`)).click();
    await studio.button("Another one").click();
  }
  const chosen = await studio.mazeIds();
  await studio.type(studio.box("Number of mazes"), "14");
  assert.deepEqual((await studio.mazeIds()).slice(0, 12), chosen);

  await studio.type(studio.box("Number of mazes"), "2");
  assert.deepEqual(await studio.mazeIds(), chosen.slice(0, 2));
  await studio.type(studio.box("Number of mazes"), "5");
  await studio.expectText(/reroll = \[3\]/);
  await studio.type(studio.box("Number of mazes"), "12");
  assert.deepEqual(await studio.mazeIds(), chosen);
});

pageTest("a key that is emptied or pushed out returns to its line, with its comment", async (studio) => {
  await studio.openText(NOTED);
  await studio.box("Subtitle").clear();
  await studio.box("Subtitle").pressSequentially("For sun");
  const retyped = NOTED.replace("For rainy days", "For sun");
  await studio.expectText(retyped);
  await studio.box("Subtitle").clear();
  await studio.expectText(retyped.replace('subtitle = "For sun" ', ""));
  await studio.box("Author").clear();
  await studio.type(studio.box("Subtitle"), "For sun");
  await studio.type(studio.box("Author"), "Kim");
  await studio.expectText(retyped);

  await studio.tab("Mazes");
  await studio.pick("section.0.age", "6–8");
  await studio.pick("section.0.grid", "Squares");
  await studio.expectText(/count = 12 # no more\n# gentle\n# bees\nstats = true\nage = "6-8"\n$/);
  await studio.pick("section.0.grid", "Triangles");
  await studio.pick("section.0.age", "Any");
  await studio.expectText(retyped.replace('"hex"', '"triangle"'));
});

pageTest("a class and a cover that are switched off come back whole, and are not saved meanwhile", async (studio) => {
  const { page } = studio;
  const tables = `[class] # 4B
names = "4B.csv"
groups = { Red = 2 } # ask Jo

[cover]
blurb = "Ours." # agreed
picture = "art.png"`;
  await studio.openText(book(tables));
  await studio.tab("Text");
  await studio.drop(studio.button(/^Add files that/), "4B.csv", "Name,Group\nAda,Red\nOmar,Red\n");
  await studio.drop(studio.button(/^Add files that/), "art.png", picture());
  await studio.button("Remove art.png").waitFor();
  const before = await studio.download("cover");
  const switches = [
    ["Class", "A different set for each pupil"],
    ["Cover", "Make a cover"],
  ];
  async function flip() {
    for (const [tab, label] of switches) {
      await studio.tab(tab);
      await page.getByLabel(label).click();
    }
  }
  await flip();
  const saved = await studio.save();
  assert.match(saved.name, /\.toml$/);
  assert.doesNotMatch(String(saved.bytes), /4B\.csv|Red|Ours/);
  await studio.kept();
  await page.reload();
  await flip();
  await studio.expectText(book(tables));
  assert.ok((await studio.download("cover")).bytes.equals(before.bytes));
});

pageTest("a page's PDF comes back when the heading and the words that replaced it go", async (studio) => {
  await studio.openText(book('[[back.page]]\ntitle = "Thanks"\ntext = "To all"'));
  const pdf = await studio.download("book");
  await studio.tab("Pages");
  await studio.drop(studio.button("Add a PDF"), "more.pdf", pdf.bytes);
  await studio.button("Remove more.pdf").waitFor();
  await studio.type(studio.box("Heading"), "Notes");
  await studio.type(studio.box("Words"), "Mine");
  await studio.button("Remove more.pdf").waitFor({ state: "hidden" });
  await studio.box("Heading").clear();
  await studio.expectText(/\[\[back.page\]\]\ntext = "Mine"\n\n/);
  await studio.box("Words").clear();
  await studio.button("Remove more.pdf").waitFor();
  await studio.expectSameAsBuild("book");
  await studio.button("Remove more.pdf").click();
  await eventually(() => studio.box("Heading").inputValue(), "Thanks");
  assert.equal(await studio.box("Words").inputValue(), "To all");
});

pageTest("each printer has its binding and paper back, and each ink its paper", async (studio) => {
  const { page } = studio;
  const text = book('[page]\nprinter = "kdp"\nbinding = "hardcover" # a gift\npaper = "cream"\nink = "black"');
  await studio.openText(text);
  await studio.tab("Printing");
  await page.getByLabel("Who prints it").selectOption("Lulu");
  await page.getByLabel("Binding", { exact: true }).selectOption("Coil (lies flat)");
  await page.getByLabel("Who prints it").selectOption("Me, at home or school");
  await page.getByLabel("Who prints it").selectOption("Amazon KDP");
  await studio.expectText(text);
  await studio.pick("page.ink", "Colour");
  await studio.pick("page.ink", "Black");
  await studio.expectText(/paper = "cream"/);
  await page.getByLabel("Who prints it").selectOption("Lulu");
  await studio.expectText(/binding = "coil" # a gift/);
});

pageTest("words to spell, a mix of grids and a drawing come back when they are chosen again", async (studio) => {
  const { page } = studio;
  const text = book(
    "[front]",
    'count = 2\nage = 7\ngrid = ["hex", "square"]\ntrail = [{ text = "cat" }, { text = "dog" }]',
  );
  await studio.openText(text);
  await studio.tab("Mazes");
  await page.getByLabel("Along the way").selectOption("The alphabet");
  await page.getByLabel("Along the way").selectOption("Words to spell");
  await page.getByLabel("Questions at the forks").selectOption("Adding");
  await studio.field("section.0.grid").getByLabel("Mix several").uncheck();
  await studio.expectText(/grid = "hex"\nquiz = "add"/);
  await studio.field("section.0.grid").getByLabel("Mix several").check();
  await page.getByLabel("Along the way").selectOption("Words to spell");
  await studio.expectText(text);

  await studio.openText(book("[front]", 'count = 1\nsize = 14\ndrawing = "elephant"'));
  await studio.tab("Mazes");
  await studio
    .button(/use letters or a name$/)
    .first()
    .click();
  const letters = studio.field("section.0.mask").getByLabel("Letters or a name");
  await letters.pressSequentially("A");
  await studio.expectText(/size = 14\nmask = \{ text = "A" \}/);
  await letters.clear();
  await studio.expectText(/size = 14\ndrawing = "elephant"\n$/);
});

pageTest("undoing in the text leaves the caret, and undoing in “Go to maze” leaves the book", async (studio) => {
  const { page } = studio;
  await studio.openText(NOTED);
  await studio.tab("Text");
  const box = studio.box("book.toml");
  const place = NOTED.indexOf("Small") + "Small".length;
  await box.evaluate((box, place) => [box.focus(), box.setSelectionRange(place, place)], place);
  await page.keyboard.type("e");
  await page.keyboard.press("Control+z");
  await eventually(() => box.inputValue(), NOTED);
  await page.keyboard.type(" Fry");
  await page.getByRole("heading", { name: "Small Fry" }).waitFor();

  const goTo = page.getByLabel("Go to maze");
  await goTo.pressSequentially("7");
  await page.keyboard.press("Control+z");
  await eventually(() => goTo.inputValue(), "");
  assert.match(String((await studio.save()).bytes), /title = "Small Fry" # stays short/);
});

pageTest("a tab that is opened while a change is being made shows its texts at once", async (studio) => {
  await studio.start("A class set");
  const title = await studio.box("Pupils' names").evaluate((box) => {
    // In one turn of the page, so that the engine cannot have answered in between.
    box.value = "Ada";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === "Book").click();
    return document.querySelector('[data-key="title"] input').value;
  });
  assert.equal(title, "Friday Mazes");
});

pageTest("the text takes no typing until it shows a change that was made in the form", async (studio) => {
  await studio.openText(NOTED);
  await studio.tab("Book");
  const wasLocked = await studio.box("Title").evaluate((box) => {
    box.value = "Later";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === "Text").click();
    return document.querySelector(".toml textarea").readOnly;
  });
  assert.ok(wasLocked);
  await eventually(() => studio.box("book.toml").inputValue(), /title = "Later"/);
  assert.ok(await studio.box("book.toml").isEditable());
});
