import { expect, manyPawns, test } from "./driver.js";

const CAPTURE = "#capture?knight=0,0&pawns=6,9;2,8;0,10&mode=explain";
const LESSONS = [
  [CAPTURE, "Distances", "begins on P0", "goes into the matrix"],
  [CAPTURE, "Memoised recursion", "Alice has 3 pawns to try", "the largest, 12. That is the answer."],
  [CAPTURE, "Bottom-up table", "At 111 all are taken", "In all, that is 12 moves."],
  [
    "#tour?size=5x5&start=0,0&mode=explain",
    "Warnsdorff’s rule",
    "From (0, 0)",
    "a tour, after 24 moves and 0 retreats",
  ],
  ["#tour?size=8x8&start=0,0&mode=explain", "Fixed order", "first clockwise", "the engine has found one"],
  [
    "#tour?size=7x7&start=0,1&mode=explain",
    "Warnsdorff’s rule",
    "From (0, 1)",
    "proved that there is no tour from this start",
  ],
  ["#tour?size=12x12&mode=explain", "Joining loops", "separate pieces", "That is the tour."],
];

for (const [link, name, first, last] of LESSONS) {
  test(`${name} on ${link} steps forward, back and to its end`, async ({ app, page }) => {
    const sentence = page.locator(".sentence");
    await app.open(link);
    await app.press(name);
    await expect(sentence).toContainText(first);
    const [words, picture] = [await sentence.textContent(), await app.picture()];
    await app.press("Step forward");
    await expect(sentence).not.toHaveText(words);
    expect(await app.picture()).not.toBe(picture);
    await expect(page.locator("code [aria-current]")).toHaveCount(1);
    await app.press("Step back");
    await expect(sentence).toHaveText(words);
    await app.press("Last step");
    await expect(sentence).toContainText(last);
    await page.reload();
    await expect(sentence).toContainText(last);
  });
}

test("the corner oddity is a click away, and pointing at an entry draws its route", async ({ app, page }) => {
  await app.open(CAPTURE);
  await app.press("Show the corner oddity");
  await expect(app.status).toContainText("4 moves");
  await app.press("Last step");
  await expect(page.locator(".sentence")).toContainText("Without the board’s edge it would be 2.");
  const plain = await app.picture();
  await page.getByRole("cell", { name: "4" }).hover();
  expect(await app.picture()).not.toBe(plain);
  await page.getByRole("cell", { name: "4" }).focus();
  await page.keyboard.press("End");
  await expect(page.getByRole("cell", { name: "4" })).toBeFocused();
});

test("a long game is explained by its last turns, in a table that stays small", async ({ app, page }) => {
  await app.open(`${manyPawns(15)}&mode=explain&view=table`);
  await app.press("6");
  await app.press("Last step");
  const [, rest] = /the last 6 turns take (\d+)/.exec(await app.status.textContent());
  await expect(page.locator(".sentence")).toContainText(`that is ${rest} moves`);
  expect(await page.locator(".lesson tr").count()).toBeLessThan(18);
});

test("backtracking runs on 50 × 50", async ({ app, page }) => {
  await app.open("#tour?mode=explain&view=fixed");
  await app.press("Last step");
  await expect(page.locator(".sentence")).toContainText("Cut short");
});
