// The hosted page in WebKitGTK, which has Safari's engine. It is driven over plain WebDriver, and needs a display.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { hostSite } from "./support/host.js";
import { eventually, PATIENCE } from "./support/tools.js";

const NAMES = '[data-key="class.names"] textarea';
/** WebDriver's code for the key. */
const ENTER = "\ue007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives a function that sends a command to a new browser. */
async function startWebKit(context) {
  const port = await freePort();
  // With this locale the browser's language is "C".
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    stdio: "ignore",
    env: { ...process.env, LC_ALL: "C" },
  });
  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  let session;
  context.after(async () => {
    if (session) await send(session, undefined, "DELETE").catch(() => {});
    driver.kill();
  });
  await eventually(() => send("/status", undefined, "GET").then(Boolean, () => false), true);
  const capabilities = { alwaysMatch: { timeouts: { implicit: PATIENCE } } };
  session = `/session/${(await send("/session", { capabilities })).sessionId}`;
  return (path, body = {}, method = "POST") => send(session + path, method === "GET" ? undefined : body, method);
}

test("WebKit makes a class set, holds its names through a reload, prints and erases", async (context) => {
  const { address } = await hostSite(context);
  const command = await startWebKit(context);
  const run = (work, ...args) => command("/execute/sync", { script: `return (${work})(...arguments)`, args });
  const find = async (using, value) => `/element/${Object.values(await command("/element", { using, value }))[0]}`;
  const press = async (words) => command(`${await find("xpath", `//button[contains(., "${words}")]`)}/click`);
  const read = (selector, property) => run((...[s, p]) => document.querySelector(s)?.[p] ?? "", selector, property);

  await command("/window/rect", { width: 1200, height: 900 });
  await command("/url", { url: address });
  await press("A class set");
  await command(`${await find("css selector", NAMES)}/value`, { text: `Ada${ENTER}Omar` });
  await eventually(() => read(".book-name p", "textContent"), /^2 mazes.*Kept, but not the names/);
  await command("/refresh");
  await eventually(() => read(NAMES, "value"), "Ada\nOmar");
  await eventually(async () => (await read(".sheet img", "naturalWidth")) > 0, true);

  // A download or a print window would wait for a person.
  await run(() => {
    HTMLAnchorElement.prototype.click = function () {
      document.body.dataset.downloaded = this.download;
    };
  });
  await press("Print");
  await press("Print book");
  await eventually(() => run(() => document.body.dataset.downloaded ?? ""), /\.pdf$/);
  await run(() => document.querySelector('.toast [aria-label="Dismiss"]')?.click());

  await command("/back");
  await eventually(() => read(".kept-book", "textContent"), /^Friday Mazes/);
  await run(() => scrollTo(0, document.body.scrollHeight));
  await press("Erase my work");
  await press("Erase everything");
  await eventually(() => read(".kept", "hidden").catch(() => false), true);
});
