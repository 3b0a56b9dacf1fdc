// The single file in Firefox, driven over WebDriver BiDi. FIREFOX names the browser.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { filesHolding } from "./support/storage.js";
import {
  eventually,
  inRepository,
  mazepress,
  PATIENCE,
  programOnPath,
  scratchFolder,
  studioFile,
} from "./support/tools.js";

const NAMES = '[data-key="class.names"] textarea';

function launch(userDataDir, preferences) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? programOnPath("firefox-esr"),
    defaultViewport: { width: 1366, height: 768 },
    userDataDir,
    // Puppeteer would switch off what gives each file a storage of its own.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, ...preferences },
  });
}

async function openTab(browser, file, complaints) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => complaints.push(error));
  // It asks before a reload while only the tab has the names.
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector(".start");
  const click = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  const textsOf = (selector) => page.$$eval(selector, (found) => found.map((one) => one.textContent));
  return { page, click, textsOf, press: (words) => click(`::-p-xpath(//button[.="${words}"])`) };
}

test("Firefox's profile holds names only with consent, and erasing does what it says", async (context) => {
  const profile = scratchFolder(context);
  const secondCopy = join(scratchFolder(context), "mazepress.html");
  copyFileSync(studioFile, secondCopy);
  const complaints = [];
  const NAME = "Xqzwyjkv";
  async function visit(steps) {
    const browser = await launch(profile);
    try {
      return await steps((file) => openTab(browser, file, complaints));
    } finally {
      await browser.close();
    }
  }
  async function typeName({ page, click, textsOf }) {
    await click(".starters li:nth-child(2) button");
    await click(NAMES);
    await page.keyboard.type(NAME);
    await eventually(() => textsOf(".keeping"), ["Kept, but not the names"]);
  }
  async function erase({ page, press, textsOf }) {
    await press("Erase my work from this computer");
    assert.match((await textsOf("dialog"))[0], /Another copy of this file.* may keep work of its own/);
    await Promise.all([page.waitForNavigation(), press("Erase everything")]);
    await page.waitForSelector(".start");
  }

  const key = await visit(async (open) => {
    const tab = await open(studioFile);
    await typeName(tab);
    await tab.page.reload();
    await eventually(() => tab.page.$$eval(NAMES, (boxes) => boxes[0]?.value), NAME);
    return tab.page.evaluate(() => window.name.slice(-20));
  });
  assert.deepEqual([...filesHolding(NAME, profile), ...filesHolding(key, profile)], []);

  await visit(async (open) => {
    const first = await open(studioFile);
    await typeName(first);
    await first.press("Keep names on this computer…");
    await first.press("Yes, keep names on it");
    await eventually(() => first.textsOf(".keeping"), ["Kept in this browser"]);
    await erase(await open(secondCopy));
    assert.notDeepEqual(filesHolding(NAME, profile), [], "the first copy has a storage of its own");

    await Promise.all([first.page.waitForNavigation(), open(studioFile).then(erase)]);
    await first.page.waitForSelector(".start");
    assert.deepEqual(await first.textsOf(".kept-book"), []);
  });
  assert.deepEqual(filesHolding(NAME, profile), []);
  assert.deepEqual(complaints, []);
});

test("Firefox downloads the bytes that build writes", async (context) => {
  const downloads = scratchFolder(context);
  const built = scratchFolder(context);
  const preferences = { "browser.download.dir": downloads, "browser.download.folderList": 2, "pdfjs.disabled": true };
  const browser = await launch(undefined, preferences);
  context.after(() => browser.close());
  const complaints = [];
  const { page, click } = await openTab(browser, studioFile, complaints);
  await page.waitForSelector(".starter img[src]");

  await (await page.$('input[accept=".toml,.zip"]')).uploadFile(inRepository("books/children.toml"));
  await page.waitForFunction(() => document.querySelector(".sheet img")?.naturalWidth > 0);
  mazepress(["build", "--quiet", inRepository("books/children.toml"), "-o", "book.pdf"], built);
  for (const [part, name] of Object.entries({ cover: "book-cover.pdf", book: "book.pdf" })) {
    await click(`[aria-label="Download ${part}"]`);
    const path = join(downloads, name.replace("book", "which-way-now"));
    await eventually(() => existsSync(path) && statSync(path).size, statSync(join(built, name)).size);
    assert.ok(readFileSync(path).equals(readFileSync(join(built, name))), `${name} is build's`);
  }
  assert.deepEqual(complaints, []);
});
