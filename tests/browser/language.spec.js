import { expect, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

test.use({ locale: "zh-CN", reducedMotion: "reduce" });

/** What Chinese writes in Latin letters too: names, keys, formats, and the identifiers of code. */
const SHARED =
  /Knightwork|LeetCode|Alice|Bob|Warnsdorff|Pohl|Roth|English|BFS|DP|SVG|PNG|GIF|JSON|CSV|Ctrl|Shift|Esc|Home|End|PgUp|PgDn|kx|ky|positions|max|min|Python|JavaScript|Java|memo|mask/g;

async function expectNoEnglish(app, page, where) {
  const texts = await page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const code of copy.querySelectorAll("code, textarea, .machine dd:not(.differs)")) code.remove();
    const labels = [...copy.querySelectorAll("[aria-label], [title]")].map((it) => `${it.ariaLabel ?? ""} ${it.title}`);
    return [
      ...labels,
      ...[...copy.querySelectorAll("*")].flatMap((it) => [...it.childNodes].map((node) => node.nodeValue)),
    ];
  });
  const canvas = (await painted(app, page)).texts.map(({ text }) => text);
  expect(
    [...texts, ...canvas]
      .join(" ")
      .replace(SHARED, "")
      .match(/[a-z]{2,}/gi),
    where,
  ).toBeNull();
}

test("a Chinese browser gets Chinese on every screen, on the canvas and in every label", async ({ app, page }) => {
  test.slow();
  await page.addInitScript(spyOnCanvas);
  const game = "#capture?knight=0,0&pawns=6,9;2,8;0,10";
  const links = [
    `${game}&answer=13&values=1&heat=1`,
    `${game}&mode=play&taken=1`,
    ...["mask", "distances", "recursion", "table"].map((view) => `${game}&mode=explain&view=${view}&step=7`),
    "#capture?knight=0,0&pawns=60,60",
    "#tour?size=8x8&start=0,0&end=0,1&shade=1",
    "#tour?size=7x7&start=0,1",
    "#tour?size=5x5&start=2,2&mode=play&path=0,1;1,3;2,1;3,3;1,2;0,0",
    "#tour?pasted=[[0,2,6,9],[11,8,1,4],[3,5,10,7]]",
    ...["warnsdorff", "cost", "rules", "joining"].map((view) => `#tour?size=12x12&mode=explain&view=${view}&step=1`),
    "#capture?level=22",
    "#capture?level=1&taken=1",
    "#tour?level=12",
  ];
  for (const link of links) {
    await app.open(link);
    await expectNoEnglish(app, page, link);
  }
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  for (const name of ["示例", "分享", "帮助"]) {
    await app.press(name);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectNoEnglish(app, page, name);
    await app.press("关闭");
  }
  await app.paste("kx = 3, ky = 4, positions = [[5,5],[0");
  await expect(page.getByRole("dialog")).toContainText("第 1 行");
  await expectNoEnglish(app, page, "a refused paste");
});

test("a link's language wins, and the switch in Help lasts", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=0,0&lang=en");
  await expect(app.status).toContainText("4 moves");
  await page.goto("about:blank");
  await app.open();
  await app.press("帮助");
  await page.getByLabel("语言").selectOption("en");
  await expect(page.getByRole("dialog")).toContainText("Two knight puzzles");
  await page.goto("about:blank");
  await app.open();
  await expect(app.status).toContainText("105 moves");
});
