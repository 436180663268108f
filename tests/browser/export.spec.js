import { readFileSync } from "node:fs";
import { expect, test } from "./driver.js";

test.use({ reducedMotion: "reduce" });

const CAPTURE = "#capture?knight=0,2&pawns=3,3;1,1;2,2&size=8x9&first=bob";

async function download(app, page, ...presses) {
  const saved = page.waitForEvent("download");
  for (const name of presses) await app.press(name);
  return readFileSync(await (await saved).path());
}

async function savedText(app, page, format) {
  const saved = page.waitForEvent("download");
  await app.exportText(format, "Save");
  return readFileSync(await (await saved).path());
}

/** The mean difference between two images' colours, from 0 to 255, once they are the same size. */
const difference = (page, urls) =>
  page.evaluate(async (sources) => {
    const pixelsOf = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      // Drawn small at once, an SVG would sample its raster where a PNG averages it.
      const full = new OffscreenCanvas(1200, 1200);
      full.getContext("2d").drawImage(image, 0, 0, 1200, 1200);
      const context = new OffscreenCanvas(150, 150).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(full, 0, 0, 150, 150);
      return context.getImageData(0, 0, 150, 150).data;
    };
    const [one, other] = await Promise.all(sources.map(pixelsOf));
    return one.reduce((sum, value, index) => sum + Math.abs(value - other[index]), 0) / one.length;
  }, urls);

