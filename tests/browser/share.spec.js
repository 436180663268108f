import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import axe from "axe-core";
import { PHONE, expect, test } from "./driver.js";

test.use({ reducedMotion: "reduce" });

const CAPTURE = "#capture?knight=0,2&pawns=3,3;1,1;2,2&size=8x9&first=bob";

async function download(app, page, ...presses) {
  const saved = page.waitForEvent("download");
  for (const name of presses) await app.press(name);
  return readFileSync(await (await saved).path());
}

/** Opens one of Share's tabs, and picks from its menus by their labels. */
async function share(app, page, tab, picks = {}) {
  await app.press("Share");
  await app.press(tab);
  for (const [label, value] of Object.entries(picks)) await page.getByLabel(label, { exact: true }).selectOption(value);
}

const pngSize = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];
const textsIn = (svg) => [...String(svg).matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

async function previewed(page) {
  await expect(page.getByRole("figure")).toHaveAttribute("aria-busy", "false");
  return page.getByRole("img", { name: "Preview" }).evaluate(async ({ src }) => (await fetch(src)).text());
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

for (const link of [`${CAPTURE}&heat=1&values=1`, "#tour?size=60x60", "#tour?size=8x8&mode=explain&view=joining"]) {
  test(`the SVG and the PNG of ${link} show the same picture, dark only on a slide`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await app.open(link);
    const tab = link.includes("explain") ? "Slide" : "Picture";
    const svg = await download(app, page, "Share", tab, "Save SVG");
    const png = await download(app, page, "Share", tab, "Save PNG");
    expect(String(svg)).toContain(tab === "Slide" ? 'fill="#15171c"' : 'fill="#f7f4ec"');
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
  await share(app, page, "Video", { Format: "gif" });
  await app.press("Save GIF");
  await expect(page.getByRole("progressbar", { name: "Making the file" })).toHaveAttribute("value", /^0\.\d/);
  await app.press("Cancel");
  const gif = await download(app, page, "Save GIF");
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

test("a huge board's picture stays within what a canvas can hold", async ({ app, page }) => {
  await app.open("#capture?size=200x200");
  await share(app, page, "Picture", { "What it shows": "board" });
  expect(pngSize(await download(app, page, "Save PNG"))).toEqual([3392, 3392]);
  await share(app, page, "Picture", { Size: "A1" });
  const [width, height] = pngSize(await download(app, page, "Save PNG"));
  expect(width * height).toBeLessThanOrEqual(4096 ** 2);
  expect(width / height).toBeCloseTo(594 / 841, 2);
});

test("the preview is the file: bare until axes are asked for, and finished in one click", async ({ app, page }) => {
  await app.open("#tour?size=6x6&start=0,0&step=3");
  await share(app, page, "Picture");
  expect(textsIn(await previewed(page)).join(" ")).not.toMatch(/Step|5/);
  await page.getByLabel("Axes and caption").check();
  await expect.poll(() => previewed(page)).toContain("Step 3:");
  await app.press("Finished");
  await expect.poll(() => previewed(page)).toContain("Step 35:");
  const shown = await previewed(page);
  expect(String(await download(app, page, "Save SVG"))).toBe(shown);
  await app.press("Share");
  expect(await previewed(page), "the choices are kept").toBe(shown);
});

test("a poster is in black on paper of a real size, turned to suit the board", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#tour?size=14x30");
  await share(app, page, "Picture", { Size: "A4" });
  const svg = String(await download(app, page, "Black", "Save SVG"));
  expect(svg).toMatch(/^<svg [^>]*width="297mm" height="210mm"[^>]*>\n<rect [^>]*fill="#ffffff"/);
  const png = await download(app, page, "Share", "Save PNG");
  expect(pngSize(png)).toEqual([3508, 2480]);
  const density = png.indexOf("pHYs");
  expect(png.readUInt32BE(density + 4) * 0.0254).toBeCloseTo(300, 0);
  expect(png.readUInt32BE(density + 13)).toBe(crc32(png.subarray(density, density + 13)));
});

for (const side of [127, 250, 600]) {
  test(`a black poster of ${side} × ${side} is a line, as SVG and as PNG`, async ({ app, page }) => {
    test.slow();
    await app.open(`#tour?size=${side}x${side}`);
    await share(app, page, "Picture", { Size: "A2" });
    expect(String(await download(app, page, "Black", "Save SVG"))).not.toContain("<image");
    const png = await download(app, page, "Share", "Save PNG");
    const shades = await page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(100, 100).getContext("2d");
        context.drawImage(image, -image.width / 2, -image.height / 2);
        return Array.from(context.getImageData(0, 0, 100, 100).data.filter((_, at) => at % 4 === 0));
      },
      `data:image/png;base64,${png.toString("base64")}`,
    );
    for (const count of [shades.filter((it) => it < 100).length, shades.filter((it) => it > 200).length])
      expect(count, "both ink and paper").toBeGreaterThan(800);
  });
}

test("a game that LeetCode's form cannot hold opens in another, and that form says so", async ({ app, page }) => {
  await app.open(CAPTURE);
  await share(app, page, "Text");
  await expect(page.getByLabel("Format")).toHaveValue("json");
  await page.getByLabel("Format").selectOption("leetcode");
  await expect(page.getByRole("dialog")).toContainText("cannot hold this game");
  const saved = page.waitForEvent("download");
  await app.press("Save");
  expect((await saved).suggestedFilename()).toBe("knightwork-capture-8x9-leetcode.txt");
});

test("an embed of a page on this machine says that readers cannot reach it", async ({ app, page }) => {
  await app.open(CAPTURE);
  await app.press("Share");
  await app.press("Embed");
  await expect(page.getByRole("dialog")).toContainText("Readers elsewhere cannot reach 127.0.0.1");
});

/** A video's size and length, and its frames at these shares of that length. */
const decoded = (page, file, shares) =>
  page.evaluate(
    async ([base64, moments]) => {
      const video = document.createElement("video");
      const next = (type) =>
        new Promise((resolve, reject) => Object.assign(video, { [type]: resolve, onerror: reject }));
      video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      await next("onloadeddata");
      const size = { width: video.videoWidth, height: video.videoHeight };
      const stills = [];
      for (const moment of moments) {
        video.currentTime = moment * video.duration;
        await next("onseeked");
        const canvas = Object.assign(document.createElement("canvas"), size);
        canvas.getContext("2d").drawImage(video, 0, 0);
        stills.push(canvas.toDataURL());
      }
      return { size, seconds: video.duration, stills };
    },
    [file.toString("base64"), shares],
  );

for (const [shape, height] of Object.entries({ Square: 1080, Upright: 1920 })) {
  test(`a video plays the replay and holds its last frame: ${shape}`, async ({ app, page }) => {
    test.slow();
    await app.open("#tour?size=3x4&start=0,0");
    await share(app, page, "Video");
    await app.press(shape);
    const promised = Number(/(\d+) s$/.exec(await page.locator("figcaption").textContent())[1]);
    const { size, seconds, stills } = await decoded(page, await download(app, page, "Save video"), [0.02, 0.85, 0.98]);
    expect(size).toEqual({ width: 1080, height });
    expect(seconds).toBeGreaterThan(4);
    expect(Math.abs(seconds - promised)).toBeLessThan(0.6);
    expect(await difference(page, [stills[0], stills[1]])).toBeGreaterThan(0.5);
    expect(await difference(page, [stills[1], stills[2]])).toBeLessThan(0.2);
  });
}

test("a browser that cannot encode H.264 saves WebM", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(() => {
    const ask = VideoEncoder.isConfigSupported.bind(VideoEncoder);
    VideoEncoder.isConfigSupported = async (it) => (it.codec.startsWith("avc") ? { supported: false } : ask(it));
  });
  await app.open("#tour?size=8x8&start=0,0&mode=explain&view=joining");
  await share(app, page, "Video");
  const { size, stills } = await decoded(page, await download(app, page, "Save video"), [0.02, 0.9]);
  await expect(app.alert).toContainText("joining.webm");
  expect(size).toEqual({ width: 1280, height: 720 });
  expect(await difference(page, stills)).toBeGreaterThan(0.5);
});

