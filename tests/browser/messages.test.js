// What errors and warnings say, and where they stand.
import assert from "node:assert/strict";
import { pageTest } from "./support/studio.js";
import { eventually } from "./support/tools.js";

const book = (section, top = "") =>
  `format = 2\ntitle = "Words"\nseed = 3\n${top}\n[[section]]\ncount = 1\n${section}\n`;
const alert = (studio) => () => studio.page.locator(".build-status").getByRole("alert").innerText();

pageTest("a message never rewrites the author's own words", async (studio) => {
  for (const name of ["mask.png", "my carver mask.svg"]) {
    await studio.openText(book(`mask = "${name}"`));
    await eventually(alert(studio), new RegExp(`“${name}”`));
  }
  await studio.openText(book("size = 6"));
  await studio.tab("Mazes");
  await studio.unfold("Size and texture");
  for (const typed of ["a mask", "grid", "hex"]) {
    await studio.type(studio.box("Least path width"), typed);
    await eventually(alert(studio), new RegExp(`“${typed}”`));
  }
});

pageTest("a title that looks like a setting is neither reworded nor offered as a button", async (studio) => {
  const title = "mask, `grid` {x} <a|b> remove `seed`, use grid = 'hex'";
  await studio.openText(book("size = 6", `[cover]\ndesign = "bold"\nbig_word = "${title}"`));
  await eventually(async () => (await alert(studio)()).includes(`“${title}” is not a word of the title.`), true);
  assert.equal(await studio.button(/Grid/).count(), 0);
});

pageTest("a setting that a fix spells out is a button with the field's label", async (studio) => {
  await studio.openText(book("size = 6", '[page]\nsize = "6x9"'));
  await studio.page
    .getByRole("alert")
    .getByRole("button", { name: /^Set “.+” to 6x9in$/ })
    .click();
  await studio.expectText(/^size = "6x9in"$/m);
});

pageTest("a key that a message names is shown by its field's label", async (studio) => {
  await studio.openText(book('age = 4\npicture = "fish"').replace("format = 2", "format = 3"));
  await eventually(alert(studio), /[Uu]se it as a “Shape”/);
});

pageTest("a change that does not fit the text speaks of the book's text once", async (studio) => {
  await studio.openText(book("size = 6", "front = 3"));
  await studio.tab("Pages");
  await studio.page.getByLabel("How to play").click();
  assert.match(await studio.page.getByRole("dialog").innerText(), /change in the book's text\./);
});

pageTest("in Text, an error names keys that can be typed, and its line is found and numbered", async (studio) => {
  const { page } = studio;
  const blurb = `[cover]\nblurb = "${"A long line. ".repeat(300)}"\n${"# a note\n".repeat(60)}`;
  await studio.openText(book(`dificulty = 3${"\n# more".repeat(40)}`, blurb));
  await studio.tab("Text");
  await eventually(alert(studio), /`difficulty`/);
  await page.getByRole("alert").getByRole("button", { name: "Line 69" }).click();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  assert.equal(await studio.box("book.toml").evaluate(selected), "dificulty = 3");
  const offCentre = (numbers) => {
    const range = new Range();
    range.setStart(numbers.firstChild, numbers.textContent.indexOf("69"));
    range.setEnd(numbers.firstChild, range.startOffset + 2);
    const [line, box] = [range, numbers.nextElementSibling].map((one) => one.getBoundingClientRect());
    const isInStep = numbers.scrollHeight >= numbers.nextElementSibling.scrollHeight;
    return !isInStep || Math.abs(line.top - box.top - box.height / 2) > 2 * line.height;
  };
  await eventually(() => page.locator(".line-numbers").evaluate(offCentre), false);
});

pageTest("an error shows at the box that brought it, and unfolds one that is hidden", async (studio) => {
  await studio.openText(book('mask = "heart"\nsize = 12'));
  await studio.tab("Mazes");
  await studio.unfold("Size and texture");
  for (const size of ["2", "900"]) {
    await studio.type(studio.box("Maze size"), size);
    await studio.save();
    await studio.built();
    await studio.field("section.0.size").locator(".notice.error").waitFor();
    assert.equal(await studio.page.locator(".panel .notice.error:visible").count(), 1);
  }
  await studio.openText(book('corridor = "wide"'));
  await studio.tab("Mazes");
  await studio.field("section.0.corridor").locator(".notice.error").waitFor();
});

pageTest("Checks does not say that all is well above a warning", async (studio) => {
  await studio.openText(book("size = 4\ndifficulty = 9"));
  await studio.tab("Checks");
  await studio.page.locator(".report .notice.warning").first().waitFor();
  assert.equal(await studio.page.getByText("Every rule is met.").count(), 0);
});
