// The JSON Schema, as an editor's validator reads it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { parse } from "smol-toml";
import { inRepository, mazepress } from "./support/tools.js";

const validate = new Ajv({ strict: false }).compile(JSON.parse(mazepress(["schema"])));

function textsIn(folder, ending) {
  const names = readdirSync(inRepository(folder)).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(inRepository(`${folder}/${name}`), "utf8"));
}

test("every sample book and every spec in the manual fits the schema", () => {
  const pages = [...textsIn("docs", ".md"), ...textsIn(".", "README.md")];
  const blocks = pages.flatMap((page) => [...page.matchAll(/```toml\n(.*?)```/gs)].map((match) => match[1]));
  // The other blocks are layouts and themes.
  const specs = [...textsIn("books", ".toml"), ...blocks.filter((block) => block.includes("[[section]]"))];
  assert.ok(specs.length >= 12);
  for (const spec of specs) assert.ok(validate(parse(spec)), `${JSON.stringify(validate.errors)} in:\n${spec}`);
});

test("the schema refuses a misspelt key and values out of range", () => {
  const book = (section) => ({ title: "Test", section: [section] });
  assert.ok(validate(book({ count: 1 })));
  assert.ok(!validate({ section: [{ count: 1 }] }), "only a spec that extends another may lack a title");
  for (const wrong of [{ count: 1, dificulty: 3 }, { count: 0 }, { count: 1, grid: "nonagon" }]) {
    assert.ok(!validate(book(wrong)), JSON.stringify(wrong));
  }
});
