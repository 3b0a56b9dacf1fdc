// Errors, long builds, and input that means harm.
import assert from "node:assert/strict";
import { studioTest, upload } from "./support/studio.js";
import { eventually } from "./support/tools.js";

const book = (top, section = "count = 2\nsize = 8") =>
  `format = 2\ntitle = "Trouble"\nseed = 3\n${top}\n[[section]]\n${section}\n`;

studioTest("an error shows at its field in the form's words, over the last good pages", async (studio) => {
  const { page } = studio;
  await studio.openText(book("", 'count = 2\nsize = 12\nmask = "heart"'));
  await studio.tab("Mazes");
  await studio.pick("section.0.grid", "Rings");
  const atField = page.locator(".field .notice.error");
  assert.match(await atField.innerText(), /Set “Grid” to Hexagons/);
  assert.doesNotMatch(await atField.innerText(), /[`=]|mask/);
  await page.getByRole("alert").getByText("These are the last pages that worked.").waitFor();
  assert.ok(await page.locator('[data-page="book/0"] img[src]').isVisible());
  assert.ok(await studio.button("Download book").isDisabled());

  await studio.tab("Book");
  await studio.button("Show me").click();
  await atField.getByRole("button", { name: "Use the square grid" }).click();
  await atField.waitFor({ state: "hidden" });
  await studio.expectSameAsBuild("book");
});

studioTest("a book too short for its printer is mended by a button, and then shows its cost", async (studio) => {
  const { page } = studio;
  await studio.openText(book("[cover]", "count = 12\nsize = 8"));
  await studio.tab("Printing");
  await page.getByLabel("Who prints it").selectOption("Amazon KDP");
  const remedy = page.getByRole("alert").getByRole("button", { name: /^Add \d+ mazes/ });
  await remedy.waitFor();
  assert.ok(await studio.button("Download cover").isDisabled());
  await remedy.click();
  await studio.button(/to print$/).click();
  await page.getByText("Every rule is met.").waitFor();
  await page.getByText("Printing cost").waitFor();
  await studio.expectSameAsBuild("book", "cover");
});

studioTest("a download is of what the form says, and a long build can be cancelled", async (studio) => {
  const { page } = studio;
  await studio.openText(book("", "count = 2\ndifficulty = 9"));
  await studio.tab("Mazes");
  const count = studio.box("Number of mazes");
  await count.fill("9000");
  await page.getByText(/^Maze [\d,]+ of 9,000$/).waitFor();
  await studio.button("Cancel").click();
  await page.getByText("The pages are not up to date.").waitFor();
  assert.ok(await studio.button("Download book").isDisabled());

  // The download is asked for during a build that never ends, and must be of the book that replaces it.
  await studio.button("Carry on").click();
  const waited = await studio.downloadBy(async () => {
    await studio.button("Download book").click();
    await count.fill("3");
  });
  assert.equal((await studio.check()).mazes, 3);
  assert.ok(waited.bytes.equals((await studio.download("book")).bytes));
});

/** Has a worker report that memory ran out, as the engine's own does, when it is asked about one title. */
function starveWorkers() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    const request = message instanceof ArrayBuffer ? new TextDecoder().decode(message) : "";
    if (request.includes('"build"') && request.includes("Too big")) this.onmessage({ data: { isOutOfMemory: true } });
    else post.call(this, message, transfer);
  };
}

studioTest(
  "running out of memory gives a message and keeps the work",
  async (studio) => {
    await studio.openText(book(""));
    await studio.box("Title").fill("Too big");
    await studio.page.getByRole("alert").getByText("ran out of memory").waitFor();
    assert.match(String((await studio.save()).bytes), /Too big/);
    await studio.box("Title").fill("Smaller");
    await studio.page.getByRole("alert").getByText("ran out of memory").waitFor({ state: "hidden" });
    await studio.expectSameAsBuild("book");
  },
  { only: "file", beforeLoad: starveWorkers },
);

studioTest("text and SVG never become markup", async (studio) => {
  const { page } = studio;
  const markup = "<img src=x id=injected>";
  const script = '<script>document.title = "ran"</script>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" id="injected" viewBox="0 0 9 9">${script}<path d="M0 0h9v9H0z"/></svg>`;
  const assertInert = async () => assert.equal(await page.locator("#injected").count(), 0);
  await studio.openText(book(`[class]\nnames = ["${markup}"]`, `count = 1\nsize = 12\ntitle = "${markup}"`));
  await studio.box("Title").fill(markup);
  await page.getByRole("heading", { name: markup }).waitFor();
  await studio.tab("Class");
  await page.locator(".pupils").getByText(markup).waitFor();
  await assertInert();
  await studio.tab("Mazes");
  await studio.drop(studio.field("section.0.mask").getByText("Your own file"), `${markup}.svg`, svg);
  await studio.field("section.0.mask").getByLabel(markup).waitFor();
  await studio.built();
  await assertInert();
  await studio.unfold("Size and texture");
  await studio.box("Maze size").fill(markup);
  await page.getByRole("alert").getByText(markup).waitFor();
  await assertInert();
  await studio.button("Start screen").click();
  await page.locator(".kept").getByText(markup).waitFor();
  await assertInert();
});

studioTest("a file that cannot be opened is refused, and the open book stays", async (studio) => {
  const { page } = studio;
  await studio.openText(book(""));
  await page.locator('input[accept=".toml,.zip"]').setInputFiles(upload("broken.zip", "PK\x03\x04 and no more"));
  await page.getByRole("dialog", { name: "“broken.zip” could not be opened" }).waitFor();
  await studio.button("Close").click();
  await eventually(() => studio.box("Title").inputValue(), "Trouble");
});
