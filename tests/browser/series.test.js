// Volumes and editions, books that inherit from others, and what an author must know before selling.
import assert from "node:assert/strict";
import { pageTest } from "./support/studio.js";
import { eventually } from "./support/tools.js";

const ISBN = "978-0-306-40615-7";
const FIRST = `format = 2
title = "Tea Break"
author = "Bramble Press"
seed = 5

[page]
size = "8.5x11in"
printer = "kdp"

[cover]
badges = ["{count} mazes"]

[[section]]
count = 30
size = { from = 6, to = 11 }
door_pictures = "bee"
`;

const heading = (studio, name) => studio.page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

async function typeIsbn(studio) {
  await studio.tab("Pages");
  await studio.page.getByLabel("Copyright page").check();
  await studio.type(studio.box("ISBN"), ISBN);
  await studio.expectText(/40615-7/);
}

async function make(studio, entry, name) {
  await studio.menu(entry);
  await heading(studio, name);
  await studio.built();
}

pageTest("the next volume is the same book with new mazes and no ISBN, and Checks compares them", async (studio) => {
  const { page } = studio;
  await studio.openText(FIRST);
  await studio.type(studio.box("Title"), "Tea: Time?");
  await typeIsbn(studio);
  const first = await studio.mazeIds();

  await make(studio, "Make the next volume", "Tea: Time?, volume 2");
  assert.equal(await studio.box("Author").inputValue(), "Bramble Press");
  await studio.expectText(/^(?!.*isbn).*copyright = true/s);
  const second = await studio.mazeIds();
  assert.equal(new Set([...first, ...second]).size, 60);
  assert.equal((await studio.download("cover")).name, "tea-time-volume-2-cover.pdf");
  await studio.tab("Checks");
  await page.getByText("This book shares no maze with “Tea: Time?”.").waitFor();

  await studio.tab("Book");
  await studio.type(studio.field("volume").locator("input"), "1");
  await studio.button("Use the new mazes").click();
  await studio.tab("Checks");
  await page.getByText(/^This book shares 30 mazes with “Tea: Time\?”: 1, 2, 3/).waitFor();
  await studio.button("Make this volume 2").click();
  await heading(studio, "Tea: Time?, volume 2");

  await studio.menu("New book, or an earlier one");
  await studio.button(/^Tea: Time\?(?!,)/).click();
  await studio.built();
  await studio.expectText(/40615-7/);
  await make(studio, "Make the next volume", "Tea: Time?, volume 3");
});

