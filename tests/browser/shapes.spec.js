// Words and pictures as boards, the gallery, and the frames of a long replay.
import { expect, test } from "./driver.js";

const WAIT = { timeout: 30_000 };

const openSquares = async (app) => Number((await app.status.textContent()).match(/^[\d,]*/)[0].replace(",", ""));

/** Drops a PNG, which `paint` draws on 300 × 200 pixels, on the page. */
const dropPicture = (page, paint) =>
  page.evaluate(async (source) => {
    const canvas = new OffscreenCanvas(300, 200);
    new Function(`return ${source}`)()(canvas.getContext("2d"));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await canvas.convertToBlob()], "shape.png", { type: "image/png" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, String(paint));

test("a typed word becomes a board with a tour, a slider sizes it, and its short link opens it again", async ({
  app,
  page,
}) => {
  await app.open("#tour?size=8x8&start=0,0");
  await page.getByLabel("Type a word").pressSequentially("Hi 2");
  await expect(app.alert).toContainText(/squares? changed/, WAIT);
  await app.settled();
  const first = await openSquares(app);
  await page.getByLabel("Size of the shape").fill("90");
  await expect.poll(() => openSquares(app), WAIT).toBeGreaterThan(1.8 * first);
  const [larger, link] = [await openSquares(app), app.link()];
  expect(link).toMatch(/^#tour\?size=\d+x\d+&shape=[\w-]{50,900}$/);
  await page.reload();
  await app.settled();
  expect(await openSquares(app)).toBe(larger);
});

test("a picture dropped on the capture game opens as a shape, with its parts bridged", async ({ app, page }) => {
  await app.open();
  await dropPicture(page, (context) => {
    Object.assign(context, { fillStyle: "navy" }).fillRect(0, 0, 300, 200);
    context.fillStyle = "gold";
    for (const left of [20, 180]) context.fillRect(left, 50, 100, 100);
  });
  await expect(app.status).toContainText("A tour", WAIT);
  const [rows, cols] = app
    .link()
    .match(/size=(\d+)x(\d+)/)
    .slice(1)
    .map(Number);
  expect(cols / rows).toBeCloseTo(2.6, 0);
  expect((await openSquares(app)) / (rows * cols)).toBeCloseTo(200 / 260, 1);
});

test("a blank picture is refused, and the board stays", async ({ app, page }) => {
  await app.open("#tour?size=8x8&start=0,0");
  await dropPicture(page, (context) => context.fillRect(0, 0, 300, 200));
  await expect(app.alert).toContainText("No shape stands out");
  expect(app.link()).toBe("#tour?size=8x8&start=0,0");
});

test("every example has a picture of its own, and a click opens it", async ({ app, page }) => {
  await app.open();
  await app.press("Examples");
  const pictures = () =>
    page.locator("dialog canvas").evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size);
  await expect(page.locator("dialog canvas")).toHaveCount(15);
  await expect.poll(pictures, WAIT).toBe(15);
  await app.press("A word");
  await expect(app.status).toContainText("A tour", WAIT);
  expect(app.link()).toContain("shape=");
});

test("a frame that is painted on the last one looks like one that is painted afresh", async ({ app, page }) => {
  const pixels = async () => {
    await app.frame();
    return page.locator("#board").evaluate((canvas) => {
      const small = new OffscreenCanvas(60, 60).getContext("2d");
      Object.assign(small, { imageSmoothingQuality: "high" }).drawImage(canvas, 0, 0, 60, 60);
      return Array.from(small.getImageData(0, 0, 60, 60).data);
    });
  };
  await app.open("#tour?size=30x30&start=0,0&step=100");
  for (const step of [101, 300, 450, 600]) await app.slider.fill(String(step)).then(app.frame);
  const grown = await pixels();
  for (const step of [800, 600]) await app.slider.fill(String(step)).then(app.frame);
  const fresh = await pixels();
  expect(Math.max(...grown.map((value, at) => Math.abs(value - fresh[at])))).toBeLessThan(24);
});
