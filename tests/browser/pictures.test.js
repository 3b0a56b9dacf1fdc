// Themes, and the pickers that take any picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { studioTest } from "./support/studio.js";
import { assertAccessible, eventually, inRepository, mazepress } from "./support/tools.js";

const BOOK = `format = 2
title = "Pictures"
seed = 5
layout = "kids"

[[section]]
count = 2
age = "6-8"
`;

studioTest("a theme is picked from its tile, and a drawing is found by name with the keyboard", async (studio) => {
  const { page } = studio;
  async function drawings() {
    const folder = await studio.saveToFolder();
    mazepress(["build", "--quiet", "--manifest", "book.json"], folder);
    return JSON.parse(readFileSync(join(folder, "book.json"))).puzzles.map((puzzle) => puzzle.drawing);
  }
  await studio.openText(BOOK);
  await studio.pick("theme", "Ocean");
  await studio.expectText(/theme = "ocean"/);
  assert.ok((await drawings()).some(Boolean), "the theme brings a drawing");

  await studio.tab("Mazes");
  const field = studio.field("section.0.drawing");
  assert.ok(await field.getByLabel("From the theme").isChecked());
  await field.getByRole("button", { name: "Find a picture" }).press("Enter");
  const gallery = page.getByRole("dialog");
  await gallery.locator("img[src]").first().waitFor();
  assert.ok((await gallery.locator("img:not([src])").count()) > 1500, "what is out of view is not drawn");

  await page.keyboard.type("Pears");
  await eventually(() => gallery.getByRole("group").getByRole("button").allInnerTexts(), ["Pear", "Giant pear"]);
  await gallery.locator("img[src]").first().waitFor();
  await assertAccessible(page, "the gallery");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await eventually(() => field.getByLabel("Pear").isChecked(), true);
  assert.deepEqual(await drawings(), ["🍐", "🍐"]);
  await studio.expectSameAsBuild("book");
});

studioTest("a built-in picture and a file make a pair of characters", async (studio) => {
  const { page } = studio;
  await studio.openText(BOOK);
  await studio.tab("Mazes");
  await studio.button("At the start").click();
  await page.getByRole("searchbox").fill("dinosaur");
  await studio.button("T-Rex").click();
  await studio.field("section.0.door_pictures").getByLabel("T-Rex and T-Rex").waitFor();
  await studio.button("At the finish").click();
  const ownFile = page.getByRole("dialog").getByRole("button", { name: /^Your own file/ });
  await studio.drop(ownFile, "lunch 12:30.svg", readFileSync(inRepository("assets/pictures/bone.svg")));
  await studio.expectText(/door_pictures = \{(?=.*start = "🦖")(?=.*finish = "lunch 12-30.svg")/);
  await studio.expectSameAsBuild("book");
});

studioTest("a theme file of one's own is taken through the form", async (studio) => {
  await studio.openText(BOOK);
  const theme = 'pairs = [{ start = "🐜", finish = "🍎", caption = "Feed the ant!" }]\n';
  const field = studio.field("theme");
  await field.getByText("use a theme of your own").click();
  await studio.drop(field.getByRole("button", { name: /^A theme file/ }), "garden.toml", Buffer.from(theme));
  await studio.expectText(/theme = "garden.toml"/);
  await studio.expectSameAsBuild("book");
});

studioTest("a drawing with no room for a maze becomes a shape at a click", async (studio) => {
  await studio.openText(`${BOOK}size = 12\ndrawing = "➕"\n`);
  await studio.button("Use it as a shape").click();
  await studio.expectText(/mask = "➕"/);
});

studioTest("a deep SVG is drawn, and one that is too deep is refused by a live engine", async (studio) => {
  const nested = (depth) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${'<g transform="scale(1)">'.repeat(depth)}<circle cx="4" cy="4" r="4"/>${"</g>".repeat(depth)}</svg>`;
  await studio.openText('format = 2\ntitle = "Deep"\nseed = 1\n[[section]]\ncount = 1\nsize = 12\n');
  await studio.tab("Mazes");
  const own = studio.field("section.0.mask").getByRole("button", { name: "Your own file" });
  await studio.drop(own, "deep.svg", nested(2000));
  await studio.page
    .getByRole("alert")
    .getByText(/limit of \d+ deep/)
    .waitFor();
  await studio.drop(own, "allowed.svg", nested(126));
  await studio.expectText(/allowed\.svg/);
  await studio.expectSameAsBuild("book");
});
