// Words and pictures as boards, the gallery, and the frames of a long replay.
import { expect, test } from "./driver.js";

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
  await expect(app.alert).toContainText(/squares? changed/);
  await app.settled();
  const first = await openSquares(app);
  await page.getByLabel("Size of the shape").fill("90");
  await expect.poll(() => openSquares(app)).toBeGreaterThan(1.8 * first);
  const larger = await openSquares(app);
  const link = app.link();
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
  await expect(app.status).toContainText("A tour");
  const [rows, cols] = app
    .link()
    .match(/size=(\d+)x(\d+)/)
    .slice(1)
    .map(Number);
  expect(cols / rows).toBeCloseTo(2.6, 0);
  expect((await openSquares(app)) / (rows * cols)).toBeCloseTo(200 / 260, 1);
});

test("a word keeps the style and Closed at any size, and leaves its field with its board", async ({ app, page }) => {
  await app.open("#tour?size=8x8&closed=1&style=untangled");
  const field = page.getByLabel("Type a word");
  await field.fill("I");
  await expect.poll(() => openSquares(app)).toBeGreaterThan(700);
  await page.getByLabel("Size of the shape").fill("24");
  await expect.poll(() => openSquares(app)).toBeLessThan(700);
  expect(app.link()).toMatch(/closed=1&.*style=untangled/);
  await app.press("Random");
  await expect(field).toHaveValue("I");
  await app.press("Clear");
  await expect(field).toHaveValue("");
  await app.press("Undo");
  await expect(field).toHaveValue("I");
});

test("a shape that is on its way does not undo a later Clear", async ({ app, page }) => {
  await app.open("#tour?size=8x8&blocked=3,3");
  await page.getByLabel("Type a word").fill("I");
  await page.getByLabel("Size of the shape").waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel("Size of the shape").fill("24");
  await page.getByRole("button", { name: "Clear" }).click();
  await page.clock.resume();
  await page.waitForTimeout(1500);
  await expect(page.getByLabel("Type a word")).toHaveValue("");
});

test("a picture can be chosen again after Undo, and one whose pixels are withheld gets a word", async ({
  app,
  page,
}) => {
  const choose = (shapes) =>
    page.getByLabel("Or a picture").setInputFiles({
      name: "shape.svg",
      mimeType: "image/svg+xml",
      buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">${shapes}</svg>`),
    });
  await app.open("#tour?size=8x8&start=0,0");
  for (let time = 0; time < 2; time++) {
    await choose('<circle cx="45" cy="45" r="40"/>');
    await expect.poll(app.link).toContain("shape=");
    await expect(page.getByLabel("Or a picture")).toHaveValue("");
    await app.press("Undo");
  }
  await choose('<circle cx="45" cy="45" r="40"/><foreignObject width="9" height="9"/>');
  // Some browsers let the page read it.
  await expect(app.alert).toContainText(/Save it as a PNG|has a tour/);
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
  await expect(page.locator("dialog canvas")).toHaveCount(18);
  await expect.poll(pictures).toBe(18);
  await app.press("A word");
  await expect(app.status).toContainText("A tour");
  expect(app.link()).toContain("shape=");
});

/** The board's picture, shrunk to a few pixels. */
async function pixelsOf(app, page) {
  await app.frame();
  return page.locator("#board").evaluate((canvas) => {
    const small = new OffscreenCanvas(60, 60).getContext("2d");
    Object.assign(small, { imageSmoothingQuality: "high" }).drawImage(canvas, 0, 0, 60, 60);
    return Array.from(small.getImageData(0, 0, 60, 60).data);
  });
}

for (const link of ["#tour?size=30x30&start=0,0&zoom=15,15,20", "#tour?size=400x400&start=0,0&zoom=200,200,125"]) {
  test(`a frame of ${link} that is painted on the last, after steps and pans, looks like a fresh one`, async ({
    app,
    page,
  }) => {
    await app.open(`${link}&step=100`);
    const last = Number(await app.slider.getAttribute("max"));
    for (const [share, right, down] of [
      [0.3, 41, 0],
      [0.5, -17, 63],
      [0.7, -70, -90],
    ]) {
      await page.mouse.move(430, 360);
      await page.mouse.down();
      await page.mouse.move(430 + right, 360 + down, { steps: 3 });
      await page.mouse.up();
      await app.slider.fill(String(Math.round(share * last))).then(app.frame);
    }
    const grown = await pixelsOf(app, page);
    for (const share of [1, 0.7]) await app.slider.fill(String(Math.round(share * last))).then(app.frame);
    const fresh = await pixelsOf(app, page);
    expect(Math.max(...grown.map((value, at) => Math.abs(value - fresh[at])))).toBeLessThan(24);
  });
}
