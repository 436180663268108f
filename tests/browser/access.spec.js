import axe from "axe-core";
import { expect, test } from "./driver.js";

test.use({ reducedMotion: "reduce" });

const CAPTURE = "#capture?knight=0,0&pawns=6,9;2,8;0,10;3,3";
const LINKS = [
  `${CAPTURE}&answer=19&values=1`,
  `${CAPTURE}&mode=play&taken=1`,
  `${CAPTURE}&mode=explain&step=9`,
  `${CAPTURE}&mode=explain&view=recursion&step=22`,
  `${CAPTURE}&mode=explain&view=table&step=20`,
  "#tour?size=7x7&start=0,1",
  "#tour?size=8x8&start=0,0&mode=play",
  "#tour?size=8x8&mode=explain",
  "#tour?size=5x5&start=0,0&clues=0,0,0;24,2,2&mode=play&ways=1",
  `${CAPTURE}&mode=explain&view=recursion&step=81&embed=1`,
  "#tour?size=8x8&embed=1",
  `${CAPTURE}&mode=explain&view=mask&step=4`,
  "#tour?size=8x8&start=0,0&mode=explain&view=cost",
  "#tour?mode=explain&view=rules",
  "#capture?level=22",
  "#capture?level=1&taken=1",
  "#tour?level=1&path=1,2",
];

for (const [colorScheme, language] of Object.entries({ light: "en", dark: "zh" })) {
  test(`axe finds nothing in any mode or dialog of the ${colorScheme} theme, in ${language}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.addInitScript(axe.source);
    const audit = async (where) => {
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          where,
        )
        .toEqual([]);
    };
    await app.open(`${CAPTURE}&lang=${language}`);
    for (const name of [0, 1, 2, 4, 5]) {
      await page.locator("nav button").nth(name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await audit(`dialog ${name}`);
      await page.locator("dialog footer button").last().click();
    }
    await app.paste("function maxMoves(kx, ky, positions) { return 0; } // Wrong");
    await expect(page.getByLabel(/Your code|你的代码/)).toContainText("Wrong");
    await page.locator("dialog .primary").click();
    await expect(page.locator(".verdict h3")).toBeVisible();
    await audit("a solution");
    for (const link of LINKS) {
      await page.goto("about:blank");
      await app.open(`${link}&lang=${language}`);
      if (link.includes("explain")) await expect(page.locator(".lesson")).toBeVisible();
      await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      await audit(link);
    }
  });
}

test("the keyboard alone places pieces, and squares and turns are announced", async ({ app, page }) => {
  const announcer = page.locator("#announcer");
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await app.open("#capture?knight=1,1");
  await press("B ArrowUp ArrowLeft ArrowLeft");
  await expect(announcer).toHaveText("(0, 0), empty");
  await press("Enter");
  await expect(app.status).toContainText("4 moves");
  await press("ArrowDown ArrowRight Enter Shift+ArrowRight Enter");
  await expect.poll(app.link).toBe("#capture?knight=1,6&pawns=0,0");
  await app.settled();
  await press("Escape Home ArrowRight");
  await expect(announcer).toContainText("Turn 1: Alice picks A, the only pawn left.");
  await expect(app.slider).toHaveAttribute("aria-valuetext", /^1 of 3. Turn 1: Alice takes \(0, 0\)/);
});

test("the keyboard keeps its place through a game", async ({ app, page }) => {
  await app.open(`${CAPTURE}&mode=play`);
  await app.button("Take (6, 9)").focus();
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText(/A (was|cost)/);
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText("Final total");
});
