// A replay that would run too small to follow.
import { readFile } from "node:fs/promises";
import { PHONE, expect, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

const closeUpOf = (page) => page.locator("#close-up");
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

test.describe("with a mouse", () => {
  test.beforeEach(async ({ app, page }) => {
    await page.addInitScript(spyOnCanvas);
    await app.open("#capture?knight=0,2");
    await app.click([2, 2]);
  });

  test("it plays in a close-up, and the view stays", async ({ app, page }) => {
    // Stepping keeps the replay from starting by itself.
    await app.slider.fill("1");
    await app.slider.fill("0");
    await app.frame();
    const camera = await app.camera();
    const panel = closeUpOf(page).locator("canvas");
    expect((await panel.boundingBox()).width).toBeGreaterThan(300);
    const picture = () => panel.evaluate((canvas) => canvas.toDataURL());
    const waiting = await picture();
    await app.press("Play animation");
    await expect(app.slider).toHaveValue("2");
    expect([await picture(), await app.camera()]).toEqual([expect.not.stringContaining(waiting), camera]);
  });

  test("the close-up gives way to the pointer, takes no click, and moves aside", async ({ app, page }) => {
    const panel = closeUpOf(page).locator("canvas");
    const box = await panel.boundingBox();
    await page.mouse.move(box.x + 30, box.y + 30);
    await expect(closeUpOf(page)).toHaveCSS("opacity", "0");
    await expect(closeUpOf(page)).toHaveCSS("opacity", "1");
    const moved = await panel.boundingBox();
    expect(moved).not.toEqual(box);
    await page.mouse.click(...middleOf(moved));
    await expect.poll(app.link).toMatch(/pawns=2,2;\d+,\d+$/);
  });

  test("the ghost fades once the pointer rests after a click, and comes back when it moves", async ({ app, page }) => {
    const isNamed = async (name) => (await painted(app, page)).texts.some(({ text }) => text === name);
    await expect.poll(() => isNamed("(2, 2)")).toBe(false);
    await page.mouse.move(...(await app.point([4, 4])));
    expect(await isNamed("(4, 4)")).toBe(true);
  });

  test("a picture of what is on screen is of the close-up", async ({ app, page }) => {
    const { width } = await closeUpOf(page).locator("canvas").boundingBox();
    await app.press("Share");
    await app.press("Picture");
    const saving = page.waitForEvent("download");
    await app.press("Save SVG");
    const svg = await readFile(await (await saving).path(), "utf8");
    expect(Math.abs(svg.match(/viewBox="0 0 (\d+)/)[1] - width)).toBeLessThan(20);
  });

  test("Play closes in, as the pawns of a close-up cannot be clicked", async ({ app, page }) => {
    const { k } = await app.camera();
    await app.press("Play");
    expect((await app.camera()).k).toBeGreaterThan(3 * k);
    await expect(closeUpOf(page)).toHaveCount(0);
  });
});

test.describe("with a finger", () => {
  test.use(PHONE);

  test("it waits for its button, which closes in and plays it", async ({ app, page }) => {
    await page.clock.install();
    await app.open("#capture?knight=0,2");
    const { k } = await app.camera();
    await page.touchscreen.tap(...(await app.point([3, 3])));
    await expect(app.button("Watch the game")).toBeVisible();
    await page.clock.runFor(6000);
    await expect(app.slider).toHaveValue("0");
    expect((await app.camera()).k).toBe(k);
    await app.button("Watch the game").tap();
    await expect(app.button("Pause animation")).toBeVisible();
    expect((await app.camera()).k).toBeGreaterThan(4 * k);
    await expect(closeUpOf(page)).toHaveCount(0);
  });

  test("in a large game the view closes in on the turns that huddle, and draws back for the others", async ({
    app,
  }) => {
    await app.open("#capture?knight=0,2&pawns=1,1;2,2;3,3;45,45");
    const { k } = await app.camera();
    await app.button("Watch the game").tap();
    await app.slider.fill(String((await app.slider.getAttribute("max")) - 1));
    expect((await app.camera()).k).toBeGreaterThan(3 * k);
    await app.slider.fill("3");
    expect((await app.camera()).k).toBe(k);
  });
});
