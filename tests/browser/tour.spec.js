import { init, tourOfKnight } from "knightwork";
import { expect, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

test.beforeAll(init);

async function openTools(app, page, link) {
  await app.open(link);
  await page.getByText("Options").click();
}

test("a size and a click give a tour, which copies as LeetCode's array", async ({ app, page }) => {
  await app.open();
  await app.press("Knight’s tour");
  await expect(app.status).toContainText("2,500 squares");
  await app.setSide("Rows", "5");
  await app.setSide("Columns", "6");
  await app.click([2, 2]);
  await expect(app.status).toContainText("30 squares");
  await expect(page.locator(".figures")).toHaveText(/\d+ bends and \d+ crossings/);
  await app.exportText("As on LeetCode", "Copy");
  await expect(app.alert).toContainText("Copied");
  expect(JSON.parse(await app.clipboard())).toEqual(tourOfKnight(5, 6, 2, 2));
  await app.press("Another tour");
  await app.settled();
  await app.exportText("As on LeetCode", "Copy");
  await expect(app.alert).toContainText("Copied");
  expect(JSON.parse(await app.clipboard())).not.toEqual(tourOfKnight(5, 6, 2, 2));
});

test("the tools set the end, paint and erase blocked squares, and close the tour", async ({ app, page }) => {
  await openTools(app, page, "#tour?size=8x8&start=0,0");
  await app.press("End");
  await app.click([7, 0]);
  await expect(app.status).toContainText("from (0, 0) to (7, 0)");
  await app.click([7, 0]);
  await app.press("Block");
  await app.drag([3, 2], [3, 5]);
  await app.drag([3, 5], [3, 4]);
  await page.getByLabel("Closed").check();
  await expect(app.status).toContainText("62 squares A closed tour");
  await page.keyboard.press("Home");
  expect(app.link()).toBe("#tour?size=8x8&start=0,0&closed=1&blocked=3,2;3,3");
  expect([await app.isDark([3, 3]), await app.isDark([3, 4])]).toEqual([true, false]);
});

const REASONS = [
  ["size=7x7&start=0,1", "25 light squares and 24 dark ones", [0, 1]],
  ["size=4x9&start=1,4", "outer rows", [1, 4]],
  ["size=3x3", "No knight move leads to (1, 1)", [1, 1]],
  ["size=8x8&closed=1&blocked=1,2;4,4", "only one way in", [0, 0]],
  ["size=3x11&start=0,2&end=2,2", "forced moves", [1, 0]],
];
for (const [problem, reason, [row, col]] of REASONS) {
  test(`${problem} has no tour: the page says why, marks the squares and offers one that works`, async ({
    app,
    page,
  }) => {
    await app.open(`#tour?${problem}`);
    await expect(app.status).toHaveText(/^No tour:/);
    await expect(app.status).toContainText(reason);
    const [red, green] = await app.colour([row + 0.485, col + 0.2]);
    expect(red - green).toBeGreaterThan(40);
    await page.locator("#panel .primary").click();
    await expect(app.status).toHaveText(/^\d+ squares/);
  });
}

test("a switch shades the possible starts, or ends", async ({ app, page }) => {
  await openTools(app, page, "#tour?size=3x7");
  await page.getByLabel("Shade where a tour can start").check();
  await expect(page.locator("#panel")).toContainText("can start on 10 squares");
  // The line runs through the middle of each square.
  const isGreen = async ([row, col]) => (([red, green]) => green > red + 20)(await app.colour([row - 0.4, col - 0.4]));
  expect([await isGreen([0, 0]), await isGreen([1, 3]), await isGreen([0, 1])]).toEqual([true, false, false]);
  await app.click([0, 0]);
  await expect(page.locator("#panel")).toContainText("can end on 2 squares");
});

test("a 2000 × 2000 tour scrubs as an image and zooms in to lines", async ({ app, page }) => {
  await app.open("#tour?size=2000x2000&start=0,0&end=1999,0");
  await expect(app.status).toContainText("4,000,000 squares");
  const isColoured = async (square) => ((rgb) => Math.max(...rgb) - Math.min(...rgb) > 60)(await app.colour(square));
  await app.slider.fill("1");
  expect(await isColoured([1000, 1000])).toBe(false);
  await app.slider.fill("3999999");
  expect(await isColoured([1000, 1000])).toBe(true);
  await app.open(`${app.link()}&step=3999999&zoom=1000,1000,4`);
  expect(await isColoured([999.6, 999.6])).toBe(false);
  await expect.poll(() => page.workers().length, "the worker's memory is given back").toBe(0);
});

test("on a very long board the view closes in on the squares of the argument", async ({ app }) => {
  await app.open("#tour?size=3x4096&start=1,2&end=1,9");
  await expect(app.status).toContainText("No tour:");
  expect((await app.camera()).k).toBeGreaterThan(30);
});

test("a large board opens on a spiral without numbers, and a choice changes its style and its symmetry", async ({
  app,
  page,
}) => {
  await page.addInitScript(spyOnCanvas);
  const numbers = async () => (await painted(app, page)).texts.filter(({ text }) => text === "200").length;
  const bends = async () => parseInt(/\d+/.exec(await page.locator(".figures").textContent()));
  await openTools(app, page, "#tour?size=18x18&start=0,0&step=999");
  await expect(page.getByLabel("Style")).toHaveValue("spiral");
  expect(await numbers()).toBe(0);
  await app.press("Numbers");
  expect(await numbers()).toBe(1);
  const spiral = await bends();
  await page.getByLabel("Style").selectOption("straight");
  await expect.poll(bends).toBeLessThan(spiral - 30);
  await page.getByLabel("Symmetry").selectOption("quarter");
  await expect(app.status).toContainText("A closed tour");
  expect(app.link()).toBe("#tour?size=18x18&start=0,0&style=straight&symmetry=quarter&look=numbers");
  await app.setSide("Rows", "19");
  await expect(app.alert).toContainText("no longer symmetric");
  await expect(page.getByLabel("Symmetry")).toHaveCount(0);
});

test("both sides of a size are typed before either is used", async ({ app, page }) => {
  await app.open("#tour?size=8x8&start=0,0&end=7,0");
  await page.getByLabel("Rows").fill("5");
  await page.keyboard.press("Tab");
  await page.keyboard.type("5\n");
  await expect(app.button("Use 5 × 5 and drop what falls off")).toBeVisible();
  for (const side of ["Rows", "Columns"]) await expect(page.getByLabel(side)).toHaveValue("8");
});

test("in Play the knight can be dragged to its next square", async ({ app }) => {
  await app.open("#tour?size=6x6&start=0,0&mode=play&path=2,1");
  await app.drag([2, 1], [4, 0]);
  await expect(app.slider).toHaveValue("2");
  await app.drag([4, 0], [4, 1]);
  await expect(app.alert).toContainText("not a knight move");
  expect(app.link()).toBe("#tour?size=6x6&start=0,0&path=2,1;4,0&mode=play");
});
