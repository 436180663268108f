import { expect, test } from "./driver.js";

test("a broken link says what is wrong, over a usable board", async ({ app, page }) => {
  const links = {
    "#capture?knight=<b>1": "“<b>1”",
    "#capture?knight=1,1&pawns=60,2": "(60, 2) is off",
    "#tour?size=9999x8": "too large",
    "#chess": "#capture or #tour",
  };
  for (const [link, message] of Object.entries(links)) {
    await page.goto("about:blank");
    await app.open(link);
    await expect(app.alert).toContainText(message);
    await expect(app.status).toContainText("105 moves");
  }
});

test("a typed link opens in the same tab, and Copy link copies it", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (location.hash = "#tour?size=5x5&start=0%2C0&colour=red"));
  await expect(app.status).toContainText("25 squares");
  await app.press("Share");
  await app.press("Copy link");
  await expect.poll(app.clipboard).toMatch(/#tour\?size=5x5&start=0,0$/);
});

test("with reduced motion nothing plays by itself", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await expect(app.slider).toHaveValue("105");
  await expect(app.button("Pause animation")).toHaveCount(0);
});

test("the board follows the system's theme, unless one is chosen", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#capture?size=8x8");
  expect(await app.isDark([4, 4])).toBe(true);
  await app.press("Help");
  await page.getByLabel("Theme").selectOption("light");
  await page.reload();
  await app.settled();
  expect(await app.isDark([4, 4])).toBe(false);
});

test("a browser that cannot run the module is told so", async ({ page }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto("./#capture?knight=3,3");
  await expect(page.getByRole("status")).toContainText("WebAssembly");
  expect(page.url()).toContain("knight=3,3");
});

test("the page works from a subfolder", async ({ app, page, baseURL }) => {
  await page.route("**/*", async (route) => {
    const [, inside] = route.request().url().split("/deep/folder/");
    await (inside === undefined
      ? route.abort()
      : route.fulfill({ response: await route.fetch({ url: new URL(inside, baseURL).href }) }));
  });
  await app.open("deep/folder/");
  await expect(app.status).toContainText("105 moves");
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2 });

  test("the canvas has a pixel for each of the screen's", async ({ app, page }) => {
    await app.open();
    expect(await page.locator("#board").evaluate((canvas) => canvas.width / canvas.clientWidth)).toBe(2);
  });
});

test("a reload keeps the puzzle that is not on screen", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=0,0");
  await app.press("Knight’s tour");
  await page.reload();
  await app.settled();
  await app.press("Capture game");
  await expect(app.status).toContainText("4 moves");
});

test("undo keeps the mode, and brings the pieces back into view", async ({ app }) => {
  await app.open();
  const whole = (await app.camera()).k;
  await app.press("Examples");
  await app.press("LeetCode 3283, example 1");
  await app.press("Play");
  await app.press("Undo");
  await expect(app.status).toContainText("Alice to choose");
  await expect.poll(async () => (await app.camera()).k).toBe(whole);
});

test("an edit that only the chosen end stands against can free it", async ({ app }) => {
  await app.open("#tour?size=8x8&start=0,0&end=1,2&closed=1");
  await app.click([5, 5]);
  await app.press("Free the end, and go ahead");
  expect(app.link()).toBe("#tour?size=8x8&start=5,5&closed=1");
});
