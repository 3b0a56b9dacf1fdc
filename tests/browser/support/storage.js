// What the browser holds for the page.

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
