// Pupils' names reach the disk only after the user has said that the computer is their own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { filesHolding, storedText } from "./support/storage.js";
import { Studio, studioTest } from "./support/studio.js";
import { assertAccessible, eventually, launchProfile, scratchFolder, studioFile } from "./support/tools.js";

const HEAD = 'format = 2\ntitle = "Week One"\nseed = 1\nlayout = "worksheet"\n\n[[section]]\ncount = 1\nsize = 6\n';
const FORGOTTEN = "Pupils' names will be forgotten when you close this tab.";

/** Notes all that is ever written, since what a later write replaces has been on the disk too. */
function noteWrites() {
  window.written = "";
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    const files = value instanceof Map ? [...value].map(([name, bytes]) => name + new TextDecoder().decode(bytes)) : [];
    window.written += JSON.stringify([value, files]);
    return put.call(this, value, key);
  };
}

studioTest(
  "without consent names outlive a reload but not the tab, which warns, and the rest is kept",
  async (studio) => {
    const { page } = studio;
    await studio.start("A class set");
    await studio.type(studio.box("Pupils' names"), "Wilhelmina\nOmar");
    await page.getByText(FORGOTTEN).waitFor();
    await studio.tab("Book");
    await studio.type(studio.box("Title"), "For Omar");
    const before = await studio.download("book");
    await studio.kept();
    assert.doesNotMatch(await storedText(page), /Wilh|Omar/);
    await assertAccessible(page, "the note on names");

    await page.reload();
    assert.ok((await studio.download("book")).bytes.equals(before.bytes));

    // Another tab has the book without its names, and its changes cost this one none.
    const other = await studio.newTab();
    await other.button(/^For …/).click();
    await other.page.getByText("kept without its pupils' names").waitFor();
    await other.type(other.box("Author"), "Ann");
    await other.expectText(/copies = 2/);
    await studio.tab("Book");
    await eventually(() => studio.box("Author").inputValue(), "Ann");
    assert.equal(await studio.box("Title").inputValue(), "For Omar");
    assert.equal((await studio.check()).puzzles.length, 2);

    const [[warning]] = await Promise.all([once(page, "dialog"), page.close({ runBeforeUnload: true })]);
    assert.equal(warning.type(), "beforeunload");
    await warning.dismiss();

    await studio.button("Keep names on this computer…").click();
    await assertAccessible(page, "the question");
    await studio.button("Yes, keep names on it").click();
    await eventually(() => other.box("Title").inputValue(), "For Omar");
    await page.close();
    await other.page.reload();
    await other.tab("Class");
    await eventually(() => other.box("Pupils' names").inputValue(), "Wilhelmina\nOmar");
  },
);

studioTest(
  "no name is written from the text, a comment, a list's file or the book that this one starts from",
  async (studio) => {
    const { page } = studio;
    const text = studio.box("book.toml");
    const zone = page.locator(".panel .drop-zone");
    await studio.openText(`# My notes\n${HEAD}`);
    await studio.tab("Text");
    await studio.typeMore(text, '[class]\nnames = ["Wilhelmina", "Zebedee"]\n# names = ["Quentin"]\nnmes = "Ysolde"');
    await studio.drop(zone, "Xanthe.csv", "Name\nXanthe\n");
    await studio.drop(zone, "first.toml", `${HEAD}[class]\nnames = ["Ulrike"]\n`);
    await studio.drop(zone, "logo.svg", "<svg>a logo</svg>");
    await eventually(() => storedText(page), /(?=.*My notes)(?=.*a logo)(?=.*first.toml)/);
    await studio.kept();
    assert.doesNotMatch(await page.evaluate(() => window.written), /Wil|Zeb|Que|Yso|Xan|Ulr/);

    const whole = await studio.save();
    await page.reload();
    assert.deepEqual(await studio.save(), whole);
  },
  { only: "server", beforeLoad: noteWrites },
);

studioTest(
  "a register stays off the disk while its class is switched off, and its file's name costs the title nothing",
  async (studio) => {
    const { page } = studio;
    await studio.openText(`${HEAD}[class]\ncopies = 2\n`);
    await studio.tab("Class");
    await studio.drop(studio.field("class.names").locator(".drop-zone"), "Week 1.csv", "Name\nXanthe\nYsolde\n");
    await page.getByText(FORGOTTEN).waitFor();
    assert.match(await storedText(page), /title = ."Week One/);
    const classSwitch = page.getByLabel("A different set for each pupil");
    await classSwitch.click();
    await studio.field("class.show").waitFor({ state: "hidden" });
    await studio.kept();
    assert.doesNotMatch(await page.evaluate(() => window.written), /Xan|Yso/);

    await page.reload();
    await classSwitch.click();
    await studio.field("class.names").getByText("Xanthe").first().waitFor();
  },
  { only: "server", beforeLoad: noteWrites },
);

/** Makes `window.store`, apart from the page's own. */
async function openStore() {
  const { Store } = await import("/project/store.js");
  window.store = new Store(null);
  await window.store.load();
}

studioTest(
  "classes last as long as the tab, then with consent reach every tab, and two edits of one are both kept",
  async (studio) => {
    const [first, second] = [studio.page, (await studio.newTab()).page];
    const pupilsIn = (page) =>
      page.evaluate(() =>
        store.classes
          .list()
          .map((kept) => kept.content)
          .sort(),
      );
    const setPupil = (page, content) =>
      page.evaluate((content) => store.classes.keep({ id: "oak", name: "Oak", content }), content);
    await first.evaluate(openStore);
    await setPupil(first, "Xanthe");
    await first.waitForFunction(() => sessionStorage.length > 0);
    await first.reload();
    await first.getByText(FORGOTTEN).waitFor();
    assert.doesNotMatch(await storedText(first), /Xanthe|Oak/);

    await second.evaluate(openStore);
    assert.deepEqual(await pupilsIn(second), []);
    await setPupil(second, "Ysolde");
    await second.evaluate(() => store.consent.give());
    await eventually(() => pupilsIn(second), ["Xanthe", "Ysolde"]);

    await Promise.all([second.waitForEvent("load"), studio.erase()]);
    assert.doesNotMatch(await storedText(second), /Xanthe|Ysolde|Oak/);
  },
  { only: "server" },
);

test("Chromium's profile holds names only with consent, and none after erasing", async (context) => {
  const profile = scratchFolder(context);
  const address = pathToFileURL(studioFile).href;
  /** Runs the browser until the visit is over. */
  async function visit(steps) {
    const browser = await launchProfile(profile);
    try {
      const page = await browser.newPage();
      await page.goto(address);
      return await steps(new Studio(page, address, context));
    } finally {
      await browser.close();
    }
  }
  const NAME = "Xqzwyjkv";
  async function typeName(studio) {
    await studio.start("A class set");
    await studio.type(studio.box("Pupils' names"), NAME);
    await studio.kept();
  }

  const key = await visit(async (studio) => {
    await typeName(studio);
    await studio.page.reload();
    await eventually(() => studio.box("Pupils' names").inputValue(), NAME);
    return studio.page.evaluate(() => window.name.slice(-20));
  });
  assert.deepEqual([...filesHolding(NAME, profile), ...filesHolding(key, profile)], []);

  await visit(async (studio) => {
    await eventually(studio.keptTitles, ["Friday Mazes"]);
    await typeName(studio);
    await studio.consent();
    await eventually(() => filesHolding(NAME, join(profile, "Default", "IndexedDB")).length > 0, true);
    await (await studio.newTab()).erase();
  });
  assert.deepEqual([...filesHolding(NAME, profile), ...filesHolding("Friday Mazes", profile)], []);
});
