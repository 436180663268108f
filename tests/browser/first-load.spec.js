import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./driver.js";

const BUDGETS = { "": 380, "#tour?start=0,0&lang=zh": 380, "#tour?size=6x6&mode=explain&lang=zh": 430 };

for (const [link, kilobytes] of Object.entries(BUDGETS)) {
  test(`the first load of "${link}" is at most ${kilobytes} kB gzipped`, async ({ app, page, baseURL }) => {
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    await app.open(link);
    const files = addresses.filter((url) => url.startsWith("http")).map((url) => url.replace(baseURL, ""));
    expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file || "index.html"}`)).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1000 * kilobytes);
  });
}

test("the frame shows before the module arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Knightwork" })).toBeVisible();
  await expect(page.getByRole("status")).toContainText("Loading");
});

test("the first screen has few controls, besides a row and a turn for each pawn", async ({ app, page }) => {
  await app.open();
  const controls = page.locator(":is(button, input, select, summary, a):not(li *):visible");
  expect(await controls.count()).toBeLessThanOrEqual(22);
});
