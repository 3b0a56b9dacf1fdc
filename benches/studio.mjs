// Times target/web/mazepress.html in headless Chromium, offline, and prints a table. benches/run.py runs it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { connectInPage } from "../tests/browser/support/engine.js";
import { inRepository, launchChromium, studioFile } from "../tests/browser/support/tools.js";

const ROUNDS = 7;
const ADULT = inRepository("books/adult.toml");
const NATIVE = process.env.MAZEPRESS ?? inRepository("target/release/mazepress");
const OUTPUT = inRepository("target/benchmarks");

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs in the page before its own code, and notes when each of the engine's pictures is ready to be seen. */
function notePictures() {
  const [blobs, createObjectURL] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  window.pictures = [];
  const note = async ({ target }) => {
    const [time, blob] = [performance.now(), blobs.get(target.src)];
    if (blob) pictures.push({ time, isInBook: target.closest(".sheet") !== null, svg: await blob.text() });
  };
  document.addEventListener("load", note, { capture: true });
  document.addEventListener("input", (event) => Object.assign(window, { typedAt: event.timeStamp }), { capture: true });
}

async function buildInPage(text) {
  const { book } = await engine.build(text);
  for (const part of ["book", "cover"]) await engine.download(book.version, part);
}

const waitFor = async (page, find) => (await page.waitForFunction(find)).jsonValue();
const whenDrawn = (page) => page.locator('.editor:has(.progress[hidden]) .desk[aria-busy="false"]').waitFor();

/** Each round has a new browser, so nothing is compiled or cached beforehand. */
async function round() {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
    await page.addInitScript(notePictures);
    await page.goto(pathToFileURL(studioFile).href);
    const firstPage = await waitFor(page, () => pictures[0]?.time);
    await page.waitForFunction(() =>
      [...document.querySelectorAll(".starter img")].every(
        (image) => image.naturalWidth || image.getBoundingClientRect().top > innerHeight,
      ),
    );
    const startScreen = await page.evaluate(() => pictures.at(-1).time);

    await page.locator('input[accept=".toml,.zip"]').setInputFiles(ADULT);
    await whenDrawn(page);
    await page.getByRole("tab", { name: "Book", exact: true }).click();
    await page.locator('[data-key="title"] input').fill("A New Title");
    const newTitle = await waitFor(page, () => {
      const shown = pictures.find(({ isInBook, svg }) => isInBook && svg.includes("A New Title"));
      return shown && shown.time - typedAt;
    });
    await whenDrawn(page);

    await page.evaluate(connectInPage);
    const inBrowser = await timed(() => page.evaluate(buildInPage, readFileSync(ADULT, "utf8")));
    const native = await timed(() =>
      execFileSync(NATIVE, ["build", ADULT, "-q", "-j", "1", "-o", `${OUTPUT}/adult.pdf`]),
    );
    return { firstPage, startScreen, newTitle, inBrowser, native, ratio: inBrowser / native };
  } finally {
    await browser.close();
  }
}

mkdirSync(OUTPUT, { recursive: true });
const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await round());
const typical = (name) => median(rounds.map((figures) => figures[name]));
const milliseconds = (name) => `${Math.round(typical(name)).toLocaleString("en")} ms`;

console.log(`| Figure | Measured | Aim |
|---|---|---|
| Size of mazepress.html | ${(statSync(studioFile).size / 1e6).toFixed(1)} MB | 12 MB |
| From opening it to the first page on the start screen | ${milliseconds("firstPage")} | 2,000 ms |
| From opening it to every page in view on the start screen | ${milliseconds("startScreen")} | |
| From typing a title in books/adult.toml to a page that has it | ${milliseconds("newTitle")} | 200 ms |
| books/adult.toml and its cover as PDF, in a new worker | ${milliseconds("inBrowser")} | |
| The same by \`mazepress build --jobs 1\` | ${milliseconds("native")} | |
| The worker's time over the command's | ${typical("ratio").toFixed(1)} | 3 |`);
