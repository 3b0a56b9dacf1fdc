// Work outlives the tab, until it is erased.
import assert from "node:assert/strict";
import { studioTest } from "./support/studio.js";
import { eventually } from "./support/tools.js";

/** Everything in the browser's storage for this page, as text. */
async function allStorage() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const found = [{ ...localStorage }, { ...sessionStorage }];
  for (const { name } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      found.push(await resultOf(database.transaction(store).objectStore(store).getAll()));
    }
  }
  const readable = (_key, value) => {
    if (value instanceof Map) return [...value];
    return value instanceof Uint8Array ? new TextDecoder().decode(value) : value;
  };
  return JSON.stringify(found, readable);
}

studioTest("work survives a reload and a closed tab, and can be erased", async (studio) => {
  await studio.start("A class set");
  await studio.box("Pupils' names").fill("Wilhelmina\nOmar");
  await eventually(() => studio.page.evaluate(allStorage), /Wilhelmina/);
  const before = await studio.download("book");

  await studio.page.reload();
  await eventually(() => studio.box("Pupils' names").inputValue(), "Wilhelmina\nOmar");

  const profile = studio.page.context();
  await studio.page.close();
  studio.page = await profile.newPage();
  await studio.page.goto(studio.address);
  await studio.start("One maze now");
  await studio.button("Start screen").click();
  await studio.button(/^Friday Mazes/).click();
  assert.ok((await studio.download("book")).bytes.equals(before.bytes), "starting another book did not replace it");

  await studio.menu("Erase my work from this computer");
  await Promise.all([studio.page.waitForEvent("load"), studio.button("Erase everything").click()]);
  await studio.page.getByRole("heading", { name: "What shall we make?" }).waitFor();
  assert.doesNotMatch(await studio.page.evaluate(allStorage), /Wilhelmina|Friday/);
});

studioTest("two tabs on one book do not overwrite each other", async (studio) => {
  const first = studio.page;
  await studio.start("One maze now");
  await studio.tab("Book");
  studio.page = await first.context().newPage();
  await studio.page.goto(studio.address);
  await studio.button(/^Find the Way/).click();
  await studio.box("Author").fill("The second tab");
  await eventually(() => first.evaluate(allStorage), /The second tab/);

  studio.page = first;
  await first.evaluate(() => window.dispatchEvent(new Event("focus")));
  await eventually(() => studio.box("Author").inputValue(), "The second tab");
});

function refuseStorage() {
  IDBFactory.prototype.open = () => {
    throw new DOMException("Storage is switched off", "SecurityError");
  };
}

studioTest(
  "a browser that keeps nothing says so, and still makes books",
  async (studio) => {
    await studio.start("One maze now");
    await studio.page.getByText("Not kept: use Save").waitFor();
    await studio.expectSameAsBuild("book");
  },
  { only: "file", beforeLoad: refuseStorage },
);

studioTest("an opened spec keeps its format, and a new one gets the newest and a fresh seed", async (studio) => {
  const seeds = new Set();
  for (let books = 0; books < 2; books++) {
    await studio.start("One maze now");
    const text = String((await studio.save()).bytes);
    assert.match(text, /^format = 2$/m);
    seeds.add(text.match(/^seed = (\d+)$/m)[1]);
    await studio.button("Start screen").click();
  }
  assert.equal(seeds.size, 2);

  await studio.openText('title = "Old"\nseed = 1\n[[section]]\ncount = 1\n');
  await studio.box("Title").fill("Older");
  const saved = await studio.save();
  assert.equal(saved.name, "book.toml");
  assert.equal(String(saved.bytes), 'title = "Older"\nseed = 1\n[[section]]\ncount = 1\n');
});
