// Getting about the studio with the keyboard alone.
import assert from "node:assert/strict";
import { pageTest } from "./support/studio.js";
import { eventually } from "./support/tools.js";

const book = (section) => `format = 2\ntitle = "Keys"\nseed = 3\n[[section]]\n${section}\n`;

const focused = (studio) => () =>
  studio.page.evaluate(() => {
    const { activeElement: active } = document;
    return active === document.body
      ? "nothing"
      : (active.ariaLabel ?? active.labels?.[0]?.textContent ?? active.textContent);
  });

const pageInMiddle = (studio) => () =>
  studio.page.locator(".desk").evaluate((desk) => {
    const { x, y, width, height } = desk.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest(".sheet")?.dataset.page;
  });

pageTest("“Go to page” and Page Down reach every page of a zoomed book", async (studio) => {
  const { page } = studio;
  await studio.openText(book("count = 12\nsize = 6"));
  for (let step = 0; step < 4; step++) await page.locator(".desk").press("+");
  await studio.type(page.getByLabel("Go to page"), "4\n");
  await eventually(pageInMiddle(studio), "book/3");
  for (const [key, index] of [4, 5, 6].map((index) => ["PageDown", index]).concat([["PageUp", 5]])) {
    await page.locator(".desk").press(key);
    await eventually(pageInMiddle(studio), `book/${index}`);
  }
});

pageTest("the buttons over the pages come before the mazes, and give the focus back", async (studio) => {
  const { page } = studio;
  await studio.openText(book("count = 2\ndifficulty = 9"));
  await studio.tab("Mazes");
  const lastOfForm = page.locator(".panel").locator("button:visible, summary:visible").last();
  await studio.box("Number of mazes").fill("9000");
  await page.getByText(/^Maze [\d,]+ of 9,000$/).waitFor();
  await lastOfForm.press("Tab");
  await eventually(focused(studio), "Cancel");
  await page.keyboard.press("Enter");
  await eventually(focused(studio), "Carry on");
  await studio.button("Undo my last change").press("Enter");
  await eventually(focused(studio), /^(?!nothing|Undo my|Carry on)/);

  await studio.type(studio.box("Number of mazes"), "x");
  await studio.button("Show me").waitFor();
  await lastOfForm.press("Tab");
  await eventually(focused(studio), "Show me");
});

pageTest("the focus outlasts Esc and Undo", async (studio) => {
  const { page } = studio;
  await studio.openText(book("count = 1\nsize = 6\n[front]\ntitle_page = false\n[[section]]\ncount = 1\nsize = 6"));
  await studio.button("Maze 1 on page 1").press("Enter");
  await studio.button("Another one").press("Escape");
  await eventually(focused(studio), "Maze 1 on page 1");

  await studio.typeMore(studio.box("Title"), "!");
  // Unlike a click, a key press does not wait for a button to come on.
  await eventually(() => studio.button("Undo").isDisabled(), false);
  await studio.button("Undo").press("Enter");
  await eventually(() => studio.button("Undo").isDisabled(), true);
  await eventually(focused(studio), /^(?!nothing|Undo)/);

  await studio.tab("Mazes");
  await studio.button("Remove section 2").press("Enter");
  await page.locator(".toast").getByRole("button", { name: "Undo" }).press("Enter");
  await studio.button("Remove section 2").waitFor();
  await eventually(focused(studio), "Add a section");

  await studio.menu("About and licences");
  await page.keyboard.press("Escape");
  await eventually(focused(studio), "Menu");
});

pageTest("the chart numbers its mazes", async (studio) => {
  await studio.openText(book("count = 3\nsize = 5\n[[section]]\ncount = 30\nsize = 5"));
  await studio.tab("Mazes");
  await studio.button(/^Section 2/).click();
  const numbers = (key) => studio.field(key).locator(".maze-number").allTextContents();
  assert.deepEqual(await numbers("all_levels"), ["1", "5", "10", "15", "20", "25", "33"]);
  assert.deepEqual(await numbers("section.1.difficulty"), ["4", "10", "15", "20", "25", "33"]);
});
