import { copyFileSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./driver.js";

test("knightwork.html solves both puzzles in a worker, alone in a folder and offline", async ({ app, page }, info) => {
  const copy = info.outputPath("mailed page.html");
  copyFileSync("dist/knightwork.html", copy);
  const address = pathToFileURL(copy).href;
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.context().setOffline(true);

  await page.goto(`${address}#capture?size=8x8&knight=0,2&pawns=1,1;2,2;3,3`);
  await expect(app.status).toContainText("8 moves");
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator("main")).toHaveCSS("display", "grid");

  // A link gives away no path on the disk.
  await app.press("Share");
  await expect(page.getByRole("dialog")).toContainText("Paste opens it");
  await expect(app.button("Embed")).toHaveCount(0);
  await app.press("Copy link");
  await expect.poll(app.clipboard).toMatch(/^#capture\?knight=0,2/);

  // The served page loads these parts on demand.
  const saved = page.waitForEvent("download");
  await app.press("Share");
  await app.press("Video");
  await page.getByLabel("Format").selectOption("gif");
  await app.press("Save GIF");
  expect(readFileSync(await (await saved).path(), "latin1").slice(0, 6)).toBe("GIF89a");

  await app.press("Explain");
  await expect(page.locator(".sentence")).toContainText("1.3 trillion orders");
  await app.press("Knight’s tour");
  await app.setSide("Rows", "5");
  await app.setSide("Columns", "6");
  await app.click([2, 2]);
  await expect(app.status).toContainText("30 squares");
  await page.reload();
  await expect(app.status).toContainText("30 squares");

  await app.press("Help");
  await page.getByLabel("Language").selectOption("zh");
  await expect(page.locator("#status")).toContainText("30 格");

  expect(new Set(requests.filter((url) => !/^(blob|data):/.test(url)))).toEqual(new Set([address]));
});
