import { OPENING, PHONE, expect, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

test.use(PHONE);

const tap = async (app, page, square) => page.touchscreen.tap(...(await app.point(square)));

test("a finger that rests gets a loupe, and then slides to aim, even from a piece", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=45,45;20,20&zoom=25,25,40");
  const camera = await app.camera();
  const from = await app.point([20, 20]);
  async function whileHeld() {
    const { y, height } = await page.locator("#loupe").boundingBox();
    expect(y + height).toBeLessThan(from[1] + 10);
  }
  await app.slide([[from, await app.point([23, 24])]], { restMs: 400, whileHeld });
  await expect.poll(app.link).toBe("#capture?knight=1,1&pawns=45,45;20,20;23,24");
  await expect(page.locator("#loupe")).toHaveCount(0);
  await app.slide([[await app.point([30, 10]), await app.point([34, 14])]], { restMs: 400 });
  await expect.poll(app.link).toMatch(/;23,24;34,14$/);
  expect(await app.camera()).toEqual(camera);
  await expect(page.locator("#prompt")).toHaveText("Tap to add a pawn. Hold, then slide, to aim.");
});

test("a finger that rests on a piece and slides beyond the loupe drags it, and no slide removes a pawn", async ({
  app,
}) => {
  await app.open("#capture?knight=10,10&pawns=45,45;20,20");
  const slide = async (from, to) => app.slide([[await app.point(from), await app.point(to)]], { restMs: 400 });
  await slide([10, 10], [30, 12]);
  await expect.poll(app.link).toBe("#capture?knight=30,12&pawns=45,45;20,20");
  await slide([23, 23], [20, 20]);
  await expect(app.alert).toContainText("B stays");
  await slide([20, 20], [5, 30]);
  await expect.poll(app.link).toBe("#capture?knight=30,12&pawns=45,45;5,30");
});

test("the step buttons, the answer and the sentence stay while the rows scroll", async ({ app, page }) => {
  await app.open(`${OPENING}&step=0`);
  await page.locator("#page").evaluate((it) => it.scrollTo(0, 1000));
  for (const part of ["#back", "#forward", "#status strong", "#sentence h2"]) {
    const isOnTop = await page.locator(part).evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop, part).toBe(true);
  }
});

test("at 320 pixels no button beside the board is cut off", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open("#tour?start=0,0&zoom=40,40,10&step=0");
  for (const square of [
    [40, 40],
    [41, 41],
  ])
    await tap(app, page, square);
  await app.button("Undo").tap();
  for (const button of await page.locator("#stage button:visible").all())
    await expect(button).toBeInViewport({ ratio: 1 });
});

test("a pawn's row shows its game at the first tap and plays it at the second, and its button removes it", async ({
  app,
  page,
}) => {
  await app.open(OPENING);
  await app.button("Take (6, 9)").tap();
  await app.button("Remove pawn A from (6, 9)").tap();
  await expect.poll(app.link).toBe(OPENING.replace("6,9;", ""));
  await app.settled();
  await app.button("Take (45, 43)").tap();
  await expect(page.locator("#prompt")).toContainText("The game after G");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  await app.button("Take (45, 43)").tap();
  await expect.poll(app.link).toContain("taken=6&mode=play");
});

test("the end of a game that was played by its rows brings the result into view", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=6,9;2,8;0,10;9,9;12,3&mode=play&computer=none&taken=0,1,2,3");
  await page.locator("#page").evaluate((it) => it.scrollTo(0, 1000));
  const scrolled = () => page.locator("#page").evaluate((it) => it.scrollTop);
  expect(await scrolled()).toBeGreaterThan(0);
  await app.button("Take (12, 3)").tap();
  await expect(app.status).toContainText("Final total");
  expect(await scrolled()).toBe(0);
});

test("a row that is scrolled to does not come to rest under the board", async ({ app, page }) => {
  await app.open(`${OPENING}&step=0`);
  await page.locator("#page").evaluate((it) => it.scrollTo(0, 1000));
  const row = app.button("Take (5, 31)");
  await row.evaluate((it) => it.scrollIntoView());
  const sentence = await page.locator("#sentence").boundingBox();
  const { y } = await row.boundingBox();
  expect(y).toBeGreaterThan(sentence.y + sentence.height - 1);
});

test("a tap that misses a pawn's square is one more tap from removing it", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=45,45;20,20");
  await tap(app, page, [19, 20]);
  await expect.poll(app.link).toMatch(/;20,20;19,20$/);
  await app.button("Remove B instead").tap();
  await expect.poll(app.link).toBe("#capture?knight=1,1&pawns=45,45");
});

test("at full view a finger drags a piece, and one tap takes a pawn in Play", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=45,45;20,5");
  await app.slide([[await app.point([45, 45]), await app.point([29, 39])]]);
  await expect.poll(app.link).toMatch(/pawns=(28|29|30),(38|39|40);20,5$/);
  await app.button("Play").tap();
  await app.settled();
  await tap(app, page, [22, 7]);
  await expect.poll(app.link).toContain("taken=1");
});

