// Every screen, for a screen reader, a keyboard and a phone.
import assert from "node:assert/strict";
import { PHONE, studioTest } from "./support/studio.js";
import { assertAccessible, eventually } from "./support/tools.js";

const FULL_BOOK = `format = 2
title = "Everything"
seed = 1
[front]
copyright = true
[[front.page]]
text = "Hello"
[cover]
[class]
names = ["Ada", "Omar"]
[[section]]
count = 3
difficulty = { from = 2, to = 4 }
`;

async function unfoldAll(page) {
  const folded = page.locator(".panel details:not([open]) > summary:visible");
  while ((await folded.count()) > 0) await folded.first().click();
}

studioTest("axe-core finds no serious fault on any screen", async (studio) => {
  const { page } = studio;
  await studio.openText(FULL_BOOK);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await unfoldAll(page);
    await assertAccessible(page, await tab.innerText());
  }
  await studio.tab("Book");
  await studio.box("Title").clear();
  await page.locator(".field .notice.error").waitFor();
  await page.getByLabel("Overview").check();
  await page.locator(".menu summary").click();
  await assertAccessible(page, "an error, the overview and the menu");
  await studio.menu("About and licences");
  assert.match(await page.getByRole("region", { name: "Licence notices" }).innerText(), /Open Font License/i);
  await assertAccessible(page, "the notices");
  await studio.button("Close").click();
  await studio.button("Start screen").click();
  await page.locator(".kept").waitFor();
  await assertAccessible(page, "the start screen");
});

studioTest("a maze is chosen, changed and downloaded by keyboard alone", async (studio) => {
  const { page } = studio;
  const MOST_STOPS = 80;
  async function tabTo(target, key = "Tab") {
    await target.waitFor();
    for (let stops = 0; stops < MOST_STOPS; stops++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    assert.fail(`${target} cannot be reached`);
  }
  await tabTo(studio.button(/^One maze now/));
  await page.keyboard.press("Enter");
  await studio.built();
  await tabTo(studio.button("Set an exact level"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await tabTo(page.getByLabel("Squares"));
  await page.keyboard.press("ArrowRight");
  await tabTo(studio.button("Maze 1 on page 1"));
  await page.keyboard.press("Enter");
  await tabTo(studio.button("Another one"));
  await page.keyboard.press("Enter");
  await tabTo(studio.button("Download book"), "Shift+Tab");
  const { name } = await studio.downloadBy(() => page.keyboard.press("Enter"));
  assert.match(name, /^(?!book)[a-z-]+\.pdf$/);
  await studio.expectText(/(?=.*difficulty = 4\.5)(?=.*grid = "hex")(?=.*reroll = \[1\])/s);
});

studioTest(
  "on a phone nothing runs off the screen, a finger drags the curve, and the pages stay in view",
  async (studio) => {
    const { page } = studio;
    const overflowing = () =>
      page.locator(":is(button, input, select, textarea, summary):visible").evaluateAll((controls) => {
        const isOff = (control) =>
          !control.closest(".desk") && control.getBoundingClientRect().right > window.innerWidth;
        return controls.filter(isOff).map((control) => control.outerHTML);
      });
    await page.locator(".starter").first().waitFor();
    assert.deepEqual(await overflowing(), []);
    await studio.openText(FULL_BOOK);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.tap();
      await unfoldAll(page);
      assert.deepEqual(await overflowing(), [], await tab.innerText());
    }
    await assertAccessible(page, "a phone");

    await studio.tab("Mazes");
    const handle = page.getByRole("slider", { name: "Level of the first maze" });
    await handle.scrollIntoViewIfNeeded();
    const grip = await handle.locator(".grip").boundingBox();
    const finger = (rise) => [{ x: grip.x + grip.width / 2, y: grip.y + grip.height / 2 - rise }];
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: finger(0) });
    for (const rise of [20, 40, 60])
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: finger(rise) });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await studio.expectText(/from = [56]/);

    const deskHeight = async () => (await page.locator(".desk").boundingBox()).height;
    assert.ok((await deskHeight()) > PHONE.height / 4);
    await studio.button("Pages only").tap();
    await eventually(async () => (await deskHeight()) > PHONE.height / 2, true);
  },
  { viewport: PHONE, hasTouch: true },
);

studioTest("every picker's tiles get their pictures", async (studio) => {
  const { page } = studio;
  await page.setViewportSize({ width: 1000, height: 9000 });
  await studio.openText(FULL_BOOK.replace("count = 3", "count = 1"));
  for (const tab of ["Book", "Mazes", "Pages", "Cover"]) {
    await studio.tab(tab);
    await unfoldAll(page);
    const more = page.locator(".picker > [aria-expanded=false]:visible");
    while ((await more.count()) > 0) await more.first().click();
    assert.ok((await page.locator(".tile img").count()) > 1, tab);
    await eventually(() => page.locator(".tile:visible img:not([src], [data-failed])").count(), 0);
    assert.deepEqual(await page.locator(".tile:has([data-failed])").allInnerTexts(), []);
  }
});
