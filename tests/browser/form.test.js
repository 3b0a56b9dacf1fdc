// Real work through the form.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest, studioTest, upload } from "./support/studio.js";
import { eventually, inRepository, mazepress } from "./support/tools.js";

const fileAt = (path) => readFileSync(inRepository(path));

const SMALL_BOOK = `# Our own notes
format = 2
title = "Small" # stays short
seed = 5

[front]
title_page = false

[[section]]
title = "First"
count = 3
difficulty = { from = 2, to = 4 }
seed = "a"
`;

/** Every key of every table in the schema, with a list's entries as entry 0. */
function keysOf(schema, table = schema, prefix = "") {
  return Object.entries(table.properties).flatMap(([name, property]) => {
    const reference = [property, property.items, ...(property.anyOf ?? [])].find((one) => one?.$ref?.endsWith("Spec"));
    if (!reference) return [prefix + name];
    const inner = schema.$defs[reference.$ref.split("/").pop()];
    return keysOf(schema, inner, `${prefix}${name}.${property.items ? "0." : ""}`);
  });
}

studioTest("the form has a field for every key of the schema", async (studio) => {
  const { page } = studio;
  const wanted = keysOf(JSON.parse(mazepress(["schema"])));
  assert.ok(wanted.includes("section.0.grid") && wanted.includes("front.page.0.pdf"), "the schema was understood");
  const seen = new Set();
  async function lookThrough(...tabs) {
    for (const tab of tabs) {
      await studio.tab(tab);
      const folded = page.locator(".panel details:not([open]) > summary:visible");
      while ((await folded.count()) > 0) await folded.first().click();
      const keys = await page
        .locator("[data-key]:visible")
        .evaluateAll((fields) => fields.map((one) => one.dataset.key));
      for (const key of keys) seen.add(key);
    }
  }
  // Some fields show only once another has a value, so this book has those others.
  const pages = '[[front.page]]\ntext = "a"\n[[back.page]]\ntext = "b"';
  const section = '[[section]]\ncount = 1\nmask = "heart"\ntrail = "alphabet"\n[[section.page]]\ntext = "c"';
  await studio.openText(
    `title = "A"\n[page]\none_sided = true\n[front]\ncopyright = true\n${pages}\n[cover]\npicture = "a.png"\ndesign = "hero"\n[class]\n${section}`,
  );
  await lookThrough("Book", "Mazes", "Class", "Pages", "Cover", "Printing");
  await page.getByLabel("Who prints it").selectOption("Amazon KDP");
  await studio.field("page.paper").waitFor();
  await lookThrough("Printing");
  // These need a theme, and a book that is not for a class.
  await studio.openText('title = "B"\ntheme = "farm"\n[[section]]\ncount = 1');
  await lookThrough("Book", "Pages");
  assert.deepEqual(
    wanted.filter((key) => !seen.has(key)),
    [],
  );
});

studioTest("a teacher makes a class set from pasted and dropped names", async (studio) => {
  const { page } = studio;
  await studio.start("A class set");
  const pupils = () => page.locator(".pupils li").allTextContents();
  await studio.box("Pupils' names").fill("First name\tLast name\tLevel\nAda\tByron\t\nOmar\tHaddad\t4\n");
  await eventually(pupils, ["Ada Byron", "Omar Haddad level 4"]);
  await studio.expectSameAsBuild("book", "answers");
  assert.equal(await page.locator('.sheet:not([data-side="single"])').count(), 0, "loose sheets have no spine");

  await studio.drop(studio.box("Pupils' names"), "year 3.csv", "Name\nZoë\nBjörn\nMia\n");
  await eventually(pupils, ["Zoë", "Björn", "Mia"]);
  const saved = await studio.save();
  assert.match(saved.name, /\.zip$/);
  assert.ok(!saved.bytes.includes("pasted-names"), "the earlier list is not saved with it");

  const before = await studio.download("book");
  await studio.openText(SMALL_BOOK);
  await studio.open(upload("book.zip", saved.bytes));
  assert.ok((await studio.download("book")).bytes.equals(before.bytes), "a saved zip opens as the same book");
});

