// Drives `mazepress preview`, and with it the page viewer that the studio shares.
import assert from "node:assert/strict";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import {
  assertAccessible,
  eventually,
  launchChromium,
  mazepress,
  PATIENCE,
  scratchFolder,
  serve,
} from "./support/tools.js";

const spec = (title, count = 60, top = "[cover]") =>
  `title = '${title}'\nseed = 1\nlayout = 'own.toml'\n${top}\n[[section]]\ncount = ${count}\nsize = 12\n`;
/** Maze 40 is on page 42, after the title page and its back. */
const FORTIETH = '[data-page="book/41"]';

let browser;
before(async () => {
  browser = await launchChromium();
});
after(() => browser.close());

async function startPreview(context, firstSpec) {
  const folder = scratchFolder(context);
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write("book.toml", firstSpec);
  write("own.toml", "extends = 'classic'");
  const server = await serve(["preview"], folder);
  context.after(server.stop);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(PATIENCE);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error));
  page.on("request", (request) => request.url().startsWith(server.address) || complaints.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(complaints, []);
  });
  await page.goto(server.address);
  const titled = (title) => page.getByRole("heading", { name: title, exact: true }).waitFor();
  return { page, folder, server, write, titled };
}

/** Whether a page lies across the middle of the viewer's height. */
function isInMiddle(page, selector) {
  return page.evaluate((selector) => {
    const desk = document.querySelector(".desk").getBoundingClientRect();
    const sheet = document.querySelector(selector)?.getBoundingClientRect();
    const middle = desk.top + desk.height / 2;
    return sheet?.top < middle && middle < sheet?.bottom;
  }, selector);
}

test("the preview follows the spec", async (context) => {
  const { page, folder, write, titled } = await startPreview(context, spec("First"));
  const top = async () => (await page.locator(FORTIETH).boundingBox()).y;
  await titled("First");
  await page.locator('[data-page="cover/0"] img[src]').waitFor();
  assert.ok((await page.locator("img[src]").count()) < 10, "only pages near the screen are loaded");

  await page.locator(".chart circle").nth(39).click();
  await page.locator(`${FORTIETH} img[src]`).waitFor();
  assert.ok(await isInMiddle(page, FORTIETH));
  const place = await top();

  const overlaid = page.waitForResponse((response) => response.url().includes("book/41?answers=true"));
  await page.getByLabel("Answers", { exact: true }).check();
  assert.match(await (await overlaid).text(), /stroke="#de2933"/);
  assert.ok(await page.locator(`${FORTIETH} svg`).isHidden());
  await page.getByLabel("Guides").check();
  assert.ok(await page.locator(`${FORTIETH} svg`).isVisible());

  const markup = "<img src=x> & <b>Second</b>";
  write("saving.tmp", spec(markup, 70));
  renameSync(join(folder, "saving.tmp"), join(folder, "book.toml"));
  await titled(markup);
  assert.ok(Math.abs((await top()) - place) < 2, "the reader's place is kept");

  write("book.toml", `${spec("Third")}dificulty = 3\n`);
  await page.getByRole("alert").getByText("did you mean `difficulty`?").waitFor();
  await titled(markup);
  assert.ok(await page.getByRole("link", { name: "Download book" }).isDisabled(), "the old book is not handed out");

  write("book.toml", spec("Fourth"));
  await titled("Fourth");
  await page.getByRole("alert").waitFor({ state: "hidden" });
  write("own.toml", "[margins]\ninside = '1.25in'");
  await page.getByText("1.25 in").waitFor();

  mazepress(["build", "--quiet"], folder);
  for (const [part, name] of Object.entries({ book: "book.pdf", cover: "book-cover.pdf" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(`Download ${part}`).click()]);
    assert.equal(download.suggestedFilename(), name);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, name))), `${name} is build's`);
  }
  await assertAccessible(page, "the preview");

  write("book.toml", spec("Endless", 9000).replace("size = 12", "difficulty = 9"));
  await page.getByRole("status").getByText("Building…").waitFor();
});

test("the reader's place survives zooming, resizing, a reload and the overview", async (context) => {
  const { page, titled } = await startPreview(context, spec("Places"));
  const height = async () => Math.round((await page.locator(FORTIETH).boundingBox()).height);
  const staysInPlace = (after) => eventually(() => isInMiddle(page, FORTIETH), true, after);
  await titled("Places");
  await page.getByLabel("Go to maze").fill("40");
  await page.keyboard.press("Enter");
  await staysInPlace("going to it");
  const fitted = await height();

  await page.getByRole("button", { name: "Zoom in" }).click();
  assert.ok((await height()) > 1.2 * fitted);
  await staysInPlace("zooming");
  await page.reload();
  await staysInPlace("a reload");
  assert.ok((await height()) > 1.2 * fitted);
  await page.getByTitle("Fit the page").click();

  await page.getByLabel("Overview").check();
  assert.ok((await height()) < fitted / 2);
  await page.getByLabel("Overview").uncheck();
  await staysInPlace("the overview");

  await page.setViewportSize({ width: 700, height: 900 });
  await eventually(async () => (await height()) < fitted, true);
  await staysInPlace("a resize");
  assert.ok(await page.locator(".chart").isVisible(), "a narrow window keeps the chart");
  await page.setViewportSize({ width: 1366, height: 768 });
  await eventually(height, fitted);

  // A browser zoomed to 200% has half the CSS pixels each way, and twice the device pixels in each.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    width: 683,
    height: 384,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await eventually(async () => (await page.getByTitle("Fit the page").innerText()) !== "Fit", true);
  assert.ok(Math.abs((await height()) - fitted) <= 1, "so a page of the same CSS size is twice as large");
  await staysInPlace("browser zoom");
});

test("pages and chart points open by keyboard", async (context) => {
  const { page, titled } = await startPreview(context, spec("Keys"));
  await titled("Keys");
  await page.locator('.chart [tabindex="0"]').focus();
  for (const key of ["PageDown", "PageDown", "PageDown", "PageDown", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  assert.ok(await isInMiddle(page, FORTIETH));
  await page.getByRole("region", { name: "Pages" }).press("PageDown");
  assert.ok(await isInMiddle(page, '[data-page="book/43"]'));
  await page.getByLabel("Overview").press("Space");
  await page.getByRole("button", { name: "Open page 42" }).press("Enter");
  assert.ok(!(await page.getByLabel("Overview").isChecked()));
  assert.ok(await isInMiddle(page, FORTIETH));
});

test("a broken first spec says so, and a restart shows the new book's pictures", async (context) => {
  const { page, folder, server, write, titled } = await startPreview(context, "title = ");
  await page.getByRole("status").getByText("The spec has an error").waitFor();
  await page.getByRole("alert").waitFor();
  await server.stop();

  const firstPicture = async (text, title) => {
    write("book.toml", text);
    const drawn = page.waitForResponse((response) => response.url().includes("/page/book/0"));
    const again = await serve(["preview", "--port", new URL(server.address).port], folder);
    context.after(again.stop);
    await titled(title);
    const picture = await (await drawn).text();
    await page.locator('.desk[aria-busy="false"]').waitFor();
    await again.stop();
    await page.getByText("is not running").waitFor();
    return picture;
  };
  assert.match(await firstPicture(spec("Bound", 2, ""), "Bound"), /Bound/);
  assert.equal(await page.locator('[data-page="book/0"]').getAttribute("data-side"), "right");
  assert.match(await firstPicture(spec("Loose", 2, "[class]\ncopies = 2"), "Loose"), /Loose/);
  assert.equal(await page.locator('[data-page="book/0"]').getAttribute("data-side"), "single");
});