pageTest("editions and copies have the same mazes, names of their own and no ISBN", async (studio) => {
  await studio.openText(FIRST.replace("count = 30", "count = 40"));
  await typeIsbn(studio);
  const ids = await studio.mazeIds();
  for (const [entry, name, file, trim] of [
    ["Make a hardcover", "Tea Break (hardcover)", "tea-break-hardcover.pdf", [8.25, 11]],
    ["Make an A4 or Letter edition", "Tea Break (A4)", "tea-break-a4.pdf", [8.27, 11.69]],
    ["Make a copy", "Tea Break", "tea-break.pdf", [8.5, 11]],
  ]) {
    await studio.menu(entry);
    await studio.page.getByText(/needs an ISBN of its own/).waitFor();
    await heading(studio, name);
    await studio.expectText(/^(?!.*isbn)/s);
    const { ok, print, puzzles } = await studio.check();
    const sides = print.trim.map((side) => Number(side.toFixed(2)));
    assert.deepEqual([ok, sides, puzzles.map((puzzle) => puzzle.id)], [true, trim, ids]);
    assert.equal((await studio.download("book")).name, file);
    if (entry === "Make a copy") break;

    await studio.menu("New book, or an earlier one");
    await studio.page.locator(".kept-book", { hasText: name }).waitFor();
    await studio.button(/^Tea Break(?! \()/).click();
    await studio.built();
  }
});

pageTest("the form shows inherited values and changes them, and its buttons work on them", async (studio) => {
  const { page } = studio;
  await studio.start("A book to sell");
  await studio.unfold("Advanced");
  const short = FIRST.replace("count = 30", "count = 12").replace("[cover]", `[front]\nisbn = "${ISBN}"\n[cover]`);
  await studio.drop(studio.button(/^Add the other book/), "first.toml", short);
  await eventually(() => studio.box("Title").inputValue(), "Tea Break");
  assert.equal(await studio.box("Author").inputValue(), "Bramble Press");

  await studio.type(studio.box("Author"), "Ivy Books");
  await studio.expectText(/^(?!.*"author").*author = "Ivy Books"/s);
  await studio.type(studio.box("Author"), "");
  await studio.expectText(/without = \["front.isbn", "author"\]/);
  assert.equal(await studio.box("Author").inputValue(), "");

  const add = page.getByRole("alert").getByRole("button", { name: /^Add \d+ mazes/ });
  await add.click();
  await studio.button(/to print$/).waitFor();
  const ids = await studio.mazeIds();
  assert.ok(ids.length > 12);

  await studio.tab("Text");
  await studio.box("book.toml").fill('extends = "first.toml"\npage.printer = "home"\n');
  await studio.button(/^12 mazes/).waitFor();
  await studio.tab("Mazes");
  await studio.built();
  await studio.button(/^Maze 1 on page/).click();
  await studio.button("Another one").click();
  await studio.expectText(/reroll = \[1\]/);
  const swapped = await studio.mazeIds();
  assert.notEqual(swapped[0], ids[0]);
  assert.deepEqual(swapped.slice(1), ids.slice(1, 12));
  await studio.expectSameAsBuild("book", "cover");
});

pageTest("the card for selling keeps its mazes as a hardcover, and shares none in format 1", async (studio) => {
  const { page } = studio;
  await studio.start("A book to sell");
  await studio.type(studio.box("Author"), "Bramble Press");
  const seen = await studio.mazeIds();
  await studio.tab("Printing");
  await page.getByLabel("Binding").selectOption("Hardcover");
  const alert = page.getByRole("alert");
  await alert.getByRole("button", { name: /^Use 8.25/ }).click();
  await alert.locator(".failure:visible").waitFor({ state: "hidden" });
  assert.deepEqual(await studio.mazeIds(), seen);

  const inFormat1 = async (open) => {
    await open();
    await studio.unfold("Advanced");
    await page.getByLabel("Maze recipe").selectOption("The first (1)");
    await studio.built();
    return studio.mazeIds();
  };
  const fromCard = async () => {
    await studio.menu("New book, or an earlier one");
    await studio.start("A book to sell");
  };
  const keptCard = (seed) => () => studio.openText(`${FIRST.replace("seed = 5", `seed = ${seed}`)}seed = "a stroll"\n`);
  const all = [];
  for (const open of [fromCard, fromCard, keptCard(1), keptCard(2)]) all.push(...(await inFormat1(open)));
  assert.equal(new Set(all).size, 50 + 50 + 30 + 30);
});

pageTest("a title font is chosen in the form, and Checks tells what a shop will ask", async (studio) => {
  await studio.openText(FIRST);
  await studio.type(studio.box("Author"), "Your Name");
  await studio.field("author").getByRole("button", { name: "Leave it out" }).click();
  await eventually(() => studio.box("Author").inputValue(), "");

  await studio.tab("Cover");
  const before = await studio.download("cover");
  await studio.pick("cover.font", "Round");
  await studio.expectText(/font = "comfortaa-bold"/);
  assert.ok(!(await studio.download("cover")).bytes.equals(before.bytes));
  await studio.expectSameAsBuild("cover");

  await studio.tab("Checks");
  await studio.page.getByText("bee, flower").waitFor();
  await studio.page.getByText(/KDP asks you to declare/).waitFor();
});
