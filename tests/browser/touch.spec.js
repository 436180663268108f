import { expect, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

/** Real touches: each finger slides from its first point to its second. */
async function slide(page, ...fingers) {
  const device = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  // Lifted at speed, a finger would fling, and the browser would take the next tap for the end of that.
  await page.waitForTimeout(100);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const tap = async (app, page, square) => page.touchscreen.tap(...(await app.point(square)));

test("the first tap zooms in, the second places a pawn, and then every piece is in view again", async ({
  app,
  page,
}) => {
  await app.open("#capture?knight=1,1&pawns=45,45");
  await tap(app, page, [0, 20]);
  await expect.poll(async () => (await app.camera()).k).toBeGreaterThan(30);
  expect([app.link(), await app.shows([0, 20])]).toEqual(["#capture?knight=1,1&pawns=45,45", true]);
  await tap(app, page, [1, 21]);
  await expect.poll(app.link).toBe("#capture?knight=1,1&pawns=45,45;1,21");
  expect([await app.shows([1, 1]), await app.shows([45, 45])]).toEqual([true, true]);
});

test("at full view a finger drags a piece, and one tap takes a pawn in Play", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=45,45;20,5");
  await slide(page, [await app.point([45, 45]), await app.point([29, 39])]);
  await expect.poll(app.link).toMatch(/pawns=(28|29|30),(38|39|40);20,5$/);
  await app.button("Play").tap();
  await app.settled();
  await tap(app, page, [20, 5]);
  await expect.poll(app.link).toContain("taken=1");
});

test("a square's total can be read without adding a pawn", async ({ app, page }) => {
  await page.addInitScript(spyOnCanvas);
  await app.open("#capture?knight=1,1&pawns=45,45&heat=1");
  await tap(app, page, [30, 20]);
  const [[x, y], box] = [await app.point([30, 20]), await page.locator("#board").boundingBox()];
  const { texts } = await painted(app, page);
  expect(texts.find((it) => Math.hypot(box.x + it.x - x, box.y + it.y - y) < 10).text).toBe("14");
  expect(app.link()).toBe("#capture?knight=1,1&pawns=45,45&heat=1");
});

test("a pinch or a pan never edits, even from a piece", async ({ app, page }) => {
  const link = "#capture?knight=3,3&pawns=0,0;4,4;7,7&size=8x8";
  await app.open(link);
  const fitted = await app.camera();
  await slide(
    page,
    [await app.point([3, 3]), await app.point([2, 2])],
    [await app.point([4, 4]), await app.point([5, 5])],
  );
  const pinched = await app.camera();
  expect(pinched.k).toBeGreaterThan(1.5 * fitted.k);
  await slide(page, [await app.point([3, 4]), await app.point([4, 4])]);
  expect((await app.camera()).y).toBeGreaterThan(pinched.y);
  expect(app.link()).toBe(link);
});

test("a replay does not pull the view away from a pinch", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=45,45;2,40");
  await slide(
    page,
    [await app.point([43, 8]), await app.point([39, 12])],
    [await app.point([45, 6]), await app.point([49, 2])],
  );
  const step = await app.slider.inputValue();
  await expect(app.slider).not.toHaveValue(step);
  expect(await app.shows([44, 7])).toBe(true);
});

test("Help opens at its beginning", async ({ app, page }) => {
  await app.open();
  await app.button("Help and keys").tap();
  await expect(page.getByRole("heading", { name: "Two knight puzzles" })).toBeInViewport({ ratio: 1 });
});

const ALWAYS = "#board, #status, #modes, #step, #last, #clear, #undo";
const SCREENS = {
  "#capture?knight=26,22&pawns=6,9;5,31": "#intro, #prompt",
  "#capture?knight=26,22&pawns=6,9;5,31;13,44;17,18&mode=play&taken=0": "#prompt, .actions",
  "#capture?knight=0,0&pawns=6,9;2,8;0,10&answer=13": ".diagnosis h2",
  "#capture?pawns=3,4;9,9&mode=explain&view=table": ".sentence",
  "#tour?size=2000x2000": "#intro, #prompt, .actions",
  "#tour?size=6x6&start=0,0&mode=play&path=2,1": "#prompt, .actions",
  "#tour?size=5x5&start=2,2&mode=play&path=0,1;1,3;2,1;3,3;1,2;0,0": ".primary",
  "#tour?size=8x8&mode=explain": ".sentence",
};

for (const [link, parts] of Object.entries(SCREENS)) {
  test(`what matters shows without scrolling at ${link}`, async ({ app, page }) => {
    for (const language of ["en", "zh"]) {
      await app.open(`${link}&lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(language));
      for (const part of `${ALWAYS}, ${parts}`.split(", "))
        await expect(page.locator(part).first(), part).toBeInViewport({ ratio: 0.99 });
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
  expect((await page.locator("#board").boundingBox()).height).toBe(340);
  for (const part of ALWAYS.split(", ")) await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
});
