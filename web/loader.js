// Starts the studio in mazepress.html. Each module is given an address of its own, so it runs just as it was written.

/**
 * In each module, a number stands for the address of an earlier one.
 * @type {(string | number)[][]}
 */
const modules = JSON.parse(document.getElementById("modules")?.textContent ?? "[]");

/** @type {string[]} */
const addresses = [];
for (const pieces of modules) {
  const source = pieces.map((piece) => (typeof piece === "number" ? addresses[piece] : piece)).join("");
  addresses.push(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}
// Asking for all at once saves finding them one import after another. Each still runs after those that it imports.
await Promise.all(addresses.map((address) => import(address)));

export {};
