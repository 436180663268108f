// Placing on 50 × 50, with no zoom beforehand and the replay free to run between clicks.
import { OPENING, PHONE, expect, manyPawns, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

const DIAGONAL = "#capture?knight=0,2&pawns=1,1;2,2;3,3";
const WAYS = {
  mouse: [{}, (page, point) => page.mouse.click(...point)],
  touch: [PHONE, (page, point) => page.touchscreen.tap(...point)],
};

for (const [way, [device, pressAt]] of Object.entries(WAYS)) {
  test.describe(`by ${way}`, () => {
    test.use(device);

    test("four clicks place LeetCode's second example, and the view stays", async ({ app, page }) => {
      await app.open();
      const camera = await app.camera();
      await app.press("Clear");
      for (const [placed, square] of [
        [0, 2],
        [1, 1],
        [2, 2],
        [3, 3],
      ].entries()) {
        // With a mouse the replay runs between the clicks, and with a finger it waits.
        if (placed > 1 && way === "mouse") await expect(app.slider).not.toHaveValue("0");
        await pressAt(page, await app.point(square));
        await expect.poll(app.link).toContain(String(square));
        await app.settled();
      }
      await expect(app.status).toContainText("8 moves");
      expect([app.link(), await app.camera()]).toEqual([DIAGONAL, camera]);
    });

    test("every square round a pawn takes a pawn, and a pawn's own square removes it", async ({ app, page }) => {
      await app.open("#capture?knight=0,0&pawns=49,49;10,10");
      const round = [9, 10, 11].flatMap((row) => [9, 10, 11].map((col) => [row, col]));
      for (const square of round) await pressAt(page, await app.point(square));
      await expect.poll(app.link).toBe(`#capture?knight=0,0&pawns=49,49;${round.toSpliced(4, 1).join(";")}`);
    });

    test("a tour's start, end and blocked squares go side by side", async ({ app, page }) => {
      await app.open("#tour?start=0,0");
      const camera = await app.camera();
      for (const [tool, square] of [
        ["Start", [1, 1]],
        ["End", [1, 2]],
        ["Block", [2, 1]],
        ["Block", [2, 2]],
      ]) {
        await app.press(tool);
        await pressAt(page, await app.point(square));
      }
      await expect.poll(app.link).toBe("#tour?start=1,1&end=1,2&blocked=2,1;2,2");
      await app.settled();
      expect(await app.camera()).toEqual(camera);
    });
  });
}

test("a click goes through a label, and one that slips is still a click", async ({ app, page }) => {
  await app.open(`${OPENING}&step=0`);
  await app.click([5, 34]);
  const [x, y] = await app.point([12, 44]);
  await page.mouse.move(x, y + 3);
  await page.mouse.down();
  await page.mouse.move(x + 3, y + 7);
  await page.mouse.up();
  expect(app.link()).toBe(`${OPENING};5,34;12,44`);
});

test("near the pointer a pawn shrinks into its square, and the square aimed at is named", async ({ app, page }) => {
  await page.addInitScript(spyOnCanvas);
  await app.open("#capture?knight=0,0&pawns=49,49;20,20&step=0");
  const heightOf = ({ pawns: [, { head, base }] }) => base[1] - head[1];
  const { k } = await app.camera();
  expect(heightOf(await painted(app, page))).toBeGreaterThan(k);
  await page.mouse.move(...(await app.point([19, 20])));
  const aimed = await painted(app, page);
  expect(heightOf(aimed)).toBeLessThan(0.75 * k);
  expect([aimed.pawns.length, aimed.texts.at(-1).text], "a ghost and its coordinates").toEqual([3, "(19, 20)"]);
});

test("an edit shows the whole line at once, and plays it after two quiet seconds", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#capture?knight=0,0&pawns=1,2&size=8x8&step=1");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.click([2, 4]);
  await page.clock.runFor(1500);
  await expect(app.button("Play animation")).toBeVisible();
  await expect(app.slider).toHaveValue("0");
  const hasBobsBlue = () =>
    page.locator("#board").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && data[at + 2] - red > 100);
    });
  expect(await hasBobsBlue()).toBe(true);
  await page.clock.runFor(700);
  await expect(app.button("Pause animation")).toBeVisible();
  expect(await hasBobsBlue()).toBe(false);
});

test("zoomed in, a replay that starts by itself leaves the view alone", async ({ app }) => {
  await app.open("#capture?knight=4,4&pawns=40,40&zoom=5,5,10");
  const camera = await app.camera();
  await expect.poll(async () => Number(await app.slider.inputValue())).toBeGreaterThan(6);
  expect(await app.camera()).toEqual(camera);
});

test("a click that leaves a typed size only sends the size", async ({ app, page }) => {
  await app.open(`${DIAGONAL}&size=8x8`);
  await app.unfold();
  await page.getByLabel("Rows").fill("9");
  await app.click([5, 5]);
  expect(app.link()).toBe(`${DIAGONAL}&size=9x8`);
});

test("what is known is not solved again after Esc, Play or Undo", async ({ app, page }) => {
  await app.open(`${manyPawns(16)}&step=0`);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    globalThis.solved = [];
    Worker.prototype.postMessage = function (job) {
      const { problem, known } = job.request ?? {};
      if (problem && !known?.turns.length) globalThis.solved.push(String(problem.knight));
      postMessage.call(this, job);
    };
  });
  await app.drag([25, 25], [30, 25], () => page.keyboard.press("Escape"));
  for (const mode of ["Play", "Watch"]) await app.press(mode).then(app.settled);
  await app.drag([25, 25], [30, 25]);
  await app.press("Undo").then(app.settled);
  const knights = await page.evaluate(() => globalThis.solved);
  expect([knights.includes("30,25"), knights.includes("25,25")]).toEqual([true, false]);
});
