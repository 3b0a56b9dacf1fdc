// Scenes and rules, picked from their pictures.
import assert from "node:assert/strict";
import { pageTest } from "./support/studio.js";

const RULES_IN_SCENES = `format = 3
title = "Missions"

[[section]]
count = 3
age = "6-8"
rule = ["collect", "avoid"]
scene = ["farm", "reef"]
`;

const tile = (studio, name) => studio.page.locator(".tile:visible", { hasText: name }).first();

pageTest("the party sheet opens on a scene, which keeps its maze in another place and takes a rule", async (studio) => {
  await studio.start("A party sheet");
  const before = await studio.mazeIds();
  await tile(studio, "Farm").click();
  await studio.expectText(/^scene = "farm"$/m);
  assert.deepEqual(await studio.mazeIds(), before);

  await tile(studio, "Collect them all").click();
  await studio.type(studio.page.getByLabel("How many to collect"), "4");
  await studio.expectText(/^rule = \{ name = "collect", count = 4 \}$/m);
  await studio.expectSameAsBuild("book");
});

pageTest("the cards for rules build cleanly, and a rule that no road can hold pushes the scene out", async (studio) => {
  for (const [index, card] of ["Logic mazes", "An activity book"].entries()) {
    if (index > 0) await studio.button("Start screen").click();
    await studio.start(card);
    assert.deepEqual(
      (await studio.check()).diagnostics.filter((one) => one.severity !== "note"),
      [],
    );
  }
  await studio.tab("Text");
  await studio.box("book.toml").fill(RULES_IN_SCENES);
  await studio.button(/^3 mazes/).waitFor();
  await studio.tab("Mazes");
  await studio.page.locator('[data-key$="rule"]').getByText("Show all").click();
  await tile(studio, "Keys and locks").click();
  await studio.expectText(/^rule = \["collect", "avoid", "keys"\]\n\s*$/m);
  await studio.expectText(/^(?!.*\nscene =)/s);
});

pageTest(
  "a scene and a rule that no road can hold push each other out, and the scene returns with no rule",
  async (studio) => {
    await studio.start("A party sheet");
    await studio.page.locator('[data-key$="rule"]').getByText("Show all").click();
    await tile(studio, "Keys and locks").click();
    await studio.expectText(/^rule = "keys"$/m);
    await studio.expectText(/^(?!.*\nscene =)/s);
    await studio.page.locator('[data-key$="rule"] .tile', { hasText: "None" }).click();
    await studio.expectText(/^scene = "party"$/m);

    await tile(studio, "Keys and locks").click();
    await studio.expectText(/^rule = "keys"$/m);
    await tile(studio, "Farm").click();
    await studio.expectText(/^scene = "farm"$/m);
    await studio.expectText(/^(?!.*\nrule =)/s);
  },
);

pageTest("a portrait, terraces and a spread can be tried one after another", async (studio) => {
  await studio.openText('format = 3\ntitle = "T"\nseed = 1\n\n[[section]]\ncount = 1\nage = 7\nscene = "farm"\n');
  await studio.tab("Mazes");
  await studio.pick("section.0.portrait", "Panda");
  await studio.expectText(/age = 7\nportrait = "🐼"\n$/);
  await studio.pick("section.0.grid", "Terraces");
  await studio.expectText(/age = 7\ngrid = "terraces"\n$/);
  await studio.unfold("Heading and page");
  await studio.page.getByLabel("Each maze across two pages").click();
  await studio.expectText(/grid = "terraces"\nspread = true\n$/);
  await studio.expectSameAsBuild("book");
});