studioTest("form and text stay in step, and comments survive", async (studio) => {
  const { page } = studio;
  await studio.openText(SMALL_BOOK);
  await studio.box("Title").clear();
  await studio.box("Title").pressSequentially('A "new" name');
  await studio.tab("Mazes");
  await studio.pick("section.0.grid", "Hexagons");
  await studio.field("section.0.grid").getByLabel("Mix several").check();
  await studio.pick("section.0.grid", "Triangles");
  await studio.expectText(/^# Our own notes\n[\s\S]*new.{1,2} name. # stays short[\s\S]*grid = \["hex", "triangle"\]/);

  await studio.tab("Text");
  await studio.box("book.toml").fill(`${SMALL_BOOK}grid = "Circle"\ncount =`);
  await studio
    .button(/^Line 15/)
    .first()
    .waitFor();
  await studio.tab("Book");
  await page.getByText("The form is locked").waitFor();
  await studio.button("Go to the text").click();
  await studio.box("book.toml").fill(`${SMALL_BOOK}grid = "Circle"\n`);
  await studio.tab("Mazes");
  await eventually(() => studio.field("section.0.grid").getByLabel("Rings").isChecked(), true);
});

studioTest("sections are added, copied, moved and removed, and all of it can be undone", async (studio) => {
  const { page } = studio;
  const cards = () => page.locator(".card-opener strong").allTextContents();
  await studio.openText(SMALL_BOOK);
  const first = await studio.mazeIds();
  await studio.tab("Mazes");
  await studio.button("Copy section 1").click();
  await eventually(cards, ["First", "First"]);
  await studio.button("Add a section").click();
  await eventually(cards, ["First", "First", "Section 3"]);
  await studio.button("Remove section 2").click();
  await eventually(cards, ["First", "Section 2"]);
  await studio.button("Move section 1 down").click();
  await eventually(cards, ["Section 1", "First"]);
  assert.deepEqual((await studio.mazeIds()).slice(-3), first, "a moved section keeps its mazes");

  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  await studio.expectText(SMALL_BOOK);
  assert.ok(await studio.button("Undo").first().isDisabled());
  await studio.button("Redo").click();
  await eventually(cards, ["First", "First"]);
});

studioTest("the difficulty curve is dragged, and a clicked maze is replaced", async (studio) => {
  const { page } = studio;
  await studio.openText(SMALL_BOOK);
  await studio.tab("Mazes");
  const last = page.getByRole("slider", { name: "Level of the last maze" });
  await last.hover();
  await page.mouse.down();
  const line = await page.locator(".panel .chart-scale line").nth(5).boundingBox();
  await page.mouse.move(line.x + line.width - 10, line.y + line.height / 2, { steps: 4 });
  await page.mouse.up();
  await page.getByRole("slider", { name: "Level of the first maze" }).press("ArrowUp");
  await studio.expectText(/difficulty = \{ from = 2.5, to = 6 \}/);
  await page.getByRole("button", { name: /^Maze 3: level (5\.[89]|6\.[012])/ }).waitFor();

  const before = await studio.mazeIds();
  await studio.button("Maze 1 on page 1").click();
  await studio.button("Another one").click();
  const changed = (await studio.mazeIds()).map((id, index) => id !== before[index]);
  assert.deepEqual(changed, [true, false, false]);
});

studioTest("a change of paper offers to keep the mazes", async (studio) => {
  await studio.openText(SMALL_BOOK);
  const onLetter = await studio.mazeIds();
  await studio.page.getByLabel("Paper size").selectOption("A4");
  assert.notDeepEqual(await studio.mazeIds(), onLetter);
  await studio.button("Keep the mazes I had").click();
  const kept = await studio.check();
  assert.equal(kept.print.trim[0].toFixed(2), "8.27");
  assert.deepEqual(
    kept.puzzles.map((puzzle) => puzzle.id),
    onLetter,
  );
});

studioTest("pictures, fonts and PDF pages are dropped in", async (studio) => {
  await studio.openText(SMALL_BOOK);
  const onePdf = await studio.download("book");
  await studio.unfold("Language, wording and fonts");
  await studio.drop(studio.button(/^Add a font/), "extra.ttf", fileAt("fonts/Comfortaa-Bold.ttf"));
  await studio.button("Remove extra.ttf").waitFor();

  await studio.tab("Mazes");
  await studio.drop(
    studio.field("section.0.mask").getByText("Your own file"),
    "my apple.svg",
    fileAt("assets/shapes/apple.svg"),
  );
  await studio.field("section.0.mask").getByLabel("my apple.svg").waitFor();

  await studio.tab("Pages");
  await studio.button("Add a back page").click();
  await studio.drop(studio.button("Add a PDF"), "more.pdf", onePdf.bytes);
  await studio.button("Remove more.pdf").waitFor();

  await studio.tab("Cover");
  await studio.page.getByLabel("Make a cover").click();
  await studio.pick("cover.scheme", "Berry");
  await studio.field("cover.picture").locator("input").setInputFiles(inRepository("docs/images/covers.png"));
  await studio.expectText(/(?=.*extra\.ttf)(?=.*my apple\.svg)(?=.*more\.pdf)(?=.*covers\.png)(?=.*#8c1d40)/s);
  await studio.expectSameAsBuild("book", "cover");
});

studioTest("a teacher sets a lesson and the groups' levels", async (studio) => {
  const { page } = studio;
  await studio.start("Spelling words");
  await page.getByLabel("One on each line; the mazes take turns").fill("friend\nHi {name}");
  await studio.expectText(/trail = \[\{ text = "friend" \}, \{ text = "Hi \{name\}" \}\]/);
  await page.getByLabel("Questions at the forks").selectOption("Times tables");
  await page.getByLabel("Tables, such as").fill("6, 7");
  await studio.expectText(/quiz = \{ sums = "times", tables = \[6, 7\] \}/);
  await studio.tab("Class");
  await page.getByLabel("A different set for each pupil").check();
  await studio.box("Pupils' names").fill("Red group\nAda\nBlue group\nOmar");
  await studio.box("A level for each group").fill("Red = 2\nBlue 3.5");
  await studio.expectText(/Blue = 3.5/);
  await studio.expectSameAsBuild("book", "answers");
});

studioTest("a teacher gives a spreadsheet of pupils and a file of questions", async (studio) => {
  const { page } = studio;
  await studio.start("Spelling words");
  await page.getByLabel("Questions at the forks").selectOption("My own questions");
  await studio.drop(studio.button("Add a file of questions"), "week 3.csv", fileAt("tests/pinned-files/questions.csv"));
  await studio.expectText(/quiz = \{ file = "week 3.csv" \}/);
  await studio.tab("Class");
  await page.getByLabel("A different set for each pupil").check();
  await studio.drop(studio.button(/^Or drop a class list/), "4B.xlsx", fileAt("tests/pinned-files/class.xlsx"));
  await studio.expectText(/names = "4B.xlsx"/);
  await studio.expectSameAsBuild("book", "answers");
});

studioTest("an author starts from another book, and adds a footer and deep wrong turns", async (studio) => {
  const { page } = studio;
  await studio.openText('format = 2\ntitle = "Second"\nseed = 1\n[[section]]\ncount = 2\nsize = 20\n');
  await studio.unfold("Advanced");
  await studio.drop(studio.button(/^Add the other book/), "first.toml", fileAt("tests/pinned-files/series.toml"));
  await studio.button("Remove first.toml").waitFor();
  await studio.tab("Mazes");
  await studio.unfold("Walls, bridges and loops");
  await page.getByLabel("Deep wrong turns").check();
  await studio.tab("Pages");
  await studio.box("At the foot of every page").fill("More at example.com");
  await studio.expectText(/(?=.*extends = "first.toml")(?=.*decoys = true)(?=.*footer = "More at example.com")/s);
  await studio.expectSameAsBuild("book");
});

studioTest("a book that starts from a saved one can itself be saved", async (studio) => {
  const first = 'format = 2\ntitle = "First"\nseed = 1\n[[section]]\ncount = 2\nsize = 20\n';
  await studio.openText(first);
  await studio.tab("Mazes");
  await studio.drop(
    studio.field("section.0.mask").getByRole("button", { name: "Your own file" }),
    "dark.png",
    fileAt("tests/pinned-files/dark.png"),
  );
  await studio.expectText(/dark\.png/);
  const [saved, ids] = [await studio.save(), await studio.mazeIds()];

  await studio.openText('title = "Second"\n[[section]]\ncount = 1\n');
  await studio.unfold("Advanced");
  await studio.drop(studio.button(/^Add the other book/), "book.toml", first);
  await studio.expectText(/extends = "other-book.toml"/);
  await studio.expectSameAsBuild("book");

  await studio.drop(studio.button(/^Add the other book/), saved.name, saved.bytes);
  await studio.button("Remove other-book/book.toml").waitFor();
  await studio.tab("Text");
  await studio.box("book.toml").fill('title = "Second"\nextends = "other-book/book.toml"\n');
  assert.deepEqual(await studio.mazeIds(), ids);

  await studio.tab("Book");
  await studio.button("Remove other-book/book.toml").click();
  assert.equal((await studio.save()).name, "second.toml", "the other book's files go with it");
});

studioTest(
  "a theme replaces a starter's characters and cover, and a copy leaves the first book as it is",
  async (studio) => {
    await studio.start("A book to sell");
    await studio.menu("Make a copy");
    await studio.page.getByText(/, a copy\./).waitFor();
    await studio.pick("theme", "Christmas");
    await studio.expectText(/^(?!.*design =)(?!.*background =).*theme = "christmas"/s);
    await studio.menu("New book, or an earlier one");
    await eventually(async () => String(await studio.button(/^The Winding Way/).count()), /^2$/);

    await studio.start("A class set");
    await studio.tab("Book");
    await studio.pick("theme", "Farm");
    await studio.expectText(/^(?!.*door_pictures).*theme = "farm"/s);
  },
);

studioTest("a teacher gives each pupil a maze in the shape of their first name", async (studio) => {
  await studio.openText(
    'format = 2\ntitle = "Names"\nseed = 1\nclass.names = ["Mia Moss", "Leo Park"]\n[[section]]\ncount = 1\n',
  );
  await studio.tab("Mazes");
  await studio.field("section.0.mask").getByLabel("Pupil's name").click();
  await studio.expectText(/(?=.*show = "first")(?=.*text = "\{name\}")/s);
  await studio.expectSameAsBuild("book");
});

pageTest("a menu that is opened while a section is being removed keeps the focus", async (studio) => {
  const section = "\n[[section]]\ncount = 1\nsize = 6\n";
  await studio.openText(`format = 3\ntitle = "T"\nseed = 1\n${section.repeat(2)}`);
  await studio.tab("Mazes");
  await studio.button("Remove section 1").evaluate((remove) => {
    remove.click();
    const opener = document.querySelector(".menu summary");
    opener.focus();
    opener.click();
  });
  await studio.page.getByText(/^Removed “/).waitFor();
  assert.ok(await studio.button("Save, to edit later").isVisible());
});
