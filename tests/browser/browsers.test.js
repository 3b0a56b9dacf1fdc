// The page on a web host, and in browsers that lack something.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { hostSite } from "./support/host.js";
import { SMALL, Studio, studioTest } from "./support/studio.js";
import { eventually, launchProfile, scratchFolder } from "./support/tools.js";

const hashOf = (content) => createHash("sha256").update(content).digest("base64");

function notePersisting() {
  navigator.storage.persist = async () => {
    window.hasAskedToPersist = true;
  };
}

/** Says how the search for a new release ended. */
async function lookForRelease() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state;
}

test("the hosted page installs, takes only a whole new release, and works offline", async (context) => {
  const { address, files, stop } = await hostSite(context);
  const browser = await launchProfile(scratchFolder(context));
  try {
    await browser.addInitScript(notePersisting);
    const page = await browser.newPage();
    const studio = new Studio(page, address, context);
    await page.goto(address);
    await studio.openText(SMALL);
    await page.waitForFunction(() => window.hasAskedToPersist && navigator.serviceWorker.controller);
    const tools = await browser.newCDPSession(page);
    assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

    const [first, worker] = [files.get("index.html"), String(files.get("service-worker.js"))];
    const second = String(first).replace("<title>mazepress studio", "<title>The second release");
    files.set("service-worker.js", worker.replace(hashOf(first), hashOf(second)));
    files.set("index.html", second.slice(0, second.length / 2));
    assert.equal(await page.evaluate(lookForRelease), "redundant");
    files.set("index.html", second);
    assert.equal(await page.evaluate(lookForRelease), "activated");
    await page.getByText("A new mazepress is ready.").waitFor();
    await studio.type(studio.box("Title"), "Big");
    await studio.kept();
    assert.equal(await page.title(), "mazepress studio");

    stop();
    await tools.send("Network.clearBrowserCache");
    await page.reload();
    assert.equal(await page.title(), "The second release");
    await eventually(() => studio.box("Title").inputValue(), "Big");
    await studio.expectSameAsBuild("book");
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  } finally {
    await browser.close();
  }
});

function neverLoadFrames() {
  Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
  document.addEventListener("load", (event) => event.target.tagName === "IFRAME" && event.stopPropagation(), true);
}

function beAnIpad() {
  const traits = { vendor: "Apple Computer, Inc.", maxTouchPoints: 5, pdfViewerEnabled: true };
  for (const [name, value] of Object.entries(traits)) Object.defineProperty(navigator, name, { value });
}

for (const [where, beforeLoad] of Object.entries({ "a frame never loads": neverLoadFrames, "on an iPad": beAnIpad })) {
  studioTest(
    `Print gives the PDF: ${where}`,
    async (studio) => {
      await studio.openText(SMALL);
      await studio.button("Print").click();
      const printed = await studio.downloadBy(() => studio.button("Print book").click());
      await studio.page.getByText("from your downloads, and print it from there").waitFor();
      assert.deepEqual(printed, await studio.download("book"));
    },
    // The browser's own PDF viewer loads its parts.
    { only: "server", beforeLoad, allowed: /^a request for chrome/ },
  );
}

studioTest(
  'a system whose language is "C" makes and lists books',
  async (studio) => {
    await studio.start("One maze now");
    await studio.download("book");
    await studio.button("Start screen").click();
    await eventually(studio.keptTitles, ["Find the Way"]);
  },
  { only: "server", beforeLoad: () => Object.defineProperty(navigator, "language", { value: "C" }) },
);

studioTest(
  "a browser that lacks what the studio needs is told that it is too old",
  async ({ page }) => {
    assert.match(await page.getByRole("status").first().innerText(), /^This browser is too old/);
  },
  { beforeLoad: () => delete window.DecompressionStream },
);

studioTest(
  "a browser that cannot read the studio's code is told that it is too old",
  async ({ page }) => {
    await page.route("**/main.js", (route) => route.fulfill({ contentType: "text/javascript", body: "class { ## }" }));
    await page.reload();
    await page.getByText("This browser is too old").waitFor();
  },
  { only: "server", allowed: /SyntaxError/ },
);
