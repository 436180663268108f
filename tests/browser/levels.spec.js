import { init, solveCapture } from "knightwork";
import { problemIn } from "./answers.js";
import { PHONE, expect, test } from "./driver.js";

test.beforeAll(init);
test.use({ ...PHONE, reducedMotion: "reduce" });

const tap = async (app, page, square) => page.touchscreen.tap(...(await app.point(square)));

test("a first visit plays level 1, goes on to level 2, and finds it again after a reload", async ({ app, page }) => {
  await app.open();
  await app.press("Play");
  await expect(app.status).toContainText("Level 1");
  await expect.poll(app.link).toContain("level=1");
  const { capture } = problemIn(app.link());
  await tap(app, page, capture.pawns[solveCapture(capture).turns[0].pawn]);
  await expect(page.locator(".ending")).toContainText("with no hints and no take-backs");
  await app.press("Copy result");
  await expect.poll(app.clipboard).toMatch(/Level 1: solved with no hints.*\n.*level=1/);
  expect(await app.clipboard()).not.toContain("taken");
  await app.press("Next level");
  await expect(app.status).toContainText("Level 2");

  await page.goto("about:blank");
  await app.open();
  await app.press("Play");
  await expect(app.status).toContainText("Level 2");
  await app.press("Levels");
  await expect(app.button("Level 1, solved with no help")).toBeVisible();
});

test("a loss names the turn that cost it, and leads to that turn in Watch, and back", async ({ app, page }) => {
  await app.open("#capture?level=1");
  await expect.poll(app.link).toContain("pawns");
  const { capture } = problemIn(app.link());
  await tap(app, page, capture.pawns[1 - solveCapture(capture).turns[0].pawn]);
  await expect(page.locator(".ending")).toContainText("at turn 1 cost you 1 move");
  await app.press("See why");
  await expect(page.locator("#sentence")).toContainText(/You took [AB]: \d moves? now/);
  await expect(app.button("Back to the level")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator("#tools")).toBeHidden();
  await app.press("Back to the level");
  await expect(app.button("Try again")).toBeVisible();
});

test("a lost tour level leads to the fatal move in Watch, and back", async ({ app, page }) => {
  await app.open("#tour?level=10");
  for (const square of ["2,3", "1,1", "0,3", "2,4", "1,2", "3,3", "1,4", "0,2", "1,0"]) {
    await tap(app, page, square.split(",").map(Number));
    await expect.poll(app.link).toMatch(new RegExp(`path=[^&]*${square}&`));
  }
  await expect(page.locator(".ending")).toContainText("After your move to step 7, no tour was possible.");
  await app.press("See why");
  await expect(page.locator("#sentence")).toContainText("At step 7 you went to (3, 3)");
  await expect(page.locator("#sentence")).toContainText("This one goes to (2, 0)");
  await app.press("Back to the level");
  await app.press("Go back to step 6");
  await expect(app.status).toContainText("6 of 14 squares");
});

test("the other puzzle opens after a win", async ({ app }) => {
  await app.open("#capture?level=1&taken=0");
  await expect(app.button("Next level")).toBeVisible();
  await app.press("Knight’s tour");
  await expect(app.status).toContainText("2,500 squares");
});

test("a tour level is won by following hints, and says how many it took", async ({ app, page }) => {
  await app.open("#tour?level=1");
  await app.press("Hint");
  await tap(app, page, [1, 2]);
  await expect(page.locator(".ending")).toContainText("with 1 hint");
});

for (const puzzle of ["capture", "tour"]) {
  test(`today's ${puzzle} challenge comes from the date, and its link holds the position`, async ({ app, page }) => {
    async function challengeOn(day) {
      await page.clock.setFixedTime(`${day}T12:00:00`);
      await page.goto("about:blank");
      await app.open(`#${puzzle}?level=1`);
      await app.press("Levels");
      await app.press("Today’s challenge");
      await expect.poll(app.link).toContain(`day=${day}`);
      return app.link().replace(day, "");
    }
    const link = await challengeOn("2027-03-01");
    expect(link).toMatch(/pawns=|clues=/);
    expect(await challengeOn("2027-03-02")).not.toBe(link);
    expect(await challengeOn("2027-03-01")).toBe(link);
  });

  test(`a ${puzzle} level shows its board, its goal and at most four controls on a phone`, async ({ app, page }) => {
    for (const language of ["en", "zh"]) {
      await app.open(`#${puzzle}?level=30&lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(language));
      for (const part of ["#board", "#sentence", ".actions"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      expect(await page.locator("main button:visible:not(#modes *)").count()).toBeLessThanOrEqual(4);
    }
  });
}
