import { readFileSync } from "node:fs";
import { expect, test } from "./driver.js";

test("a drawn shape opens solved, says how it was read, and switches both ways", async ({ app, page }) => {
  await app.open();
  await app.paste(".##..##.\n########\n########\n########\n.######.\n..####..\n...##...");
  await expect(app.status).toContainText("40 squares");
  await expect(app.alert).toContainText("taking “#” as open, and “.” as blocked");
  await app.press("Take “.” as open");
  await expect(app.status).toContainText("No tour");
  await app.press("Take “#” as open");
  await expect(app.status).toContainText("40 squares");

  await app.paste("0 3 -1 -1\n-1 -1 1 4\n2 5 -1 -1");
  await expect(app.status).toContainText("Not a tour");
  await app.press("Solve it as a puzzle");
  await expect(page.locator(".count")).toHaveText(/^[12] of 2 tours with these clues\.$/);
});

test("a count arrives after the answer, and follows each edit", async ({ app, page }) => {
  await app.open("#tour?size=5x5&start=0,0");
  await expect(page.locator(".count")).toHaveText(/^\d+ of 304 tours from here\.$/);
  const nth = parseInt(await page.locator(".count").textContent());
  await app.press("Another tour");
  await expect(page.locator(".count")).toHaveText(`${(nth % 304) + 1} of 304 tours from here.`);
  await app.click([2, 2]);
  await expect(page.locator(".count")).toHaveText(/^\d+ of 64 tours from here\.$/);
});

test("a new puzzle can be played, reloaded, finished and printed", async ({ app, page }) => {
  await app.open("#tour?size=5x5&start=0,0&mode=play");
  await app.press("Make a number puzzle");
  await expect.poll(app.link).toMatch(/clues=(\d+,\d,\d;){5}\d+,\d,\d&from=1/);
  await page.reload();
  await expect(app.status).toContainText("1 of 25");

  const numbersOn = async (sheet) => {
    const saved = page.waitForEvent("download");
    await app.press("Share");
    await app.press("Picture");
    await page.getByLabel("What it shows").selectOption(sheet);
    await app.press("Save SVG");
    const svg = readFileSync(await (await saved).path(), "utf8");
    return [...svg.matchAll(/>(\d+)<\/text>/g)].map(([, number]) => Number(number)).sort((a, b) => a - b);
  };
  expect(await numbersOn("puzzle")).toHaveLength(6);
  expect(await numbersOn("solution")).toEqual(Array.from({ length: 25 }, (_, step) => step + 1));
  await app.press("Share");
  await expect(page.getByLabel("What it shows"), "the solution is asked for each time").toHaveValue("puzzle");
  await app.press("Close");
  await app.press("Finish for me");
  await app.settled();
  await page.keyboard.press("End");
  await expect(app.status).toContainText("Tour complete");
});
