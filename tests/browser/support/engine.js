// Runs in the page, to work the engine without the form.

/** Makes `window.engine`, apart from the page's own. In the single file, its modules are loaded as web/loader.js does. */
export async function connectInPage() {
  let address = "/engine/index.js";
  const addresses = [];
  for (const pieces of JSON.parse(document.getElementById("modules")?.textContent ?? "[]")) {
    const source = pieces.map((piece) => (typeof piece === "number" ? addresses[piece] : piece)).join("");
    addresses.push(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    if (source.includes("export class Engine ")) address = addresses.at(-1);
  }
  window.engine = await (await import(address)).connect();
}
