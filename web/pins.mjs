// Checks that the engine of the web build gives every pinned maze. Run web/build first.
// tests/suite/pins.rs does the same natively, and describes the form of a pin.
import { readdirSync, readFileSync } from "node:fs";

const inRepository = (path) => new URL(`../${path}`, import.meta.url);

const bindings = readFileSync(inRepository("target/web/engine.js"), "utf8");
const engine = new Function(`${bindings}; return wasm_bindgen;`)();
engine.initSync({ module: readFileSync(inRepository("target/web/engine_bg.wasm")) });

function ask(request, body = Buffer.alloc(0)) {
  const reply = Buffer.from(engine.answer(Buffer.concat([Buffer.from(`${JSON.stringify(request)}\n`), body])));
  return JSON.parse(reply.subarray(0, reply.indexOf("\n")).toString());
}

const files = {};
for (const name of readdirSync(inRepository("tests/pinned-files"))) {
  ask({ do: "store", id: name }, readFileSync(inRepository(`tests/pinned-files/${name}`)));
  files[name] = name;
}

function specOf(format, keys) {
  const tables = keys.replaceAll(";", "\n").split(" | ");
  const top = tables.length > 1 ? tables.shift() : "";
  const title = top.startsWith("title") ? "" : "title = 'Test'\nseed = 1\n";
  return `${title}${top}\nformat = ${format}\n${tables.map((table) => `[[section]]\n${table}\n`).join("")}`;
}

function idsOf(text) {
  let reply = { progress: true };
  while (reply.progress) reply = ask({ do: "build", project: { text, files } });
  return reply.book?.summary.puzzles.map((puzzle) => puzzle.id).join(" ") ?? JSON.stringify(reply);
}

let [held, changed] = [0, 0];
for (const name of readdirSync(inRepository("tests"))) {
  const format = name.match(/^format-(\d+)\.txt$/)?.[1];
  if (!format) continue;
  for (const line of readFileSync(inRepository(`tests/${name}`), "utf8")
    .trim()
    .split("\n")) {
    const [keys, pinned] = line.split(" => ");
    const found = idsOf(specOf(format, keys));
    if (found === pinned) {
      held += pinned.split(" ").length;
    } else {
      changed++;
      console.error(`${name}: ${line}\n  on wasm32: ${found}`);
    }
  }
}
console.log(`On wasm32, ${held} pinned mazes hold and ${changed} pins differ.`);
process.exitCode = changed > 0 || held === 0 ? 1 : 0;
