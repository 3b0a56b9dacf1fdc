// Work outlives the tab, whatever other tabs do, until it is deleted.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { storedText } from "./support/storage.js";
import { SMALL, studioTest } from "./support/studio.js";
import { eventually, inRepository, serve } from "./support/tools.js";

const drawing = (path) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="${path}"/></svg>`;

studioTest("a tab that was left on the start screen opens the latest text, and both follow", async (first) => {
  await first.openText(SMALL);
  await first.kept();
  const second = await first.newTab();
  await eventually(second.keptTitles, ["Small"]);
  await first.type(first.box("Title"), "Big");
  await eventually(second.keptTitles, ["Big"]);

  await second.button(/^Big/).click();
  await second.type(second.box("Author"), "Ann");
  await eventually(() => first.box("Author").inputValue(), "Ann");
  await first.typeMore(first.box("Title"), "ger");
  await eventually(() => second.box("Title").inputValue(), "Bigger");
  await second.button("Start screen").click();
  await eventually(second.keptTitles, ["Bigger"]);
});

/** As if the other tab's message had not come yet. */
function muteOtherTabs() {
  BroadcastChannel.prototype.postMessage = () => {};
  addEventListener("focus", (event) => event.stopImmediatePropagation());
}

studioTest(
  "a tab that has not heard of a newer text keeps both, and does not bring back a deleted book",
  async (first) => {
    await first.openText(SMALL);
    await first.kept();
    const second = await first.newTab();
    await second.button(/^Small/).click();
    await second.built();
    await first.type(first.box("Title"), "First");
    await first.kept();
    await second.type(second.box("Title"), "Second");
    await second.kept();
    await second.button("Start screen").click();
    await eventually(second.keptTitles, ["Second", "First"]);

    await second.button("Delete “First”").click();
    await second.button("Delete").click();
    await eventually(second.keptTitles, ["Second"]);
    await first.box("Title").press("!");
    await first.atStart();
    assert.deepEqual(await first.keptTitles(), ["Second"]);
  },
  { only: "server", beforeLoad: muteOtherTabs },
);

studioTest("deleting a book, or erasing all, reaches every tab", async (first) => {
  await first.openText(SMALL);
  await first.kept();
  const second = await first.newTab();
  await second.button("Delete “Small”").click();
  await second.button("Delete").click();
  await first.page.getByText("That book was deleted in another tab.").waitFor();
  assert.deepEqual(await first.keptTitles(), []);

  await first.start("A class set");
  await first.consent();
  await first.type(first.box("Pupils' names"), "Wilhelmina");
  await eventually(() => storedText(second.page), /Wilhelmina/);
  await Promise.all([first.page.waitForEvent("load"), second.erase()]);
  await first.atStart();
  assert.deepEqual(await first.keptTitles(), []);
  assert.doesNotMatch(await storedText(first.page), /Wilhelmina|Friday|own-computer/);
});

studioTest(
  "two different files of one name are both kept, and the same file only once",
  async (studio) => {
    await studio.openText(`${SMALL}\n[cover]\n`);
    const [kite, square] = [drawing("M5 0 10 4 5 10 0 4z"), drawing("M0 0h10v10H0z")];
    await studio.tab("Mazes");
    await studio.drop(studio.field("section.0.mask").locator(".drop-zone").first(), "image.svg", kite);
    await studio.expectText(/mask = "image.svg"/);
    await studio.tab("Cover");
    await studio.drop(studio.field("cover.picture").locator(".drop-zone"), "Image.svg", square);
    await studio.expectText(/picture = "Image-2.svg"/);
    await studio.tab("Text");
    await studio.drop(studio.page.locator(".panel .drop-zone"), "image.svg", square);

    const folder = await studio.saveToFolder();
    const pictures = readdirSync(folder).filter((name) => name.endsWith(".svg"));
    const contents = Object.fromEntries(pictures.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
    assert.deepEqual(contents, { "image.svg": kite, "Image-2.svg": square });
  },
  { only: "server" },
);

studioTest(
  "while `mazepress studio` is stopped there is one notice, the text is kept, and the pages come back",
  async (studio) => {
    let server = await serve(["studio", "--port", "0"]);
    studio.context.after(() => server.stop());
    const { page } = studio;
    await page.goto(server.address);
    await studio.openText(SMALL);
    await studio.tab("Text");
    await server.stop();
    await studio.typeMore(studio.box("book.toml"), "[[section]]\ncount = 2");
    const notice = page.getByText("mazepress has stopped.");
    await notice.waitFor();
    await eventually(() => storedText(page), /count = 2/);
    assert.equal(await page.getByRole("dialog").count(), 0);

    server = await serve(["studio", "--port", new URL(server.address).port]);
    await page.getByRole("button", { name: /^3 mazes/ }).waitFor();
    assert.equal(await studio.box("book.toml").inputValue(), `${SMALL}[[section]]\ncount = 2`);
    assert.ok(await notice.isHidden());
  },
  // How a request to a stopped server fails depends on the moment at which it stopped.
  { only: "server", allowed: /^Failed to load resource: net::ERR_|a request for http:\/\/127\.0\.0\.1:/ },
);

studioTest("a card is kept, once, when it is changed or downloaded, and Back goes to the start", async (studio) => {
  const { page } = studio;
  await studio.button(/^One maze now/).dblclick();
  await studio.built();
  const opened = await studio.save();
  await page.reload();
  assert.deepEqual(await studio.save(), opened);
  await page.goBack();
  await studio.atStart();
  assert.deepEqual(await studio.keptTitles(), []);

  await studio.button(/^One maze now/).dblclick();
  await studio.download("book");
  await page.goBack();
  await eventually(studio.keptTitles, ["Find the Way"]);
  await page.goForward();
  await studio.tab("Book");
  await studio.type(studio.box("Title"), "Mine");
  await studio.button("Start screen").click();
  await eventually(studio.keptTitles, ["Mine"]);
});

function refuseStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Storage is switched off", "SecurityError");
  };
}

studioTest(
  "a browser that keeps nothing says so, holds the book in the tab, and still makes it",
  async (studio) => {
    await studio.openText(SMALL);
    await studio.page.getByText("Not kept: use Save").waitFor();
    await studio.button("Start screen").click();
    await studio.button(/^Small/).click();
    await studio.expectSameAsBuild("book");
    await studio.erase();
    assert.deepEqual(await studio.keptTitles(), []);
  },
  { only: "file", beforeLoad: refuseStorage },
);

/** Writes a book as the first release did. The page must not be the studio's. */
async function storeAsReleased({ version, book, files }) {
  const done = (request) => new Promise((resolve) => request.addEventListener("success", resolve));
  await done(indexedDB.deleteDatabase("mazepress"));
  const request = indexedDB.open("mazepress", version);
  const contents = new Map(Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)]));
  request.onupgradeneeded = () => {
    request.result.createObjectStore("books").put(book, book.id);
    request.result.createObjectStore("files").put(contents, book.id);
  };
  await done(request);
}

// Both were taken from the first release's studio, and the mazes' ids from its `check --json`.
const RELEASED_STORE = inRepository("tests/browser/released/store.json");
const RELEASED_ZIP = inRepository("tests/browser/released/book.zip");

studioTest(
  "a browser's store and a zip that the first release wrote open whole",
  async (studio) => {
    const { page } = studio;
    const released = JSON.parse(readFileSync(RELEASED_STORE, "utf8"));
    async function expectWhole() {
      await studio.tab("Text");
      await eventually(() => studio.box("book.toml").inputValue(), released.book.text);
      const listed = await page.locator(".panel .file-names li").allTextContents();
      assert.deepEqual(listed.sort(), Object.keys(released.files).sort());
      // The names and the picture decide the mazes.
      assert.deepEqual(await studio.mazeIds(), released.mazes);
    }
    await page.goto(pathToFileURL(RELEASED_STORE).href);
    await page.evaluate(storeAsReleased, released);
    await page.goto(studio.address);
    await studio.button(/^Friday Mazes/).click();
    await expectWhole();

    // Its names stay where they are through other changes, but no new one joins them unasked.
    await page.getByText("An earlier mazepress stored this book's names").waitFor();
    await studio.tab("Book");
    await studio.type(studio.box("Title"), "Monday");
    await studio.kept();
    assert.match(await storedText(page), /(?=.*Monday)(?=.*Wilhelmina)/);
    await studio.tab("Text");
    await studio.typeMore(studio.box("book.toml"), '[[class.x]]\nnames = ["Zebedee"]');
    await studio.kept();
    assert.doesNotMatch(await storedText(page), /Zeb/);

    await studio.open(RELEASED_ZIP);
    await expectWhole();
  },
  { only: "file", allowed: /store\.json/ },
);

studioTest("an opened spec keeps its format, and a new one gets the newest and a fresh seed", async (studio) => {
  const seeds = new Set();
  for (let books = 0; books < 2; books++) {
    await studio.start("One maze now");
    const text = String((await studio.save()).bytes);
    assert.match(text, /^format = 3$/m);
    seeds.add(text.match(/^seed = (\d+)$/m)[1]);
    await studio.button("Start screen").click();
  }
  assert.equal(seeds.size, 2);

  await studio.openText('title = "Old"\nseed = 1\n[[section]]\ncount = 1\n');
  await studio.box("Title").fill("Older");
  const saved = await studio.save();
  assert.match(saved.name, /\.toml$/);
  assert.equal(String(saved.bytes), 'title = "Older"\nseed = 1\n[[section]]\ncount = 1\n');
});
