// The programs that the tests drive. MAZEPRESS names the binary, STUDIO_FILE the built page and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** Only a hang should ever reach this, however slow the machine. */
export const PATIENCE = 60_000;

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const studioFile = process.env.STUDIO_FILE ?? inRepository("target/web/mazepress.html");
export const siteFolder = join(dirname(studioFile), "site");
export const programOnPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
const binary = process.env.MAZEPRESS ?? inRepository("target/debug/mazepress");

export function mazepress(args, cwd) {
  return execFileSync(binary, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

/** Starts `preview` or `studio`, and gives its address and a way to stop it. */
export async function serve(args, cwd) {
  const server = spawn(binary, [...args, "--no-open"], { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(server, "exit");
  const [firstWords] = await Promise.race([once(server.stdout, "data"), ended]);
  const address = String(firstWords).match(/http:\S+/)?.[0];
  assert.ok(address, `mazepress ${args[0]} printed no address`);
  async function stop() {
    server.kill();
    await ended;
  }
  return { address, stop };
}

const chromiumOptions = () => ({ executablePath: process.env.CHROMIUM ?? programOnPath("chromium") });

export const launchChromium = () => chromium.launch(chromiumOptions());

/** Chromium as people run it, with a profile that it writes to this folder. */
export async function launchProfile(folder) {
  const browser = await chromium.launchPersistentContext(folder, chromiumOptions());
  browser.setDefaultTimeout(PATIENCE);
  return browser;
}

/** A folder that goes when the test ends. */
export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "mazepress-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Waits until `read` gives the expected value, and fails with the last difference if it never does. */
export async function eventually(read, expected, message) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) assert.match(actual, expected, message);
      else assert.deepEqual(actual, expected, message);
      return;
    } catch (difference) {
      if (Date.now() > deadline) throw difference;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const axeSource = createRequire(import.meta.url)("axe-core").source;

export async function assertAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(faults, [], `axe-core on ${screen}`);
}
