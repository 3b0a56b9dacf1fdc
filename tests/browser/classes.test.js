// Class lists in the form, the table of pupils, and "My classes".
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LEVELS_BY_AGE } from "../../assets/studio/project/class-levels.js";
import { PHONE, pageTest, upload } from "./support/studio.js";
import { eventually, mazepress, scratchFolder } from "./support/tools.js";

const REGISTER = `Legal Forename,Legal Surname,Preferred Forename,Date of birth,Ethnic group
Katherine,Moss,Kit,2018-03-04,Irish Traveller
Mia,Torres,,2018-05-06,Other
Mia,Brandt,,2018-07-08,Other
`;

const pupils = (studio) => studio.page.locator(".pupils li").allTextContents();
const printed = (studio) => studio.page.locator(".class-table .printed").allTextContents();
const choose = (studio, label, option) =>
  studio.page.getByRole("dialog").getByLabel(label, { exact: true }).selectOption({ label: option });

/** The mazes of the saved book, as its manifest lists them. */
async function mazesOf(studio) {
  const folder = await studio.saveToFolder();
  mazepress(["build", "--quiet", "--manifest", "book.json"], folder);
  return JSON.parse(readFileSync(join(folder, "book.json"))).puzzles;
}

async function dropRegister(studio) {
  await studio.start("A class set");
  await studio.drop(studio.box("Pupils' names"), "register.csv", REGISTER);
  await eventually(() => pupils(studio), ["Kit Moss", "Mia Torres", "Mia Brandt"]);
}

pageTest("a name that is typed after a register is added to it", async (studio) => {
  await dropRegister(studio);
  await studio.typeMore(studio.box("Pupils' names"), "Una Ray\nVic");
  await eventually(() => pupils(studio), ["Kit Moss", "Mia Torres", "Mia Brandt", "Una Ray", "Vic"]);
  await studio.type(studio.box("Pupils' names"), "");
  await eventually(() => pupils(studio), ["Kit Moss", "Mia Torres", "Mia Brandt"]);
});

pageTest("a saved class holds only what the book uses of its register, and opens the same", async (studio) => {
  await dropRegister(studio);
  await studio.expectSameAsBuild("book");
  const folder = await studio.saveToFolder();
  const saved = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  assert.match(saved.join(), /Kit Moss/);
  assert.doesNotMatch(saved.join(), /2018|Traveller|register/);
});

pageTest("a group's level is typed in any case, or as an age", async (studio) => {
  await studio.start("A class set");
  await studio.type(studio.box("Pupils' names"), "Red group\nAda\nBlue group\nOmar");
  await studio.type(studio.box("A level for each group"), "Red = Easy\nBlue = AGE 6");
  await studio.built();
  assert.deepEqual(
    (await mazesOf(studio)).map(({ pupil, target }) => `${pupil} ${target}`),
    ["Ada 3", "Omar 2.2"],
  );
});

pageTest("no message names a file that nobody made", async (studio) => {
  await studio.start("A class set");
  await studio.type(studio.box("Pupils' names"), "Ada\nMrs Hale\n?ukasz");
  const field = studio.field("class.names");
  await field.getByText("In the names, line 2.").waitFor();
  await field.getByText("check these names").waitFor();
  assert.doesNotMatch(await studio.page.locator("body").innerText(), /pasted-names/);
});

for (const [how, switchOn] of [
  ["by its switch", (studio) => studio.page.getByLabel("A different set for each pupil").check()],
  ["by typing names", (studio) => studio.type(studio.box("Pupils' names"), "Ada\nOmar")],
]) {
  pageTest(`a class that a lesson gets ${how} has no blank backs`, async (studio) => {
    await studio.openText(
      'format = 2\ntitle = "ABC"\nseed = 1\nlayout = "worksheet"\n[[section]]\ncount = 1\nsize = 5\n',
    );
    await studio.tab("Class");
    await switchOn(studio);
    await studio.expectText(/\[class\]/);
    const { puzzles } = await studio.check();
    assert.deepEqual([puzzles[0].page, puzzles[1].page], [1, 2]);
  });
}

