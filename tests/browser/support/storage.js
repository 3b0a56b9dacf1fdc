// What the browser holds for the page.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

async function readInPage() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const found = [{ ...localStorage }, { ...sessionStorage }, history.state, document.title];
  for (const { name } of await indexedDB.databases()) {
    const database = await resultOf(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      found.push(await resultOf(database.transaction(store).objectStore(store).getAll()));
    }
    database.close();
  }
  const readable = (_key, value) => {
    if (value instanceof Map) return [...value];
    return value instanceof Uint8Array ? new TextDecoder().decode(value) : value;
  };
  return JSON.stringify(found, readable);
}

/** All that the page has given the browser to write to its disk, as text. */
export const storedText = (page) => page.evaluate(readInPage);

/** The files of a browser's profile that hold a word. Compression may hide one that shares letters with earlier text. */
export function filesHolding(word, profile) {
  const files = readdirSync(profile, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const holds = (bytes) => bytes.includes(word) || bytes.includes(word, "utf16le");
  return files.map((file) => join(file.parentPath, file.name)).filter((path) => holds(readFileSync(path)));
}
