import { readFileSync } from "node:fs";
import { expect, test } from "./driver.js";

const WAIT = { timeout: 30_000 };
const LAB = "#tour?size=8x8&start=0,0&view=fixed&mode=explain";
const PUBLISHED = "moves=2,1;1,2;-1,2;-2,1;-2,-1;-1,-2;1,-2;2,-1";

const lane = (page, rule) => page.locator(`.lane[data-rule=${rule}]`);

test("a pasted table sets the order, and a faulty one is named and kept", async ({ app, page }) => {
  await app.open(LAB);
  const field = page.getByLabel("Paste your table");
  await field.focus();
  await app.paste("int dx[8] = {2, 1, -1, -2, -2, -1, 1, 2};\nint dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};");
  await expect(lane(page, "fixed")).toContainText("8,250,733 placements", WAIT);
  await expect(lane(page, "warnsdorff")).toContainText("64 placements");
  expect(app.link()).toContain(PUBLISHED);
  await field.focus();
  await app.paste("dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, 1]");
  await expect(app.alert).toContainText("lacks the leap (2, -1)");
  await expect(field).toHaveValue(/^dx = /);
});

test("a table that is pasted anywhere opens the lab", async ({ app, page }) => {
  await app.open();
  await app.paste("xMove = [2, 1, -1, -2, -2, -1, 1, 2]\nyMove = [1, 2, 2, 1, -1, -2, -2, -1]");
  await expect(lane(page, "fixed")).toContainText("8,250,733 placements", WAIT);
  await expect(app.alert).toContainText("Read as (row, column): (2, 1), (1, 2)");
});

test("a leap is dragged or keyed into its place, and Copy takes the whole solution in that order", async ({
  app,
  page,
}) => {
  await app.open(LAB);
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

test("the map fills in, and a click on it races from there", async ({ app, page }) => {
  await app.open(`${LAB}&${PUBLISHED}`);
  const map = page.locator(".maps [data-rule=fixed] svg");
  const filled = () =>
    map.locator("path:not(.ground, .start)").evaluateAll(
      (all) =>
        all
          .map((it) => it.getAttribute("d"))
          .join("")
          .split("z").length - 1,
    );
  await expect.poll(filled, WAIT).toBe(64);
  await expect(page.locator(".maps [data-rule=warnsdorff] .second")).toHaveAttribute("d", /z/);
  const { width } = await map.boundingBox();
  await map.click({ position: { x: (1.5 * width) / 8, y: width / 16 } });
  await expect(lane(page, "fixed")).toContainText("about 5 years at 100 million a second", WAIT);
  expect(app.link()).toContain("start=0,1");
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
  await expect(page.locator(".sentence")).toContainText(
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
  for (const part of ["8,250,733 placements", "was fatal", "board[r][c] = -1", 'transform="matrix'])
    expect(svg).toContain(part);
  expect(svg, "the lines that are scrolled away").not.toContain("LEAPS = ");
  await page.setViewportSize({ width: 640, height: 640 });
  await app.open(`${LAB}&${PUBLISHED}&step=9000&embed=1`);
  for (const part of [lane(page, "fixed"), app.button("Skip to when it is taken back")])
    await expect(part).toBeInViewport({ ratio: 1 });
});
