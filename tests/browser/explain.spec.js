import { expect, manyPawns, test } from "./driver.js";

const CAPTURE = "#capture?knight=0,0&pawns=6,9;2,8;0,10&mode=explain";
const LESSONS = [
  [CAPTURE, "Distances", "begins on A", "goes into the matrix"],
  [
    CAPTURE,
    "Memoised recursion",
    "Alice has 3 pawns to try",
    "the largest, 12. Best play from here takes that many moves.",
  ],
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
  ["#tour?size=12x12&mode=explain&view=joining", "Joining loops", "separate pieces", "That is the tour."],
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
    await page.keyboard.press("End");
    await expect(sentence).toContainText(last);
    await page.reload();
    await expect(sentence).toContainText(last);
  });
}

test("the corner oddity is a click away, and pointing at an entry draws its route", async ({ app, page }) => {
  await app.open(CAPTURE);
  await app.press("Show the corner oddity");
  await expect(app.status).toContainText("4 moves");
  await expect(page.locator(".sentence")).toContainText("Without the board’s edge, the start would be at 2.");
  const plain = await app.picture();
  await page.getByRole("cell", { name: "4" }).hover();
  expect(await app.picture()).not.toBe(plain);
  await page.getByRole("cell", { name: "4" }).focus();
  await page.keyboard.press("End");
  await expect(page.getByRole("cell", { name: "4" })).toBeFocused();
});

test("a long game is explained by its last turns, in a table that stays small", async ({ app, page }) => {
  await app.open(`${manyPawns(15)}&mode=explain&view=table`);
  await page.getByLabel("Turns").selectOption("6");
  await page.keyboard.press("End");
  const [, rest] = /the last 6 turns take (\d+)/.exec(await app.status.textContent());
  await expect(page.locator(".sentence")).toContainText(`that is ${rest} moves`);
  expect(await page.locator(".values tr").count()).toBeLessThan(18);
  await app.click([20, 20]);
  await expect(app.alert).toContainText("Edit the pawns under Watch");
});

test("a clicker steps through the recursion, whose hit points at its entry in the memo", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain&view=recursion&step=29");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".sentence")).toContainText("memo[D, 1011] is 2");
  await expect(page.locator(".memo .hit")).toHaveText("D 1011 2");
  await expect(page.locator(".operation tr").last()).toHaveText("mask | 1 << 31011");
  await page.keyboard.press("PageUp");
  await expect(app.slider).toHaveValue("29");
  await page.keyboard.press("End");
  await expect(page.locator(".nodes p")).toHaveCount(53);
  await expect(page.locator(".saving")).toContainText("53 calls instead of 65. With 15 pawns, 1,720,336");
  await expect(page.locator(".saving")).toBeInViewport({ ratio: 1 });
});

test("the opening game's whole tree can be read: no call is hidden, tiny or over another", async ({ app, page }) => {
  await app.open();
  await app.press("Explain");
  await app.press("Memoised recursion");
  await expect(page.locator(".tree")).toBeVisible();
  await page.keyboard.press("End");
  await expect(page.locator(".nodes p")).toHaveCount(53);
  const faults = await page.locator(".nodes p").evaluateAll((nodes) =>
    nodes
      .filter((node) => {
        const isTiny = parseFloat(getComputedStyle(node).fontSize) < 11;
        return isTiny || node.offsetWidth > node.parentElement.offsetWidth + 1;
      })
      .map((node) => node.textContent),
  );
  expect(faults).toEqual([]);
  for (const part of [page.locator(".nodes p").last(), page.locator(".saving")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("the engine's own lesson waits in the fold", async ({ app, page }) => {
  await app.open("#tour?size=12x12&mode=explain");
  await expect(app.button("Joining loops")).toHaveCount(0);
  await page.getByText("Options").click();
  await app.press("How Knightwork finds a tour");
  await expect(page.locator(".sentence")).toContainText("A matching gives");
});

test("backtracking runs on 50 × 50", async ({ app, page }) => {
  await app.open("#tour?mode=explain&view=fixed");
  await page.keyboard.press("End");
  await expect(page.locator(".sentence")).toContainText("Cut short");
});
