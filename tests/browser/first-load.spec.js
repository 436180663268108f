import { expect, test } from "./driver.js";

test("the first screen and a lesson need only the page's own module", async ({ app, page }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  for (const link of ["", "#tour?start=0,0", "#tour?size=6x6&mode=explain"]) await app.open(link);
  expect(modules).toEqual([expect.stringContaining("page_bg")]);
});

test("the frame shows before the module arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Knightwork" })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Loading");
});

test("the first screen has few controls, besides a row and a turn for each pawn", async ({ app, page }) => {
  await app.open();
  const controls = page.locator(":is(button, input, select, summary, a):not(li *):visible");
  expect(await controls.count()).toBeLessThanOrEqual(21);
  await expect(page.locator(".ranking button:visible"), "one for each pawn").toHaveCount(8);
});
