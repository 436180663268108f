import { init, maxMoves } from "knightwork";
import { expect, manyPawns, test } from "./driver.js";

test.beforeAll(init);

test("opens on a position that is already playing, with everything in view", async ({ app, page }) => {
  await app.open();
  await expect(app.status).toContainText("105 moves");
  await expect(app.slider).not.toHaveValue("0");
  for (const part of [app.status, app.slider, page.locator("#board")]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("clicks and drags edit the position, and the answer follows", async ({ app }) => {
  await app.open("#capture?knight=1,1");
  await expect(app.status).toContainText("0 moves");
  await app.click([0, 0]);
  await expect(app.status).toContainText("4 moves");
  await app.drag([0, 0], [30, 40]);
  await expect(app.status).toContainText(`${maxMoves(1, 1, [[30, 40]])} moves`);
  await app.drag([1, 1], [28, 39], () => expect(app.status).toContainText("1 move "));
  await app.click([28, 39]);
  await app.click([10, 10]);
  expect(app.link()).toBe("#capture?knight=10,10&pawns=30,40");
  await app.click([30, 40]);
  await expect(app.status).toContainText("0 moves");
  await app.press("Undo");
  await app.press("Undo");
  await expect(app.status).toContainText("1 move ");
  await app.press("Redo");
  await app.press("Clear");
  expect(app.link()).toBe("#capture?knight=10,10");
  await expect(app.button("Knight")).toHaveAttribute("aria-pressed", "true");
  await app.press("Random");
  await expect.poll(() => app.link().split(";")).toHaveLength(8);
});

test("the replay draws the knight where it is, and a pawn that is passed over stays", async ({ app, page }) => {
  await app.open("#capture?knight=0,0&pawns=1,2;2,4&size=6x6");
  await page.keyboard.press("Home");
  const redness = async (square) => (([red, , blue]) => red - blue)(await app.colour(square));
  expect(await redness([0.3, 0]), "the knight wears Alice's colour").toBeGreaterThan(100);
  await page.getByRole("button", { name: "Bob takes (1, 2)" }).click();
  await expect(app.slider).toHaveValue("2");
  expect(await redness([2.25, 3.9]), "and then Bob's").toBeLessThan(-100);
  expect(Math.abs(await redness([0.25, 0]))).toBeLessThan(30);
  const [red, , blue] = await app.colour([1, 2]);
  expect(blue - red, "Bob's target is still there, in his colour").toBeGreaterThan(100);
});

test("keys and buttons drive the timeline, and a paused step is in the link", async ({ app, page }) => {
  await app.open("#capture?knight=0,2&pawns=1,1;2,2;3,3");
  for (const [key, step] of Object.entries({ End: "8", ArrowLeft: "7", Home: "0", ArrowRight: "1" })) {
    await page.keyboard.press(key);
    await expect(app.slider).toHaveValue(step);
  }
  await app.press("Step forward");
  await expect.poll(app.address).toContain("step=2");
  await page.reload();
  await expect(app.slider).toHaveValue("2");
  await page.getByLabel("Speed").selectOption("fast");
  await page.keyboard.press("Space");
  await expect(app.slider).toHaveValue("8");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
});

test("zooming and panning never edit", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&size=30x30");
  const link = app.link();
  const fitted = await app.camera();
  await app.press("Zoom in");
  const zoomed = await app.camera();
  await app.drag([15, 15], [13, 13]);
  expect((await app.camera()).y).toBeLessThan(zoomed.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await app.camera()).k).toBeGreaterThan(zoomed.k);
  await app.press("Fit the board");
  expect([app.link(), await app.camera()]).toEqual([link, fitted]);
});

test("a bad size or a 27th pawn is refused, and the position stays", async ({ app, page }) => {
  await app.open(manyPawns(26));
  const link = app.link();
  await app.click([0, 1]);
  await expect(app.alert).toContainText("27 pawns are too many");
  for (const [text, message] of [
    ["abc", "whole number"],
    ["0", "at least 1"],
    ["201", "200"],
    ["30", "is off the"],
  ]) {
    await app.setSide("Rows", text);
    await expect(app.alert).toContainText(message);
    expect(app.link()).toBe(link);
  }
  await expect(page.getByLabel("Rows")).toHaveValue("50");
  await app.press("Use 30 × 50 and drop what falls off");
  expect(app.link()).toContain("size=30x50");
});

test("the examples give their known answers", async ({ app }) => {
  await app.open();
  const answers = {
    "LeetCode 3283, example 1": "4 moves",
    "LeetCode 3283, example 2": "8 moves",
    "LeetCode 3283, example 3": "3 moves",
    "A case that trips up solutions": "12 moves",
    "LeetCode 2664, example 2": "12 squares",
    "A word": "908 squares",
  };
  for (const [name, answer] of Object.entries(answers)) {
    await app.press("Examples");
    await app.press(name);
    await expect(app.status.locator("strong")).toHaveText(answer);
  }
});
