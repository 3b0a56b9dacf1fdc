// The page's `engine` in Chromium: as WebAssembly in mazepress.html, and over HTTP under `mazepress studio`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { connectInPage } from "./support/engine.js";
import { programOnPath, serve, studioFile } from "./support/tools.js";

const FILE = pathToFileURL(studioFile).href;
const OPTIONS = { timeout: 600_000 };
// Several threads would make the mazes in no fixed order, and the counts of progress could not be compared.
process.env.RAYON_NUM_THREADS = "1";

const spec = (keys) => `title = "Test"\npage.size = "48x48in"\n[[section]]\n${keys.replaceAll(";", "\n")}\n`;
const SMALL = spec("count = 2; size = 8");

async function startServer(context) {
  const server = await serve(["studio", "--port", "0"]);
  context.after(server.stop);
  return server.address;
}

async function open(context, address, args = []) {
  const executablePath = process.env.CHROMIUM ?? programOnPath("chromium");
  const browser = await chromium.launch({ executablePath, args });
  context.after(() => browser.close());
  const page = await browser.newPage({ offline: address === FILE });
  await page.goto(address);
  await page.evaluate(connectInPage);
  return page;
}

for (const [way, start] of Object.entries({ "in one file": () => FILE, "over HTTP": startServer })) {
  test(`a build reports progress, can be cancelled and is resumed, ${way}`, OPTIONS, async (context) => {
    const page = await open(context, await start(context));
    const found = await page.evaluate(
      async ([small, long]) => {
        const { book } = await engine.build(small);
        /** Cancels at the given report, and gives the mazes that were done by then. */
        const cancelAt = async (reports) => {
          const [stop, done] = [new AbortController(), []];
          const onProgress = (progress) => done.push(progress.done) === reports && stop.abort();
          const ending = await engine.build(long, { onProgress, signal: stop.signal }).catch((error) => error.name);
          return { ending, done: done.at(-1) };
        };
        const [first, resumed] = [await cancelAt(8), await cancelAt(1)];
        const overtaken = engine.build(long).catch((error) => error.name);
        const { text } = await engine.edit(small, [{ key: "title", value: "Newer" }]);
        const { title } = (await engine.build(text)).book.summary;
        const old = await (await engine.page(book.version, "book", 0)).text();
        return { first, resumed, overtaken: await overtaken, title, old };
      },
      [SMALL, spec("count = 10000; size = 100")],
    );
    assert.deepEqual([found.first.ending, found.overtaken, found.title], ["AbortError", "AbortError", "Newer"]);
    assert.ok(found.resumed.done > found.first.done, "the mazes that were made before the cancelling are kept");
    assert.match(found.old, /<title>Test<\/title>/);
  });
}

test("a worker that does not end its cancelled work is replaced", OPTIONS, async (context) => {
  const page = await open(context, FILE);
  const found = await page.evaluate(
    async ([small, huge]) => {
      const { book } = await engine.build(small);
      const [stop, { postMessage, terminate }, later] = [new AbortController(), Worker.prototype, setTimeout];
      let isReplaced = false;
      // The build is cancelled as soon as the worker has it, and is given no time to end.
      window.setTimeout = (action, _delay, ...rest) => later(action, 0, ...rest);
      Worker.prototype.postMessage = function (message, transfer) {
        const isHuge = message instanceof ArrayBuffer && new TextDecoder().decode(message).includes("size = 1000");
        postMessage.call(this, message, transfer);
        if (isHuge) stop.abort();
      };
      Worker.prototype.terminate = function () {
        isReplaced = true;
        terminate.call(this);
      };
      const ending = await engine.build(huge, { signal: stop.signal }).catch((error) => error.name);
      const { type } = await engine.page(book.version, "book", 0);
      return { ending, isReplaced, type };
    },
    [SMALL, spec("count = 1; size = 1000")],
  );
  assert.deepEqual(found, { ending: "AbortError", isReplaced: true, type: "image/svg+xml" });
});

test("running out of memory is explained, and the last good book stays", OPTIONS, async (context) => {
  const PAGES_IN_100_MB = 1600;
  const page = await open(context, FILE, [`--js-flags=--wasm-max-mem-pages=${PAGES_IN_100_MB}`]);
  const found = await page.evaluate(
    async ([shaped, huge]) => {
      engine.setFiles(new Map([["shape.txt", new TextEncoder().encode("####\n####\n####\n")]]));
      const { book } = await engine.build(shaped);
      const drawn = async () => (await engine.page(book.version, "book", 2)).text();
      const before = await drawn();
      const refusal = await engine.build(huge).catch((error) => error.diagnostics[0].message);
      return { refusal, isKept: before === (await drawn()) };
    },
    [spec("count = 2; mask = 'shape.txt'"), spec("count = 20; size = 1000")],
  );
  assert.deepEqual(found, { refusal: "the browser ran out of memory, but your work is kept", isKept: true });
});

test("the one file can reach no server, and runs no markup that is put into it", OPTIONS, async (context) => {
  const server = await startServer(context);
  const page = await open(context, FILE);
  await page.context().setOffline(false);
  const blocked = await page.evaluate(async (server) => {
    const violation = () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective), {
          once: true,
        });
      });
    const attempts = [
      () => fetch(server, { mode: "no-cors" }).catch(() => {}),
      () => document.body.insertAdjacentHTML("beforeend", `<img src="${server}">`),
      () => document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title = 'ran'">`),
    ];
    const directives = [];
    for (const attempt of attempts) directives.push((await Promise.all([violation(), attempt()]))[0]);
    return directives;
  }, server);
  assert.deepEqual(blocked, ["connect-src", "img-src", "script-src-attr"]);
});
