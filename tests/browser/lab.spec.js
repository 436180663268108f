import { readFileSync } from "node:fs";
import { expect, test } from "./driver.js";

const LAB = "#tour?size=8x8&start=0,0&view=cost&mode=explain";
const PUBLISHED = "moves=2,1;1,2;-1,2;-2,1;-2,-1;-1,-2;1,-2;2,-1";

const lane = (page, rule) => page.locator(`.lane[data-rule=${rule}]`);

test("a pasted table sets the order, and a faulty one is named and kept", async ({ app, page }) => {
  await app.open(LAB);
  await page.getByText("Use your own order").click();
  const field = page.getByLabel("Paste your table");
  await field.focus();
  await app.paste("int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};");
  await expect(lane(page, "fixed")).toContainText("8,250,733 placements");
  await expect(lane(page, "warnsdorff")).toContainText("64 placements");
  expect(app.link()).toContain(PUBLISHED);
  await field.focus();
  await app.paste("dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, 1]");
  await expect(app.alert).toContainText("lacks the leap (2, -1)");
  await expect(field).toHaveValue(/^dx = /);
});

for (const view of ["cost", "rules"]) {
  test(`the order keeps its fold and its focus over a long wait in the lesson ${view}`, async ({ app, page }) => {
    await app.open(LAB.replace("cost", view));
    await page.getByText("Use your own order").click();
    // Holds back every job until the page has shown its wait.
    await page.evaluate(() => {
      const send = Worker.prototype.postMessage;
      const released = new Promise((release) => (window.release = release));
      Worker.prototype.postMessage = function (...message) {
        void released.then(() => send.apply(this, message));
      };
    });
    const leaps = page.locator(".order li button");
    await leaps.first().press("ArrowRight");
    await expect(page.locator("#busy")).toBeVisible();
    await page.evaluate(() => window.release());
    await app.settled();
    await expect(leaps.nth(1)).toBeFocused();
  });
}

test("a table that is pasted anywhere opens the lab", async ({ app, page }) => {
  await app.open();
  await app.paste("xMove = [2, 1, -1, -2, -2, -1, 1, 2]\nyMove = [1, 2, 2, 1, -1, -2, -2, -1]");
  await expect(lane(page, "fixed")).toContainText("8,250,733 placements");
  await expect(app.alert).toContainText("Read as (row, column): (2, 1), (1, 2)");
});

test("a leap is dragged or keyed into its place, and Copy takes the whole solution in that order", async ({
  app,
  page,
}) => {
  await app.open(LAB.replace("cost", "fixed"));
  await page.getByText("Use your own order").click();
  const leaps = page.locator(".order li button");
  await leaps.nth(3).dragTo(leaps.first());
  await expect.poll(app.link).toContain("moves=2,1;-2,1;-1,2;1,2;2,-1");
  await leaps.first().press("ArrowRight");
  await expect.poll(app.link).toContain("moves=-2,1;2,1;-1,2");
  await app.settled();
  await expect(leaps.nth(1)).toBeFocused();
  await page.getByLabel("Programming language").selectOption("Java");
  await app.press("Copy");
  await expect.poll(app.clipboard).toMatch(/^import java.*\{-2, 1\}, \{2, 1\}, \{-1, 2\}.*tourOfKnight[^@]*\}\n$/s);
});

test("the map fills in, and a start that is picked by keyboard races from there", async ({ app, page }) => {
  await app.open(`${LAB}&${PUBLISHED}`);
  const map = page.getByRole("group", { name: "Every start: Plain backtracking" });
  await expect(map.getByRole("button", { name: /placements/ })).toHaveCount(64);
  await expect(lane(page, "warnsdorff").locator(".map .second").first()).toBeVisible();
  await map.getByRole("button", { name: "(0, 0): 8,250,733 placements" }).press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(lane(page, "fixed")).toContainText("about 5 years at 100 million a second");
  expect(app.link()).toContain("start=0,1");
});

test("a whole program that is pasted in Explain gives its order of moves, and the start stays", async ({
  app,
  page,
}) => {
  await app.open("#tour?size=8x8&start=0,1&mode=explain");
  const tables = "int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};";
  await app.paste(`#include <stdio.h>\n${tables}\nint main() {\n  printf("%d", dx[0] + dy[0]);\n  return 0;\n}\n`);
  await expect(lane(page, "fixed")).toContainText("about 5 years");
});

test("a search that fails is not said to need no step back", async ({ app, page }) => {
  await app.open("#tour?size=5x5&start=0,1&mode=explain&view=cost&step=99999");
  await expect(page.locator(".doom")).toHaveText(
    "The search has tried every walk from this start, and none is a tour.",
  );
});

test("the plot of the rules fills in, opens a point's map, and saves as SVG and CSV", async ({ app, page }) => {
  await app.open("#tour?mode=explain&view=rules");
  async function saved(button) {
    await expect(app.button(button)).toBeVisible();
    const download = page.waitForEvent("download");
    await app.press(button);
    return readFileSync(await (await download).path(), "utf8");
  }
  expect((await saved("Save CSV")).trim().split("\n")).toHaveLength(1 + 46 * 7);
  expect(await saved("Save SVG")).toMatch(/^<svg .*stroke-dasharray.*>Roth</s);
  const plot = page.locator(".plot");
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.2 * width, y: 0.8 * height } });
  await expect.poll(app.link).toMatch(/rule=(fixed|random|static)&side=1\d/);
  await app.click([3, 3]);
  await expect(page.locator(".map-note")).toContainText(/starts on \(3,\s3\) and gets stuck/);
  await app.press("Share");
  await app.press("Slide");
  const download = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "Save SVG" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/Which rule is best\?.*stroke-dasharray/s);
});

test("the fatal move and its stranded square stay marked, until a button skips to when it is taken back", async ({
  app,
  page,
}) => {
  await app.open(`${LAB}&${PUBLISHED}&step=9000`);
  await expect(page.locator(".doom")).toContainText("Step 34, to (1, 5), was fatal: it stranded (0, 7).");
  const isRed = async () => (([red, green]) => red > green + 15)(await app.colour([0.25, 7.25]));
  expect(await isRed()).toBe(true);
  await app.press("Skip to when it is taken back");
  await expect(page.locator("#announcer")).toContainText(
    /after 4,3\d\d,\d{3} placements in all, every move from \(1,\s5\) has failed/,
  );
  await app.press("Take it back");
  await expect(page.locator(".doom")).toContainText("will be fatal");
  expect(await isRed()).toBe(false);
  await app.press("Skip to that move");
  await expect(page.locator(".doom")).toContainText("was fatal");
});

test("an embed and a slide carry the lab", async ({ app, page }) => {
  await app.open(`${LAB}&${PUBLISHED}&step=9000`);
  await app.press("Share");
  await app.press("Slide");
  const saved = page.waitForEvent("download");
  await app.press("Save SVG");
  const svg = readFileSync(await (await saved).path(), "utf8");
  for (const part of ["8,250,733 placements", "was fatal", "Why is mine so slow?", 'transform="matrix'])
    expect(svg).toContain(part);
  await page.setViewportSize({ width: 640, height: 640 });
  await app.open(`${LAB}&${PUBLISHED}&step=9000&embed=1`);
  for (const part of [lane(page, "fixed").locator(".total"), app.button("Skip to when it is taken back")])
    await expect(part).toBeInViewport({ ratio: 1 });
});