test("a video can be cancelled, and its muxer is fetched only for it", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await app.open(CAPTURE);
  await share(app, page, "Video");
  expect(fetched.join()).not.toMatch(/video|card\.png/);
  await app.press("Save video");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(app.button("Upright")).toBeEnabled();
});

test("without WebCodecs, Share says so and offers the GIF", async ({ app, page }) => {
  await page.addInitScript(() => delete globalThis.VideoEncoder);
  await app.open("#tour?size=3x4&start=0,0");
  await share(app, page, "Video");
  await expect(page.getByRole("dialog")).toContainText("cannot make a video");
  expect(String(await download(app, page, "Save GIF")).slice(0, 6)).toBe("GIF89a");
});

test("the link goes to the share sheet under the tab's title, and into an embed's code", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (globalThis.shared = data)));
  await app.open(CAPTURE);
  await expect(page).toHaveTitle(/^\d+ moves · .* 8 × 9 · Knightwork$/);
  await app.press("Share");
  await app.press("Send to…");
  expect(await page.evaluate(() => globalThis.shared)).toEqual({ title: await page.title(), url: page.url() });
  for (const name of ["Share", "Embed", "Copy code"]) await app.press(name);
  await expect.poll(app.clipboard).toMatch(/^<iframe src="http[^"]*&amp;embed=1[^"]*" title=/);
  await page.setContent(await app.clipboard());
  await expect(page.frameLocator("iframe").getByRole("link", { name: "Open in Knightwork" })).toBeVisible();
});

