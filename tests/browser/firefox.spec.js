// Playwright drives only its own build of Firefox, so the stock one is driven by Puppeteer.
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { NO_FIREFOX, findFirefox } from "../../tools/browsers.js";
import { lookAt } from "./spy.js";

const executablePath = findFirefox();
test.skip(!executablePath && !process.env.CI, NO_FIREFOX);

let browser;
test.beforeAll(async () => {
  browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 720 } });
});
test.afterAll(() => browser?.close());

test("in Firefox, Python runs in its sandbox", async ({ baseURL }) => {
  const page = await browser.newPage();
  await page.goto(`${baseURL}#capture?lang=en`);
  await page.evaluate(() => localStorage.setItem("knightwork.code", "import js\ndef f(a, b, c): return js.origin"));
  await page.locator("::-p-text(Test my code)").click();
  await page.locator("dialog .primary").click();
  const verdict = () => page.$eval(".verdict", (it) => it.textContent);
  await expect.poll(verdict).toContain("returned 'null'");
  await page.close();
});

for (const [name, address] of [
  ["the served page", "./"],
  ["the single file", pathToFileURL("dist/knightwork.html").href],
]) {
  test(`in Firefox, ${name} solves and draws both puzzles`, async ({ baseURL }) => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const status = expect.poll(() => page.$eval("body", (body) => body.querySelector("#status")?.textContent ?? ""));
    const brightness = (square) => expect.poll(async () => (await page.evaluate(lookAt, square)).brightness);
    const click = async (square) => page.mouse.click(...(await page.evaluate(lookAt, square)).point);

    await page.goto(new URL(`${address}#capture?size=8x8&knight=0,0&pawns=1,2`, baseURL).href);
    await status.toContain("1 move");
    await brightness([6, 6]).toBeGreaterThan(130);
    await click([2, 4]);
    await status.toContain("3 moves");

    await page.evaluate(() => (location.hash = "#tour?size=6x6&start=0,0&blocked=2,2;2,3"));
    await status.toContain("34 squares");
    await click([5, 5]);
    await status.toContain("from (5, 5)");
    await page.keyboard.press("Home");
    await brightness([2, 2]).toBeLessThan(130);

    expect(errors).toEqual([]);
    await page.close();
  });
}
