// Runs a test of the studio twice: on the single file with the network off, and against `mazepress studio`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { eventually, launchChromium, mazepress, PATIENCE, scratchFolder, serve, studioFile } from "./tools.js";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844 };
/** A book that is quick to build. */
export const SMALL = 'format = 2\ntitle = "Small"\nseed = 1\n\n[[section]]\ncount = 1\nsize = 6\n';

let browser;
let server;
before(async () => {
  browser = await launchChromium();
  server = await serve(["studio", "--port", "0"]);
});
after(async () => {
  await browser?.close();
  await server?.stop();
});

/** A file as a file input takes it. */
export const upload = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** The studio as a user sees it. */
export class Studio {
  constructor(page, address, context) {
    Object.assign(this, { page, address, context });
  }

  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  field = (key) => this.page.locator(`[data-key="${key}"]`);
  box = (name) => this.page.getByRole("textbox", { name, exact: true });
  tab = (name) => this.page.getByRole("tab", { name, exact: true }).click();
  unfold = (heading) => this.page.locator("summary:visible", { hasText: heading }).click();
  pick = (key, name) => this.field(key).getByLabel(name, { exact: true }).click();

  /** Types key by key over what a box holds, as a person does, so that each half-typed value is passed through. */
  async type(box, text) {
    await box.press("ControlOrMeta+a");
    await box.press("Backspace");
    await box.pressSequentially(text);
  }

  /** Types key by key after what a box holds. */
  async typeMore(box, text) {
    await box.press("ControlOrMeta+End");
    await box.pressSequentially(text);
  }

  /** Waits until the last change is stored. */
  kept = () => this.page.locator('.keeping[data-state^="kept"]').waitFor({ state: "attached" });

  /** Says that the computer is the user's own. */
  async consent() {
    await this.menu("Keep pupils' names here…");
    await this.button("Yes, keep names on it").click();
  }

  async erase() {
    const isEditing = await this.page.locator(".editor").isVisible();
    const entry = "Erase my work from this computer";
    await (isEditing ? this.menu(entry) : this.button(entry).click());
    await Promise.all([this.page.waitForEvent("load"), this.button("Erase everything").click()]);
    await this.atStart();
  }

  atStart = () => this.page.getByRole("heading", { name: "What shall we make?" }).waitFor();
  keptTitles = () => this.page.locator(".kept-book strong").allTextContents();

  /** The studio in another tab of the same browser. */
  async newTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.address);
    return new Studio(page, this.address, this.context);
  }

  async start(name) {
    await this.button(new RegExp(`^${name}`)).click();
    await this.built();
  }

  /** Opens a .toml or .zip, given as a path or an upload. */
  async open(file) {
    await this.page.locator(".start, .editor").waitFor();
    const before = await this.page.locator("#screen > *").elementHandle();
    await this.page.locator('input[accept=".toml,.zip"]').setInputFiles(file);
    await before.waitForElementState("hidden");
    await this.built();
  }

  openText = (text) => this.open(upload("book.toml", text));

  /** Waits until the build that is running has ended, and the pages on screen are drawn. */
  async built() {
    await this.page.locator('.editor:has(.progress[hidden]) .desk[aria-busy="false"]').waitFor({ state: "attached" });
  }

  async menu(entry) {
    if (!(await this.button(entry).isVisible())) await this.page.locator(".menu summary").click();
    await this.button(entry).click();
  }

  /** Waits until the spec's text matches, and comes back to the tab that was open. */
  async expectText(pattern) {
    const open = await this.page.getByRole("tab", { selected: true }).textContent();
    await this.tab("Text");
    await eventually(() => this.box("book.toml").inputValue(), pattern);
    await this.tab(open);
  }

  async downloadBy(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** If the build that it waits for would change mazes, it agrees to that. */
  async download(part) {
    const downloading = this.downloadBy(() => this.button(`Download ${part}`).click());
    while (!(await Promise.race([downloading, pause(200)]))) {
      await this.button("Use the new mazes").evaluateAll((buttons) => buttons[0]?.click());
    }
    return downloading;
  }

  save = () => this.downloadBy(() => this.menu("Save, to edit later"));

  /** Saves the project, and unpacks it into a new folder. */
  async saveToFolder() {
    const folder = scratchFolder(this.context);
    const { name, bytes } = await this.save();
    writeFileSync(join(folder, name.endsWith(".zip") ? name : "book.toml"), bytes);
    if (name.endsWith(".zip")) execFileSync("python3", ["-m", "zipfile", "-e", name, "."], { cwd: folder });
    return folder;
  }

  /** What `check --json` says of the saved project. */
  check = async () => JSON.parse(mazepress(["check", "--json"], await this.saveToFolder()));
  mazeIds = async () => (await this.check()).puzzles.map((puzzle) => puzzle.id);

  /** Downloads parts, and checks that the command line makes the same bytes of the saved project. */
  async expectSameAsBuild(...parts) {
    const downloads = [];
    for (const part of parts) downloads.push(await this.download(part));
    const folder = await this.saveToFolder();
    mazepress(["build", "--quiet"], folder);
    for (const [index, { name, bytes }] of downloads.entries()) {
      const built = parts[index] === "book" ? "book.pdf" : `book-${parts[index]}.pdf`;
      assert.ok(bytes.equals(readFileSync(join(folder, built))), `${name} is build's`);
    }
  }

  /** Drops a file on an element, as from a file manager. */
  async drop(target, name, content) {
    const makeTransfer = ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    };
    const dataTransfer = await this.page.evaluateHandle(makeTransfer, [name, [...Buffer.from(content)]]);
    await target.dispatchEvent("drop", { dataTransfer });
  }
}

/** `only` names one of the two ways, for what the other cannot show. `allowed` matches errors that are expected. */
export function studioTest(name, body, { only, beforeLoad, allowed, ...browserOptions } = {}) {
  for (const way of only ? [only] : ["file", "server"]) {
    test(`${name} (${way})`, async (context) => {
      const options = { viewport: LAPTOP, locale: "en-GB", offline: way === "file", ...browserOptions };
      const profile = await browser.newContext(options);
      context.after(() => profile.close());
      profile.setDefaultTimeout(PATIENCE);
      const address = way === "file" ? pathToFileURL(studioFile).href : server.address;
      const complaints = [];
      profile.on("weberror", (error) => complaints.push(error.error()));
      profile.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      profile.on("request", (request) => {
        const isOwn = request.url().startsWith(address) || /^(blob|data):/.test(request.url());
        if (!isOwn) complaints.push(`a request for ${request.url()}`);
      });
      if (beforeLoad) await profile.addInitScript(beforeLoad);
      const page = await profile.newPage();
      await page.goto(address);
      await body(new Studio(page, address, context));
      assert.deepEqual(
        complaints.filter((complaint) => !allowed?.test(complaint)),
        [],
      );
    });
  }
}

/** For what the page does the same way with either engine. `BOTH_WAYS=1` runs it against the server too. */
export function pageTest(name, body, options = {}) {
  studioTest(name, body, { only: process.env.BOTH_WAYS ? undefined : "file", ...options });
}
