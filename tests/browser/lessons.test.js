// A teacher's lessons in the studio, typed key by key.
import assert from "node:assert/strict";
import { PHONE, pageTest } from "./support/studio.js";
import { eventually } from "./support/tools.js";

const WORDS = "One on each line; the mazes take turns";
const chooseQuiz = (studio, label) => studio.page.getByLabel("Questions at the forks").selectOption({ label });
const chooseTrail = (studio, label) => studio.page.getByLabel("Along the way").selectOption({ label });
const boxes = (studio) => studio.page.locator(".questions input").evaluateAll((all) => all.map((box) => box.value));

/** As Ctrl+V does, with this text on the clipboard. */
function paste(box, text) {
  return box.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** Types key by key from a box on, with Tab between the texts. */
async function typeAcross(box, ...texts) {
  await box.focus();
  for (const text of texts) {
    await box.page().keyboard.type(text);
    await box.page().keyboard.press("Tab");
  }
}

async function startOwnQuiz(studio) {
  await studio.start("A quiz maze");
  await chooseQuiz(studio, "My own questions");
}

for (const [starter, key] of [
  ["Spelling words", "trail"],
  ["A number hunt", "trail"],
  ["A quiz maze", "quiz"],
]) {
  pageTest(`“${starter}” opens on its own boxes, and on one sheet`, async (studio) => {
    await studio.start(starter);
    const first = studio.page.locator(".card-body .field:visible").first();
    assert.equal(await first.getAttribute("data-key"), `section.0.${key}`);
    assert.equal((await studio.check()).pages, 1);
  });
}

pageTest("the number of mazes follows the words, unless the teacher asked for more", async (studio) => {
  await studio.start("Spelling words");
  const words = studio.page.getByLabel(WORDS);
  await studio.type(words, "1. said\n2. were\n3. once\n4. many\n5. they");
  await studio.expectText(/count = 5\n/);
  await studio.type(words, "said\nwere\nonce");
  await studio.expectText(/count = 3\n/);
  await studio.type(studio.box("Number of mazes"), "12");
  await studio.typeMore(words, "\nmany");
  await studio.expectText(/count = 12\n.*"many"/s);
});

pageTest("the title follows the lesson, unless it is the teacher's own", async (studio) => {
  await startOwnQuiz(studio);
  await studio.expectText(/title = "Quiz Maze"/);
  await chooseQuiz(studio, "Fractions");
  await studio.expectText(/title = "Fractions Maze"/);
  await chooseTrail(studio, "The alphabet");
  await studio.page.getByLabel("With walls").uncheck();
  await studio.expectText(/title = "Letter Hunt"/);
  await studio.tab("Book");
  await studio.type(studio.box("Title"), "Oak Class");
  await studio.tab("Mazes");
  await chooseQuiz(studio, "Decimals");
  await studio.expectText(/title = "Oak Class".*quiz = "decimals"/s);
});

pageTest("questions are typed into a table, where a borrowed wrong answer can be replaced", async (studio) => {
  await startOwnQuiz(studio);
  await typeAcross(studio.box("Question 1"), "Who won at Hastings?", "William", "Harold", "Who had six wives?\nHenry");
  await studio.expectText(/\["Who won at Hastings\?", "William", "Harold"\],\s*\["Who had six wives\?", "Henry"\]/);
  const borrowed = studio.page.getByText("Offered as wrong: William");
  await borrowed.waitFor();
  await studio.type(studio.box("Wrong answer 2"), "Edward");
  await borrowed.waitFor({ state: "hidden" });
  await studio.button("Remove question 1").click();
  await eventually(() => boxes(studio), ["Who had six wives?", "Henry", "Edward", "", "", ""]);
  const { ok, diagnostics } = await studio.check();
  assert.deepEqual([ok, diagnostics], [true, []]);
  await studio.expectSameAsBuild("book", "answers");
});

pageTest(
  "pasted rows are read by their headings and added, and the mazes ask them all",
  async (studio) => {
    await startOwnQuiz(studio);
    await typeAcross(studio.box("Question 1"), "First?", "yes", "no");
    const rows = Array.from({ length: 13 }, (_, row) => `right\tQuestion ${row}?\twrong\r\n`);
    await paste(studio.box("Question 1"), `Answer\tQuestion\tWrong\r\n${rows.join("")}`);
    await studio.expectText(/count = 3\n.*\["First\?", "yes", "no"\],\s*\["Question 0\?", "right", "wrong"\]/s);
    await paste(studio.box("Wrong answer 1"), "never\nnone\n");
    await eventually(
      async () => (await boxes(studio)).slice(0, 6),
      ["First?", "yes", "never", "Question 0?", "right", "none"],
    );
    assert.deepEqual((await studio.check()).diagnostics, []);
  },
  { viewport: PHONE },
);

pageTest("a file's questions are shown, and move into the book when one is changed", async (studio) => {
  await startOwnQuiz(studio);
  await studio.drop(
    studio.button("Add a file of questions"),
    "rivers.csv",
    "River of Rome,Tiber\nRiver of Paris,Seine\n",
  );
  await studio.page.getByText("Offered as wrong: Seine").waitFor();
  await studio.type(studio.box("Wrong answer 1"), "Po");
  await studio.expectText(/\["River of Rome", "Tiber", "Po"\],\s*\["River of Paris", "Seine"\]/);
  assert.equal(await studio.button("Remove rivers.csv").count(), 0);
});

pageTest("every kind of sum can be chosen, and adding can be without carrying", async (studio) => {
  await studio.start("A quiz maze");
  const kinds = {
    "Mixed sums": "mixed",
    Percentages: "percent",
    "Negative numbers": "negative",
    Equations: "equations",
  };
  for (const [label, sums] of Object.entries(kinds)) {
    await chooseQuiz(studio, label);
    await studio.expectText(new RegExp(`quiz = "${sums}"`));
  }
  await chooseQuiz(studio, "Adding");
  await studio.type(studio.box("Up to"), "100");
  await studio.page.getByLabel("Carrying").selectOption("None");
  await studio.expectText(/quiz = \{ sums = "add", up_to = 100, carry = false \}/);
  await studio.expectSameAsBuild("book");
});

pageTest("a trail counts down", async (studio) => {
  await studio.start("A number hunt");
  await chooseTrail(studio, "Counting down");
  await studio.type(studio.box("In steps of"), "10");
  await studio.type(studio.box("From"), "120");
  await studio.type(studio.box("Down to"), "0");
  await studio.expectText(/trail = \{ count_by = -10, from = 120, to = 0 \}/);
  assert.equal((await studio.check()).ok, true);
});

pageTest("a number hunt offers sizes in place of levels", async (studio) => {
  await studio.start("A number hunt");
  assert.equal(await studio.field("section.0.difficulty").isVisible(), false);
  for (const [name, size] of [
    ["Easy", "4x5"],
    ["Hard", "8x10"],
  ]) {
    await studio.pick("section.0.hunt_size", name);
    await studio.expectText(new RegExp(size));
    assert.equal((await studio.check()).puzzles[0].size, size);
  }
});
