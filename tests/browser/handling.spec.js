// Pieces and the view, under a real pointer.
import { expect, test } from "./driver.js";

const DIAGONAL = "#capture?knight=0,2&pawns=1,1;2,2;3,3";
const SPREAD = "#capture?knight=26,22&pawns=6,9;5,31;13,44;43,14";
const cursor = (page) => page.locator("#board").evaluate((canvas) => getComputedStyle(canvas).cursor);

test("a pawn is dragged by its head, which lies on another square", async ({ app, page }) => {
  await app.open(`${SPREAD}&step=0`);
  await page.mouse.move(...(await app.point([20, 30])));
  await expect.poll(() => cursor(page)).toBe("pointer");
  await page.mouse.move(...(await app.point([13, 44])));
  await expect.poll(() => cursor(page)).toBe("grab");
  await app.drag([12.3, 44], [20, 30]);
  expect(app.link()).toBe("#capture?knight=26,22&pawns=6,9;5,31;20,30;43,14");
});

test("on a pawn that it has taken, the knight is dragged and not the pawn", async ({ app }) => {
  await app.open(`${DIAGONAL}&step=2`);
  await app.drag([2, 2], [5, 5]);
  expect(app.link()).toBe("#capture?knight=5,5&pawns=1,1;2,2;3,3");
});

test("Esc, or letting go over the panel, puts a piece back", async ({ app, page }) => {
  await app.open(`${DIAGONAL}&step=0`);
  await app.drag([1, 1], [5, 5], () => page.keyboard.press("Escape"));
  await app.drag([1, 1], [5, 5], () => page.mouse.move(1100, 400));
  await app.drag([2, 2], [2.3, 2.3], async () => page.mouse.move(...(await app.point([2, 2]))));
  await app.click([5, 5]);
  expect(app.link()).toBe(`${DIAGONAL};5,5`);
});

test("a double-click does one thing", async ({ app, page }) => {
  await app.open(`${SPREAD}&step=0`);
  await page.mouse.dblclick(...(await app.point([40, 40])), { delay: 50 });
  expect(app.link()).toBe(`${SPREAD};40,40`);
  await app.press("Play");
  await app.button("Take (6, 9)").dblclick({ delay: 150 });
  await app.settled();
  expect(app.link()).toContain("&taken=0&");
});

test("the right button does not pan", async ({ app, page }) => {
  await app.open(DIAGONAL);
  const before = await app.camera();
  await page.mouse.move(...(await app.point([5, 5])));
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...(await app.point([3, 3])), { steps: 3 });
  await page.mouse.up({ button: "right" });
  expect(await app.camera()).toEqual(before);
});

test("zoomed in, the view follows the knight until it is panned, and a button brings it back", async ({
  app,
  page,
}) => {
  await app.open("#capture?knight=0,0&pawns=48,48&step=0");
  for (let times = 0; times < 3; times++) await app.press("Zoom in");
  expect(await app.shows([0, 0])).toBe(true);
  await app.press("Play animation");
  await page.keyboard.press("End");
  expect([await app.shows([48, 48]), await app.shows([0, 0])]).toEqual([true, false]);
  await app.drag([42, 42], [44, 44]);
  await page.keyboard.press("Home");
  expect(await app.shows([0, 0])).toBe(false);
  await app.press("Follow the knight");
  expect(await app.shows([0, 0])).toBe(true);
});

test("a button fits the pieces, and a link keeps the view", async ({ app, page }) => {
  await app.open("#capture?knight=20,20");
  await app.click([24, 24]);
  const whole = await app.camera();
  await app.press("Fit the pieces");
  const fitted = await app.camera();
  expect(fitted.k).toBeGreaterThan(3 * whole.k);
  await page.keyboard.press("End");
  await app.press("Zoom in");
  const chosen = await app.camera();
  await page.reload();
  await app.settled();
  for (const [key, value] of Object.entries(await app.camera())) expect(value / chosen[key]).toBeCloseTo(1, 2);
});

test("a hint is brought into view, and B goes to the knight", async ({ app, page }) => {
  await app.open(`${SPREAD}&mode=play&zoom=26,22,8`);
  await app.press("Hint");
  const hint = (await page.locator("#prompt").textContent()).match(/\d+/g).map(Number);
  expect(await app.shows(hint)).toBe(true);
  await app.open("#tour?size=6x6&start=0,0&mode=play&path=2,1");
  await app.press("Hint");
  await page.keyboard.press("B");
  await expect(page.locator("#announcer")).toHaveText("(2, 1), the knight");
});

test("neither a notice nor a button covers a square", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open(DIAGONAL);
  await app.setSide("Rows", "x");
  const board = await page.locator("#board").boundingBox();
  expect((await app.alert.boundingBox()).x).toBeGreaterThan(board.x + board.width);
  const tools = await page.locator("#tools").boundingBox();
  const zoom = await page.locator("#zoom").boundingBox();
  expect(Math.min(tools.y, zoom.y)).toBeGreaterThanOrEqual(board.y + board.height);
  await page.getByLabel("Rows").pressSequentially("7");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Rows")).not.toBeFocused();
  await expect(page.getByLabel("Rows")).toHaveValue("50");
});

test("a timeline with nothing to replay is not shown, and no second button is called Play", async ({ app }) => {
  await app.open("#capture?knight=1,1");
  await expect(app.slider).toHaveCount(0);
  await app.click([9, 9]);
  await expect(app.slider).toBeVisible();
  await expect(app.button("Play")).toHaveCount(1);
});
