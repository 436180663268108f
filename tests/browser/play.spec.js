import { init, maxMoves, solveCapture } from "knightwork";
import { expect, manyPawns, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

test.beforeAll(init);
test.use({ reducedMotion: "reduce" });

const POSITION = {
  knight: [0, 0],
  pawns: [
    [6, 9],
    [2, 8],
    [0, 10],
  ],
};
const GAME = "#capture?knight=0,0&pawns=6,9;2,8;0,10&mode=play";
const take = ([row, col]) => `Take (${row}, ${col})`;

test("the capture game, played well with a hint", async ({ app, page }) => {
  const [first, , last] = solveCapture(POSITION).turns.map(({ pawn }) => POSITION.pawns[pawn]);
  await app.open(GAME);
  await app.press("Hint");
  await expect(page.locator(".hinted button")).toHaveAccessibleName(take(first));
  await app.click(first);
  await expect(app.status).toContainText("was a best choice");
  await page.reload();
  await app.press(take(last));
  await expect(app.status).toHaveText("Final total 12 That is the same as the 12 of best play, with no mistakes.");
});

test("the capture game, played badly and then again from the first turn", async ({ app, page }) => {
  const { totalIfTaken } = solveCapture(POSITION);
  const worst = Math.min(...totalIfTaken);
  await app.open(GAME);
  await app.press(take(POSITION.pawns[totalIfTaken.indexOf(worst)]));
  await expect(app.status).toContainText(`cost Alice ${12 - worst} move`);
  await page.getByRole("button", { name: /^Take \(/ }).click();
  await expect(app.status).toContainText(`Final total ${worst} That is ${12 - worst} fewer than the 12`);
  await page.getByRole("button", { name: `lost ${12 - worst}` }).click();
  await app.press(take(POSITION.pawns[totalIfTaken.indexOf(12)]));
  await expect(app.status).toContainText("was a best choice");
  await app.press("Take back");
  await expect(page.getByRole("button", { name: /^Take \(/ })).toHaveCount(3);
});

test("either side can be a person or the computer", async ({ app, page }) => {
  await app.open(`${GAME}&computer=alice`);
  await expect(app.status).toContainText("Bob to choose");
  await page.getByText("Board and options").click();
  await page.getByLabel("The computer plays").selectOption("none");
  await page
    .getByRole("button", { name: /^Take \(/ })
    .first()
    .click();
  await expect(app.status).toContainText("Alice to choose");
});

test("the overlays show what the solver says, and follow a dragged piece", async ({ app, page }) => {
  await page.addInitScript(spyOnCanvas);
  const written = async () => (await painted(app, page)).texts.map(({ text }) => text);
  await app.open("#capture?knight=0,0&pawns=6,9;2,8;0,10&values=1&heat=1");
  expect(await written()).toEqual(
    expect.arrayContaining([expect.stringMatching(/^[ABC] 12$/), expect.stringContaining("Total from there")]),
  );
  const plain = await app.picture();
  await page.mouse.move(...(await app.point([2, 8])));
  expect(await app.picture()).not.toBe(plain);
  await app.drag([0, 0], [8, 3], () =>
    expect.poll(written).toContainEqual(expect.stringMatching(`^[ABC] ${maxMoves(8, 3, POSITION.pawns)}$`)),
  );
});

test("a long solve shows progress, can be cancelled, and gives its memory back", async ({ app, page }) => {
  await app.open();
  // Holds back the result, so that the test does not race the solver.
  await page.evaluate(() => {
    globalThis.holding = true;
    const { addEventListener } = Worker.prototype;
    Worker.prototype.addEventListener = function (type, listener, options) {
      const isHeld = ({ data }) => globalThis.holding && data?.result?.turns;
      addEventListener.call(this, type, (event) => isHeld(event) || listener(event), options);
    };
  });
  await page.evaluate((link) => (location.hash = link), manyPawns(24));
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d+/);
  await app.press("Cancel");
  await expect(app.status).toContainText("cancelled");
  await page.evaluate(() => (globalThis.holding = false));
  await app.press("Solve again");
  await expect(app.status).toContainText(/\d+ moves/);
  await expect.poll(() => page.workers().length).toBe(0);
  await app.press("Clear");
  await expect(app.status).toContainText("The board is empty");
});

test("a tour, played well by following hints", async ({ app, page }) => {
  await app.open("#tour?size=3x4&end=0,0&mode=play");
  await app.click([1, 0]);
  for (let count = 1; count < 12; count++) {
    await expect(app.status).toHaveText(`${count} of 12 This tour can still be finished.`);
    await app.press("Hint");
    await app.click((await page.locator("#prompt").textContent()).match(/\d+/g).map(Number));
  }
  await expect(app.status).toContainText("Tour complete");
  expect(app.link()).toContain(";0,0&mode=play");
});

test("a tour, played badly, mended and finished by the engine", async ({ app, page }) => {
  await app.open("#tour?size=8x8&start=0,4&closed=1&mode=play");
  await app.click([1, 2]);
  await app.click([7, 7]);
  await expect(app.alert).toContainText("not a knight move");
  for (const square of [
    [3, 3],
    [2, 1],
    [0, 0],
  ])
    await app.click(square);
  await page.reload();
  await expect(app.status).toContainText("Cannot be finished");
  await app.press("Go back to step 2, the last that can be finished");
  await app.press("Finish for me");
  await expect(app.status).toContainText("Your first 2 squares, completed by Knightwork’s other 62");
  await expect(app.slider).toHaveValue("63");
});
