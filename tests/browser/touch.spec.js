import { expect, test } from "./driver.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

/** Real touches: each finger slides from its first point to its second. */
async function slide(page, ...fingers) {
  const device = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the first tap zooms in, the second places a pawn, and a finger drags it", async ({ app, page }) => {
  await app.open("#capture?knight=1,1");
  await page.touchscreen.tap(...(await app.point([30, 20])));
  await expect.poll(async () => (await app.camera()).k).toBeGreaterThan(30);
  expect(app.link()).toBe("#capture?knight=1,1");
  await page.touchscreen.tap(...(await app.point([31, 21])));
  await expect.poll(app.link).toBe("#capture?knight=1,1&pawns=31,21");
  await slide(page, [await app.point([31, 21]), await app.point([29, 19])]);
  await expect.poll(app.link).toBe("#capture?knight=1,1&pawns=29,19");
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

for (const link of [
  "",
  "#capture?pawns=3,4;9,9&mode=explain&view=table",
  "#tour?size=2000x2000",
  "#tour?size=7x7&start=0,1&mode=play",
]) {
  test(`the answer and the timeline are in reach, and nothing scrolls sideways, at "${link}"`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    for (const part of [app.status, app.slider, app.button("Last step")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
}
