// What leaves the studio is what the command line writes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { studioTest } from "./support/studio.js";
import { eventually, inRepository, mazepress } from "./support/tools.js";

const BOOKS = inRepository("books");
const SPECS = readdirSync(BOOKS).filter((name) => name.endsWith(".toml"));

const PART_OF_FILE = { "book.pdf": "book", "book-answers.pdf": "answers", "book-cover.pdf": "cover" };

/** Each book is built by the command line once, for both ways of running the studio. */
const builtFolders = new Map();
function builtByCommand(spec) {
  if (!builtFolders.has(spec)) {
    builtFolders.set(spec, mkdtempSync(join(tmpdir(), "mazepress-")));
    mazepress(["build", "--quiet", join(BOOKS, spec), "-o", "book.pdf"], builtFolders.get(spec));
  }
  return builtFolders.get(spec);
}
after(() => {
  for (const folder of builtFolders.values()) rmSync(folder, { recursive: true });
});

studioTest("every book in books/ downloads with the bytes that build writes", async (studio) => {
  assert.ok(SPECS.length > 0);
  for (const spec of SPECS) {
    await studio.open(join(BOOKS, spec));
    const named = readdirSync(BOOKS).filter((name) => readFileSync(join(BOOKS, spec), "utf8").includes(`"${name}"`));
    if (named.length > 0) {
      await studio.tab("Text");
      await studio.page.locator(".panel input[type=file]").setInputFiles(named.map((name) => join(BOOKS, name)));
    }
    const folder = builtByCommand(spec);
    for (const name of readdirSync(folder)) {
      const download = await studio.download(PART_OF_FILE[name]);
      assert.ok(download.name.endsWith(name.slice("book".length)), `${download.name} is named as ${name}`);
      assert.ok(download.bytes.equals(readFileSync(join(folder, name))), `${name} of ${spec}`);
    }
  }
});

/** A starter's seed is one random number. A rare one could give a warning, which would make the test fail by chance. */
function fixSeeds() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(7) : random(array));
}

for (const locale of ["en-GB", "en-US"]) {
  studioTest(
    `every starter has its pictures, and opens ready to print with no warning, in ${locale}`,
    async (studio) => {
      const { page } = studio;
      await page.locator(".starter").first().waitFor();
      // A picture is drawn only once it is in view.
      for (const card of await page.locator(".starter").all()) {
        await card.scrollIntoViewIfNeeded();
        await eventually(() => card.locator("img:not([src], [data-failed])").count(), 0);
      }
      assert.equal(await page.locator(".starter img[data-failed]").count(), 0);
      const names = await page.locator(".starter strong").allTextContents();
      assert.equal(names.length, 12);
      for (const name of names) {
        await studio.start(name);
        await studio.tab("Checks");
        assert.deepEqual(
          await page.locator(".report .notice:not(.advice)").allInnerTexts(),
          ["Every rule is met."],
          name,
        );
        await studio.button("Start screen").click();
      }
    },
    { locale, beforeLoad: fixSeeds, only: locale === "en-GB" ? "file" : "server" },
  );
}

studioTest("the mazes download as the pictures that export writes", async (studio) => {
  await studio.openText('format = 2\ntitle = "Two"\nseed = 1\n[page]\nsize = "a6"\n[[section]]\ncount = 2\nsize = 6\n');
  const folder = await studio.saveToFolder();
  const sets = {
    "Download mazes as SVG": "--format svg",
    "Download mazes as PNG": "--format png",
    "Download transparent SVGs": "--format svg --transparent",
    "Download transparent PNGs": "--format png --transparent",
    "Download pictures for a shop": "--listing",
  };
  const filesIn = (name) =>
    readdirSync(join(folder, name)).map((file) => [file, readFileSync(join(folder, name, file))]);
  for (const [index, [entry, flags]] of Object.entries(sets).entries()) {
    const zip = await studio.downloadBy(() => studio.menu(entry));
    writeFileSync(join(folder, "pictures.zip"), zip.bytes);
    execFileSync("python3", ["-m", "zipfile", "-e", "pictures.zip", `zipped-${index}`], { cwd: folder });
    mazepress(["export", ...flags.split(" "), "-o", `exported-${index}`], folder);
    assert.deepEqual(filesIn(`zipped-${index}`), filesIn(`exported-${index}`), entry);
  }
});

studioTest("an author chooses a binding, a design and badges, and gets the cover that build writes", async (studio) => {
  const { page } = studio;
  await studio.openText('format = 2\ntitle = "Few Mazes"\nseed = 1\n[cover]\n[[section]]\ncount = 4\nsize = 6\n');
  await studio.tab("Printing");
  await page.getByLabel("Who prints it").selectOption("Lulu");
  await page.getByLabel("Binding").selectOption("Coil (lies flat)");
  await studio.tab("Cover");
  await studio.pick("cover.design", "Hero");
  await studio.pick("cover.hero", "One of the mazes");
  await studio.box("Badges").fill("Ages 4-8\nNew");
  await studio.expectText(/(?=.*binding = "coil")(?=.*design = "hero")(?=.*hero = "maze")(?=.*"Ages 4-8", "New")/s);
  await studio.expectSameAsBuild("book", "cover");
});

function hidePdfViewer() {
  Object.defineProperty(navigator, "pdfViewerEnabled", { value: false });
}

studioTest(
  "printing gives the folding advice, and the PDF itself where the browser cannot print one",
  async (studio) => {
    await studio.openText(
      'title = "Folded"\nseed = 1\n[page]\nsize = "a5"\nbooklet = true\n[[section]]\ncount = 2\nsize = 8\n',
    );
    await studio.button("Print").click();
    await studio.page.getByRole("dialog").getByText("flipping on the short edge").waitFor();
    const printed = await studio.downloadBy(() => studio.button("Print book").click());
    assert.ok(printed.bytes.equals((await studio.download("book")).bytes));
  },
  { beforeLoad: hidePdfViewer },
);
