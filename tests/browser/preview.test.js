// Drives `mazepress preview` in headless Chromium. MAZEPRESS names the binary and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const binary = process.env.MAZEPRESS ?? fileURLToPath(new URL("../../target/debug/mazepress", import.meta.url));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const spec = (title, count = 60) =>
  `title = '${title}'\nseed = 1\nlayout = 'own.toml'\n[cover]\n[[section]]\ncount = ${count}\nsize = 12\n`;

test("the preview follows the spec", { timeout: 120_000 }, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "preview-"));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write("book.toml", spec("First"));
  write("own.toml", "extends = 'classic'");
  const server = spawn(binary, ["preview", "--no-open"], { cwd: folder });
  context.after(() => server.kill());
  const browser = await chromium.launch({ executablePath });
  context.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  const address = String(await once(server.stdout, "data")).match(/http:\S+/)[0];
  const page = await browser.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error));
  page.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
  const titled = (title) => page.getByRole("heading", { name: title, exact: true }).waitFor();
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;

  await page.goto(address);
  await titled("First");
  await page.locator('[data-page="cover/0"] img[src]').waitFor();
  assert.ok((await page.locator("img[src]").count()) < 10, "only pages near the screen are loaded");

  // Maze 40 is on page 42, after the title page and its back.
  const fortieth = '[data-page="book/41"]';
  await page.locator("#chart circle").nth(39).click();
  await page.locator(`${fortieth} img[src]`).waitFor();
  const place = await top(fortieth);
  assert.ok(place > 0 && place < 300, `the maze is in view at ${place}`);

  const overlaid = page.waitForResponse((response) => response.url().includes("book/41?answers=true"));
  await page.getByLabel("Answers", { exact: true }).check();
  assert.match(await (await overlaid).text(), /stroke="#de2933"/);
  assert.ok(await page.locator(`${fortieth} svg`).isHidden());
  await page.getByLabel("Guides").check();
  assert.ok(await page.locator(`${fortieth} svg`).isVisible());

  const markup = "<img src=x> & <b>Second</b>";
  write("saving.tmp", spec(markup, 70));
  renameSync(join(folder, "saving.tmp"), join(folder, "book.toml"));
  await titled(markup);
  assert.ok(Math.abs((await top(fortieth)) - place) < 2, "the reader's place is kept");

  write("book.toml", `${spec("Third")}dificulty = 3\n`);
  await page.getByRole("alert").getByText("did you mean `difficulty`?").waitFor();
  await titled(markup);

  write("book.toml", spec("Fourth"));
  await titled("Fourth");
  await page.getByRole("alert").waitFor({ state: "hidden" });
  write("own.toml", "[margins]\ninside = '1.25in'");
  await page.getByText("1.25 in").waitFor();

  execFileSync(binary, ["build", "--quiet"], { cwd: folder });
  for (const [part, name] of Object.entries({ book: "book.pdf", cover: "book-cover.pdf" })) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(`Download ${part}`).click()]);
    assert.equal(download.suggestedFilename(), name);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(join(folder, name))), `${name} is build's`);
  }
  assert.deepEqual(complaints, []);
});