test("a square's total can be read without adding a pawn", async ({ app, page }) => {
  await page.addInitScript(spyOnCanvas);
  await app.open("#capture?knight=1,1&pawns=45,45&heat=1");
  const at = await app.point([30, 20]);
  async function whileHeld() {
    // The loupe is painted last, and the square is in its middle.
    const { texts } = await painted(app, page);
    expect(texts.find(({ x, y }) => Math.hypot(x - 66, y - 66) < 10).text).toBe("14");
    await page.keyboard.press("Escape");
  }
  await app.slide([[at, at]], { whileHeld });
  expect(app.link()).toBe("#capture?knight=1,1&pawns=45,45&heat=1");
});

test("a pinch or a pan never edits, even from a piece", async ({ app }) => {
  const link = "#capture?knight=3,3&pawns=0,0;4,4;7,7&size=8x8";
  await app.open(link);
  const fitted = await app.camera();
  await app.slide([
    [await app.point([3, 3]), await app.point([2, 2])],
    [await app.point([4, 4]), await app.point([5, 5])],
  ]);
  const pinched = await app.camera();
  expect(pinched.k).toBeGreaterThan(1.5 * fitted.k);
  await app.slide([[await app.point([3, 4]), await app.point([4, 4])]]);
  expect((await app.camera()).y).toBeGreaterThan(pinched.y);
  expect(app.link()).toBe(link);
});

test("a replay does not pull the view away from a pinch", async ({ app }) => {
  await app.open("#capture?knight=1,1&pawns=45,45;2,40");
  await app.slide([
    [await app.point([43, 8]), await app.point([39, 12])],
    [await app.point([45, 6]), await app.point([49, 2])],
  ]);
  const step = await app.slider.inputValue();
  await expect(app.slider).not.toHaveValue(step);
  expect(await app.shows([44, 7])).toBe(true);
});

test("Help opens at its beginning", async ({ app, page }) => {
  await app.open();
  await app.button("Menu").tap();
  await app.button("Help").tap();
  await expect(page.getByRole("heading", { name: "Two knight puzzles" })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("dialog")).toContainText("Hold, then slide");
});

test("the plot's slider stays clear of the buttons that come when the plot is whole", async ({ app, page }) => {
  await app.open("#tour?mode=explain&view=rules");
  await expect(app.button("Save SVG")).toBeVisible();
  const slider = page.getByRole("slider", { name: "Side of the board" });
  const { width, height } = await slider.boundingBox();
  await slider.tap({ position: { x: width - 2, y: height / 2 } });
  await expect(app.status).toContainText("50 × 50");
});

const ALWAYS = "#board, #status, #modes, #step, #back, #forward";
const SCREENS = {
  "#capture?knight=26,22&pawns=6,9;5,31": "#sentence, #intro, #invitation",
  "#capture?knight=26,22&pawns=6,9;5,31;13,44;17,18&mode=play&taken=0": "#prompt, #sentence",
  "#capture?knight=0,0&pawns=6,9;2,8;0,10&answer=13": ".diagnosis h2",
  "#capture?pawns=3,4;9,9&mode=explain&view=table": ".sentence",
  "#tour?size=2000x2000": "#intro, #invitation",
  "#tour?size=6x6&start=0,0&mode=play&path=2,1": "#prompt, .actions",
  "#tour?size=5x5&start=2,2&mode=play&path=0,1;1,3;2,1;3,3;1,2;0,0": ".primary",
  "#tour?size=8x8&mode=explain": ".sentence",
};

for (const [link, parts] of Object.entries(SCREENS)) {
  test(`what matters shows without scrolling at ${link}`, async ({ app, page }) => {
    for (const language of ["en", "zh"]) {
      await app.open(`${link}&lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(language));
      // A table takes the tools' room.
      const tools = link.includes("table") ? ".figure" : "#random, #clear";
      for (const part of `${ALWAYS}, ${tools}, ${parts}`.split(", "))
        await expect(page.locator(part).first(), part).toBeInViewport({ ratio: 0.99 });
      const small = await page
        .locator(":is(button, select, summary, input:not([type])):not(#track *):visible")
        .evaluateAll((all) =>
          all.filter((it) => it.offsetHeight < 40 || it.offsetWidth < 40).map((it) => it.outerHTML),
        );
      expect(small).toEqual([]);
      const size = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(size).toEqual([390, 664]);
    }
  });
}

test("on its side, a phone gives the board its whole height", async ({ app, page }) => {
  await page.setViewportSize({ width: 750, height: 340 });
  await app.open();
  expect((await page.locator("#stage").boundingBox()).height).toBe(340);
  for (const part of ALWAYS.split(", ")) await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
});