test("the preview card's picture is served", async ({ app, page }) => {
  await app.open();
  const card = await page.request.get(await page.locator('meta[property="og:image"]').getAttribute("content"));
  expect(card.headers()["content-type"]).toBe("image/png");
});

test("the preview shows the start of the text", async ({ app, page }) => {
  await app.open("#tour?size=100x100");
  await share(app, page, "Text", { Format: "csv" });
  await expect(page.getByRole("figure")).toHaveAttribute("aria-busy", "false");
  const shown = await page.getByRole("region", { name: "Preview" }).textContent();
  expect(shown).toBe(`${String(await download(app, page, "Save")).slice(0, 4000)}…`);
});

for (const [device, language, options] of [
  ["a laptop", "zh", {}],
  ["a phone", "en", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(device, () => {
    test.use(options);
    test("every tab fits, with targets of 40 px, and axe finds nothing", async ({ app, page }) => {
      await page.addInitScript(axe.source);
      await app.open(`#tour?size=8x8&step=9&lang=${language}`);
      await app.press(language === "zh" ? "分享" : "Share");
      for (const tab of [0, 1, 2, 3]) {
        await page.locator("#share button").nth(tab).click();
        await expect(page.locator(".preview :is(img, canvas, pre)")).toBeInViewport({ ratio: 1 });
        for (const control of await page.locator("dialog :is(button, select, label, input:not([type]))").all()) {
          await expect(control).toBeInViewport({ ratio: 1 });
          const { width, height } = await control.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
        }
        const { violations } = await page.evaluate(() => globalThis.axe.run());
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      }
    });
  });
}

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

test("Line only is one path and nothing else, on paper too", async ({ app, page }) => {
  await app.open("#tour?size=30x30&closed=1");
  await share(app, page, "Picture", { "What it shows": "line" });
  const svg = String(await download(app, page, "Save SVG"));
  expect(svg.match(/<\w+/g)).toEqual(["<svg", "<path"]);
  const runs = [...svg.matchAll(/l(-?\d+) (-?\d+)/g)].map(([, x, y]) => Math.min(Math.abs(x), Math.abs(y)));
  expect([runs.reduce((sum, moves) => sum + moves), svg.includes('z"')]).toEqual([899, true]);
  expect(pngSize(await download(app, page, "Share", "Save PNG"))).toEqual([4096, 4096]);
  await share(app, page, "Picture", { Size: "A2" });
  const printed = String(await download(app, page, "Save SVG"));
  expect(printed.match(/<\w+|\d+mm/g)).toEqual(["<svg", "420mm", "594mm", "<path"]);
});

const RECURSION = "#capture?knight=1,1&pawns=0,0;2,2;7,4;3,6&size=8x8&mode=explain&view=recursion&step=30&code=py";

test("a lesson leaves the page whole, as a slide and in an embed", async ({ app, page }) => {
  await app.open(RECURSION);
  const texts = textsIn(await download(app, page, "Share", "Slide", "Save SVG"));
  expect(texts.join(" ")).toContain("Suppose Alice takes D");
  for (const part of ["returnmemo[at][mask]", "best(D, 1011)", "from the memo"]) expect(texts.join("")).toContain(part);
  const png = await download(app, page, "Share", "Slide", "Save PNG");
  expect(pngSize(png)).toEqual([2560, 1440]);
  await expect(app.alert).toContainText(/knightwork-capture-8x8-recursion-0*30\.png/);

  await page.goto("about:blank");
  await app.open(`${RECURSION}&embed=1`);
  for (const part of [".sentence", "code [aria-current]", ".key", ".figure", "#board"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("a lesson's GIF is of slides, and keeps colours that show only briefly", async ({ app, page }) => {
  await app.open("#tour?size=8x8&start=0,0&mode=explain&view=joining");
  await share(app, page, "Video", { Format: "gif" });
  const gif = await download(app, page, "Save GIF");
  await app.press("Step forward");
  const png = await download(app, page, "Share", "Slide", "Save PNG");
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
  await share(app, page, "Picture", { "What it shows": "unsolved" });
  const texts = textsIn(await download(app, page, "Save SVG"));
  expect(texts.slice(0, 20).toSorted()).toEqual(
    [..."01234567012345678", "A (3, 3)", "B (1, 1)", "C (2, 2)"].toSorted(),
  );
  expect(texts.slice(20).join(" ")).toMatch(
    /^On a board of 8 × 9, the knight is on \(0,\s2\), with pawns on \(3,\s3\).* Bob picks first.*\?$/,
  );
});

test("an exercise sheet keeps the pawns that the view has left behind", async ({ app, page }) => {
  await app.open("#capture?knight=26,22&pawns=6,9;43,14&zoom=26,22,8");
  await share(app, page, "Picture", { "What it shows": "unsolved" });
  expect(textsIn(await download(app, page, "Save SVG"))).toEqual(expect.arrayContaining(["A (6, 9)", "B (43, 14)"]));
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

test("Share saves the moment at which it was opened, once for a double-click", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("#tour?size=20x20&start=0,0");
  await expect(app.slider).not.toHaveValue("0");
  await app.press("Share");
  await app.press("Picture");
  await expect(app.button("Finished"), "a replay that is running gives its whole picture").toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await app.press("Now");
  await page.getByLabel("Axes and caption").check();
  const step = await page.locator("#step").inputValue();
  const saved = [];
  page.on("download", (file) => saved.push(file));
  await page.waitForTimeout(1000);
  await app.button("Save SVG").dblclick({ delay: 60 });
  await expect(app.alert).toContainText("Saved");
  await expect.poll(() => saved.length).toBeGreaterThan(0);
  // A second download would come after the first, so the count is not final yet.
  await page.waitForTimeout(1500);
  expect(saved).toHaveLength(1);
  expect(readFileSync(await saved[0].path(), "utf8")).toContain(`Step ${step}:`);
  expect(app.link()).toBe("#tour?size=20x20&start=0,0");
});