pageTest("the table renames, leaves out, adds and groups pupils, and shows each name as it prints", async (studio) => {
  await dropRegister(studio);
  const before = await studio.mazeIds();
  await studio.button(/^Edit/).click();
  await choose(studio, "Names on the sheets", "First names");
  await eventually(() => printed(studio), ["Kit", "Mia T.", "Mia B."]);
  await studio.page.getByLabel("A sheet for Mia Torres").uncheck();
  await eventually(() => printed(studio), ["Kit", "Left out this time", "Mia"]);
  await studio.type(studio.box("Name").nth(2), "Mila Brandt");
  await studio.type(studio.box("A new pupil's name"), "Ruby\nZed\n");
  await studio.button("Remove Zed").click();
  await studio.button("Add a group").click();
  await studio.type(studio.box("Name of a group"), "Ruby");
  await choose(studio, "Group of Ruby", "Ruby");
  await choose(studio, "Mazes for the group Ruby", "Age 4");
  await eventually(() => printed(studio), ["Kit", "Left out this time", "Mila", "Ruby"]);
  await studio.button("Done").click();
  await studio.built();
  const puzzles = await mazesOf(studio);
  assert.deepEqual([puzzles.map((maze) => maze.pupil), puzzles[2].target], [["Kit", "Mila", "Ruby"], 1.3]);
  assert.deepEqual([puzzles[0].id, puzzles[1].id], [before[0], before[2]]);
});

pageTest("Cancel takes back the table's changes, and Clear makes room for another class", async (studio) => {
  await dropRegister(studio);
  await studio.button(/^Edit/).click();
  await studio.button("Remove Kit Moss").click();
  await studio.type(studio.box("Name").first(), "Somebody");
  await studio.button("Cancel").click();
  await studio.expectText(/names = "register.csv"/);
  await studio.typeMore(studio.box("Pupils' names"), "Una");
  await eventually(() => pupils(studio), ["Kit Moss", "Mia Torres", "Mia Brandt", "Una"]);
  await studio.button("Clear").click();
  await eventually(() => pupils(studio), []);
  await studio.type(studio.box("Pupils' names"), "Ada");
  await eventually(() => pupils(studio), ["Ada"]);
});

for (const [screen, options] of [
  ["a laptop", {}],
  ["a phone", { viewport: PHONE }],
]) {
  const steps = async (studio) => {
    const { page } = studio;
    await studio.start("A class set");
    await studio.type(studio.box("Pupils' names"), "Ada Pike\nOmar Haddad");
    await eventually(() => pupils(studio), ["Ada Pike", "Omar Haddad"]);
    await studio.button(/^Edit/).click();
    await studio.type(studio.box("Name of the class"), "Oak");
    await page.getByLabel("A sheet for Ada Pike").uncheck();
    await choose(studio, "Mazes for Omar Haddad", "Age 5");
    assert.ok(await page.locator(".class-body").evaluate((body) => body.scrollWidth <= body.clientWidth));
    await studio.button("Done").click();
    await studio.button("Yes, keep names on it").click();
    await studio.kept();

    const next = await studio.newTab();
    await next.start("Spelling words");
    await next.button(/^Oak/).click();
    await next.tab("Class");
    await eventually(() => pupils(next), ["Ada Pike", "Omar Haddad age 5"], "an absence is not kept");
    await next.button("Edit the class…").click();
    await next.type(next.box("A new pupil's name"), "Una");
    await next.button("Done").click();
    await studio.button("Oak 3 pupils").waitFor();
    assert.deepEqual(await pupils(studio), ["Ada Pike", "Omar Haddad age 5"], "a book keeps its own copy");
  };
  pageTest(`on ${screen}, a class is entered once and offered in another lesson`, steps, options);
}

test("each age that the table offers lies within the engine's levels for it, and above the age before", (context) => {
  const sections = LEVELS_BY_AGE.map(({ label }) => `[[section]]\ncount = 2\nage = ${label.replace("Age ", "")}\n`);
  const folder = scratchFolder(context);
  writeFileSync(join(folder, "book.toml"), `format = 2\ntitle = "Ages"\nseed = 1\n${sections.join("")}`);
  const targets = JSON.parse(mazepress(["check", "--json"], folder)).puzzles.map((puzzle) => puzzle.target);
  for (const [index, { label, level }] of LEVELS_BY_AGE.entries()) {
    const [least, most] = targets.slice(2 * index);
    assert.ok(least <= level && level <= most && level > (LEVELS_BY_AGE[index - 1]?.level ?? 0), label);
  }
});

pageTest("a book that is not Unicode says how it was read", async (studio) => {
  await studio.open(upload("book.toml", Buffer.from('title = "Café"\nseed = 1\n[[section]]\ncount = 1\n', "latin1")));
  await studio.page.getByText("was read as windows-1252").waitFor();
});
