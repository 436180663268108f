import { OPENING, PHONE, expect, manyPawns, test } from "./driver.js";

const CAPTURE = "#capture?knight=0,0&pawns=6,9;2,8;0,10&mode=explain&code=py";
const LESSONS = [
  [CAPTURE, "Distances", "begins on A", "goes into the matrix"],
  [CAPTURE, "Recursion", "Alice has 3 pawns to try", "with 12. C is just as good. That is the answer."],
  [CAPTURE, "Table", "At 111 all are taken", "In all, that is 12 moves."],
  ["#tour?size=5x5&start=0,0&mode=explain", "Search", "From (0, 0)", "a tour, after 25 placements"],
  ["#tour?size=8x8&start=0,0&mode=explain&view=fixed", "Search", "the first in the order", "a tour, after"],
  ["#tour?size=7x7&start=0,1&mode=explain&view=pohl", "Search", "From (0, 1)", "There is no such tour"],
];

for (const [link, name, first, last] of LESSONS) {
  test(`${name} on ${link} steps forward, back and to its end`, async ({ app, page }) => {
    const sentence = page.locator(".sentence");
    await app.open(link);
    await app.press(name);
    await app.settled();
    await expect(sentence).toContainText(first);
    const words = await sentence.textContent();
    const picture = await app.picture();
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

test("the corner oddity is told, and pointing at an entry draws its route", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=0,0&size=8x8&mode=explain&step=4");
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
  await page.getByLabel("The turn to explain").selectOption("Turn 10");
  await expect(app.status).toContainText("from turn 10 on");
  await page.keyboard.press("End");
  const rest = parseInt(await app.status.textContent());
  await expect(page.locator(".sentence")).toContainText(`that is ${rest} moves`);
  expect(await page.locator(".values tr").count()).toBeLessThan(18);
  await app.click([20, 20]);
  await expect(app.alert).toContainText("Edit the pawns under Watch");
});

const FOUR = "#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain";

test("a clicker steps through the recursion and its code, whichever list has the focus", async ({ app, page }) => {
  await app.open(`${FOUR}&view=recursion&step=29`);
  await app.press("Show the code");
  await page.getByLabel("Programming language").selectOption("C++");
  await expect(page.locator("code .tok-keyword").first()).toBeAttached();
  await expect.poll(app.link).toContain("code=cpp");
  await page.getByLabel("Programming language").press("PageDown");
  await expect(page.locator(".sentence")).toContainText("memo[D][1011] is 2");
  await expect(page.locator("code [aria-current]")).toHaveText("return memo[at][mask];");
  await expect(page.locator(".differs")).toHaveText("The code is for LeetCode’s board of 50 × 50.");
  await expect(page.locator(".machine")).toContainText(
    /mask\s=\s1011 \(A, B, D taken\).*best\(D, 1011\) ←\sbest\(A,\s0011\)/,
  );
  await page.keyboard.press("PageUp");
  await expect(app.slider).toHaveValue("29");
  await app.slider.press("End");
  await expect(page.locator(".nodes p")).toHaveCount(53);
  await expect(page.locator(".sentence")).toContainText("A for 4 + 9, B for 2 + 11");
  await expect(page.locator(".sentence")).toContainText(
    "With 15 pawns, the memo cuts 3,554,627,472,076 calls to 1,720,336",
  );
});

const WINDOWS = {
  "a phone": [PHONE, ""],
  "a low laptop": [{ viewport: { width: 1366, height: 640 } }, ""],
  "a frame": [{ viewport: { width: 640, height: 640 } }, "&embed=1"],
};
for (const [name, [options, embed]] of Object.entries(WINDOWS)) {
  test.describe(name, () => {
    test.use(options);
    test("keeps the step's sentence and its subject in view", async ({ app, page }) => {
      for (const step of [
        "view=recursion&step=75",
        "view=recursion&step=4",
        "view=table&step=29",
        "view=table&step=1",
      ]) {
        await app.open(`${FOUR}&${step}${embed}`);
        for (const part of [".sentence", ".figure .current"])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.95 });
      }
    });
  });
}

test("the opening game's whole tree can be read: no call is hidden, tiny or over another", async ({ app, page }) => {
  await app.open(`${OPENING}&step=0`);
  await app.press("Explain");
  await app.press("Recursion");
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
  for (const part of [page.locator(".nodes p").last(), page.locator(".key")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("the mask's bits flip at a tap, on the board or in the card", async ({ app, page }) => {
  await app.open(`${FOUR}&view=mask&step=1`);
  await app.click([2, 2]);
  await expect(page.locator(".bits")).toHaveText(/D 0C 0B 1A 0/);
  await page.getByRole("button", { name: "D 0" }).click();
  await expect(page.locator(".sentence")).toContainText("1010 says that B and D are taken");
});

test("a click on an embedded lesson's board changes nothing", async ({ app, page }) => {
  await app.open(`${FOUR}&view=recursion&step=29&embed=1`);
  const link = app.link();
  await app.click([5, 1]);
  await expect(app.slider).toHaveValue("29");
  expect(app.link()).toBe(link);
  await expect(page.locator(".sentence")).toContainText("memo[C][0111]");
});

test("the engine's own lesson has a tab", async ({ app, page }) => {
  await app.open("#tour?size=12x12&mode=explain");
  await app.press("Our method");
  await expect(page.locator(".sentence")).toContainText("a way in and a way out");
  await page.keyboard.press("End");
  await expect(page.locator(".sentence")).toContainText("That is the tour.");
  await app.press("Why so slow?");
  await expect(page.locator(".race")).toBeVisible();
});

test("backtracking runs on 50 × 50", async ({ app, page }) => {
  await app.open("#tour?mode=explain&view=fixed");
  await page.keyboard.press("End");
  await expect(page.locator(".sentence")).toContainText("Cut short");
});
