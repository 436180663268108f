// The page inside other pages, and under other browsers' limits.
import { readFileSync } from "node:fs";
import { expect, test } from "./driver.js";

const LINK = "#capture?knight=1,1&pawns=0,0&size=8x8";

async function framed(page, properties) {
  await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body: "<body></body>" }));
  await page.goto("host");
  await page.evaluate((given) => {
    document.body.append(Object.assign(document.createElement("iframe"), { width: 1100, height: 650 }, given));
  }, properties);
  return page.frameLocator("iframe");
}

test("a sandboxed frame solves", async ({ app: _failsOnErrors, page }) => {
  const frame = await framed(page, { sandbox: "allow-scripts", src: `./${LINK}&embed=1` });
  await expect(frame.getByRole("status")).toContainText("4 moves");
});

test("a page written into its frame solves, and copies its position", async ({ app, page }) => {
  const frame = await framed(page, { srcdoc: readFileSync("dist/knightwork.html", "utf8") });
  await expect(frame.getByRole("status")).toContainText("105 moves");
  await frame.getByRole("button", { name: "Share" }).click();
  await frame.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(app.clipboard).toMatch(/^#capture\?knight=26,22/);
});

test("a long scrub stays within Safari's 100 writes of the address in 30 s, and ends in it", async ({ app, page }) => {
  test.slow();
  await page.clock.install();
  await app.open("#tour?size=3x60&step=0");
  await page.evaluate(() => {
    const { replaceState } = history;
    globalThis.writes = [];
    history.replaceState = (...values) => (globalThis.writes.push(Date.now()), replaceState.apply(history, values));
  });
  for (let step = 1; step <= 150; step++) {
    await page.keyboard.press("ArrowRight");
    await page.clock.fastForward(200);
  }
  await expect.poll(app.address).toContain("step=150");
  const writes = await page.evaluate(() => globalThis.writes);
  expect(
    Math.max(...writes.map((from) => writes.filter((at) => at >= from && at < from + 30_000).length)),
  ).toBeLessThan(100);
});
