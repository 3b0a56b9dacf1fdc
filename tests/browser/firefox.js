// The single file in Firefox, driven over WebDriver BiDi. FIREFOX names the browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import {
  eventually,
  inRepository,
  mazepress,
  PATIENCE,
  programOnPath,
  scratchFolder,
  studioFile,
} from "./support/tools.js";

test("Firefox makes a class set, keeps it, and downloads the bytes that build writes", async (context) => {
  const downloads = scratchFolder(context);
  const built = scratchFolder(context);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? programOnPath("firefox-esr"),
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { "browser.download.dir": downloads, "browser.download.folderList": 2, "pdfjs.disabled": true },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error));
  const click = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  const textsOf = (selector) => page.$$eval(selector, (found) => found.map((one) => one.textContent));
  const NAMES = '[data-key="class.names"] textarea';

  await page.goto(pathToFileURL(studioFile).href);
  await page.waitForSelector(".starter img[src]");
  await click(".starters li:nth-child(2) button");
  await click(NAMES);
  await page.keyboard.type("Ada\nOmar");
  await eventually(() => textsOf(".pupils li"), ["Ada", "Omar"]);
  await eventually(() => textsOf(".keeping"), ["Kept in this browser"]);
  await page.reload();
  await eventually(() => textsOf(".pupils li"), ["Ada", "Omar"]);
  await page.waitForFunction(() => document.querySelector(".sheet img")?.naturalWidth > 0);

  await (await page.$('input[accept=".toml,.zip"]')).uploadFile(inRepository("books/children.toml"));
  mazepress(["build", "--quiet", inRepository("books/children.toml"), "-o", "book.pdf"], built);
  for (const [part, name] of Object.entries({ cover: "book-cover.pdf", book: "book.pdf" })) {
    await click(`[aria-label="Download ${part}"]`);
    const path = join(downloads, name.replace("book", "which-way-now"));
    await eventually(() => existsSync(path) && statSync(path).size, statSync(join(built, name)).size);
    assert.ok(readFileSync(path).equals(readFileSync(join(built, name))), `${name} is build's`);
  }
  assert.deepEqual(complaints, []);
});