for (const link of [`${CAPTURE}&heat=1&values=1`, "#tour?size=300x300", "#tour?size=8x8&mode=explain&view=joining"]) {
  test(`the SVG and the PNG of ${link} show the same picture, in the screen's theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await app.open(link);
    const svg = await download(app, page, "Share", "SVG of this moment");
    const png = await download(app, page, "Share", "PNG of this moment");
    expect(String(svg)).toContain('fill="#15171c"');
    const urls = [
      `data:image/svg+xml;base64,${svg.toString("base64")}`,
      `data:image/png;base64,${png.toString("base64")}`,
    ];
    expect(await difference(page, urls)).toBeLessThan(3);
  });
}

test("a long tour is sampled into a small GIF, which can be cancelled", async ({ app, page }) => {
  test.slow();
  await app.open("#tour?size=200x200");
  await app.press("Share");
  await app.press("GIF of the replay");
  await expect(page.getByRole("progressbar", { name: "Making the file" })).toHaveAttribute("value", /^0\.\d/);
  await app.press("Cancel");
  const gif = await download(app, page, "GIF of the replay");
  const frames = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      type: "image/gif",
      data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    });
    await decoder.decode({ frameIndex: 160 });
    return decoder.tracks.selectedTrack.frameCount;
  }, gif.toString("base64"));
  expect(frames).toBe(161);
  expect(gif.length).toBeLessThan(2_000_000);
});

test("a picture too big to be useful gets the offer of a smaller one", async ({ app, page }) => {
  await app.open("#capture?size=200x200");
  await app.press("Share");
  await page.getByLabel("What the picture shows").selectOption("board");
  const png = await download(app, page, "PNG of this moment", "Save a smaller one, 1,639 × 1,652");
  expect(png.readUInt32BE(16)).toBe(2 * 1639);
});

for (const format of ["JSON", "CSV grid", "Move list"]) {
  test(`${format} pastes back in, for both puzzles`, async ({ app, page }) => {
    await app.open(CAPTURE);
    const answer = await app.status.textContent();
    const capture = await savedText(app, page, format);
    await app.open("#tour?size=6x7&closed=1&blocked=2,2;2,3");
    await expect(app.status).toContainText("40 squares");
    const tour = await savedText(app, page, format);
    await page.goto("about:blank");
    await app.open();
    await app.paste(String(capture));
    await expect(app.status).toHaveText(answer);
    expect(app.link()).toMatch(/knight=0,2&pawns=[\d,;]{11}&size=8x9&first=bob$/);
    await app.paste(String(tour));
    await expect(app.status).toContainText("A valid closed tour It visits 40 squares");
    expect(await savedText(app, page, format)).toEqual(tour);
  });
}

test("Line only is one path and nothing else, and takes the place of a large numbered board", async ({ app, page }) => {
  await app.open("#tour?size=30x30&closed=1");
  await app.press("Share");
  await expect(page.getByLabel("What the picture shows").locator("option")).toHaveText([
    "As on screen",
    "Without the answer",
    "Line only",
  ]);
  await page.getByLabel("What the picture shows").selectOption("line");
  const svg = String(await download(app, page, "SVG"));
  expect(svg.match(/<\w+/g)).toEqual(["<svg", "<path"]);
  const runs = [...svg.matchAll(/l(-?\d+) (-?\d+)/g)].map(([, x, y]) => Math.min(Math.abs(x), Math.abs(y)));
  expect([runs.reduce((sum, moves) => sum + moves), svg.includes('z"')]).toEqual([899, true]);
  await app.press("Share");
  await page.getByLabel("What the picture shows").selectOption("line");
  expect((await download(app, page, "PNG")).readUInt32BE(16)).toBe(4096);
});

const RECURSION = "#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain&view=recursion&step=30";
const textsIn = (svg) => [...String(svg).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test("a lesson leaves the page whole, as a slide and in an embed", async ({ app, page }) => {
  await app.open(RECURSION);
  const texts = textsIn(await download(app, page, "Share", "SVG of this moment"));
  expect(texts.join(" ")).toContain("Suppose Alice takes D");
  for (const part of ["+ best(p, mask | 1 &#60;&#60; p)", "memo[at, mask]", "1011", "D"]) expect(texts).toContain(part);
  const png = await download(app, page, "Share", "PNG of this moment");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([2560, 1440]);

  await page.goto("about:blank");
  await app.open(`${RECURSION}&embed=1`);
  for (const part of [".sentence", ".lesson code", ".memo", ".tree", "#board"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("a lesson's GIF is of slides, and keeps colours that show only briefly", async ({ app, page }) => {
  await app.open("#tour?size=8x8&start=0,0&mode=explain&view=joining");
  const gif = await download(app, page, "Share", "GIF of the replay");
  await app.press("Step forward");
  const png = await download(app, page, "Share", "PNG of this moment");
  const second = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const { image } = await new ImageDecoder({ type: "image/gif", data }).decode({ frameIndex: 1 });
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.displayWidth,
      height: image.displayHeight,
    });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL();
  }, gif.toString("base64"));
  expect(await difference(page, [second, `data:image/png;base64,${png.toString("base64")}`])).toBeLessThan(1.5);
});

test("the position alone has the pieces, and nothing of the answer", async ({ app, page }) => {
  await app.open(`${CAPTURE}&values=1&step=3`);
  await app.press("Share");
  await page.getByLabel("What the picture shows").selectOption("unsolved");
  const texts = textsIn(await download(app, page, "SVG"));
  expect(texts.slice(0, 20).toSorted()).toEqual(
    [..."01234567012345678", "A (3, 3)", "B (1, 1)", "C (2, 2)"].toSorted(),
  );
  expect(texts.slice(20).join(" ")).toMatch(
    /^On a board of 8 × 9, the knight is on \(0,\s2\), with pawns on \(3,\s3\).* Bob picks first.*\?$/,
  );
});

test("an exercise sheet keeps the pawns that the view has left behind", async ({ app, page }) => {
  await app.open("#capture?knight=26,22&pawns=6,9;43,14&zoom=26,22,8");
  await app.press("Share");
  await page.getByLabel("What the picture shows").selectOption("unsolved");
  expect(textsIn(await download(app, page, "SVG"))).toEqual(expect.arrayContaining(["A (6, 9)", "B (43, 14)"]));
});

test("embed=1 shows just the board, the answer and the timeline", async ({ app, page }) => {
  await page.setViewportSize({ width: 600, height: 500 });
  await app.open(`${CAPTURE}&embed=1`);
  for (const part of [app.status, app.slider, page.locator("#board")]) await expect(part).toBeInViewport({ ratio: 1 });
  for (const name of ["Examples", "Watch", "Random"]) await expect(app.button(name)).toHaveCount(0);
});

test("an embed can be put back as its author left it, and links to the whole page", async ({ app, page }) => {
  await app.open(`${CAPTURE}&embed=1`);
  await app.click([6, 6]);
  await app.click([6, 7]);
  await app.press("Reset");
  expect(app.link()).toBe(`${CAPTURE}&embed=1`);
  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "Open in Knightwork" }).click();
  await expect((await opened).getByRole("button", { name: "Examples" })).toBeVisible();
});

test("a pasted embed link opens its position, and leaves the menus", async ({ app }) => {
  await app.open();
  await app.paste(`https://example.com/${CAPTURE}&embed=1`);
  await expect.poll(app.link).toBe(CAPTURE);
  await expect(app.button("Examples")).toBeVisible();
});

test("Export saves the moment at which it was opened, once for a double-click", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("#tour?size=20x20&start=0,0");
  await expect(app.slider).not.toHaveValue("0");
  await app.press("Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  const [step, saved] = [await page.locator("#step").inputValue(), []];
  page.on("download", (file) => saved.push(file));
  await page.waitForTimeout(1000);
  await app.button("SVG of this moment").dblclick({ delay: 60 });
  await expect(app.alert).toContainText("Saved");
  await expect.poll(() => saved.length).toBe(1);
  expect(readFileSync(await saved[0].path(), "utf8")).toContain(`Step ${step}:`);
  expect(app.link()).toBe("#tour?size=20x20&start=0,0");
});
