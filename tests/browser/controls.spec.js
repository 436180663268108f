// Every control that a screen has is used once, from that screen, and the answer after it is checked.
import { init } from "knightwork";
import { answerFor } from "./answers.js";
import { expect, test } from "./driver.js";

const CONTROLS = "main :is(button, input, select):not([type=file]), #puzzles button";
/** An offer or Random promises a tour. */
const PROMISES = /^(Start|End) at|anywhere|^Random$|^Unblock|^Block \(|^Use a/;
const SCREENS = [
  "#capture?knight=0,2&pawns=1,1;2,2;3,3&size=8x8&answer=6&step=2",
  "#capture?knight=0,0&pawns=6,9;2,8;0,10;4,4&size=12x12&mode=play&taken=1",
  "#capture?knight=0,2&pawns=1,1;2,2;3,3&size=8x8&mode=explain",
  "#tour?size=6x6&start=0,0&step=9",
  "#tour?size=8x8&start=0,0&end=7,7&blocked=3,3",
  "#tour?size=4x4&start=0,0",
  "#tour?size=5x5&start=0,0&mode=play&path=1,2;2,4",
  "#tour?size=3x4&start=0,0&clues=0,0,0;4,1,3;11,1,0&from=1",
];

test.use({ reducedMotion: "reduce" });

async function use(control, page) {
  const { tag, type, options } = await control.evaluate((it) => ({
    tag: it.tagName,
    type: it.getAttribute("type"),
    options: [...(it.options ?? [])].filter((option) => !option.selected).map((option) => option.value),
  }));
  if (tag === "SELECT") return control.selectOption(options.at(-1));
  if (type === "range") return control.fill(await control.getAttribute("max"));
  if (tag === "INPUT" && !type) return control.fill("7").then(() => page.keyboard.press("Enter"));
  // A row shows its Remove button only while it is pointed at.
  if (!(await control.isVisible())) await control.locator("..").hover();
  return control.click();
}

for (const link of SCREENS) {
  test(`every control of ${link} leaves a true answer`, async ({ app, page }) => {
    test.slow();
    await init();
    let used = 0;
    for (let place = 0; ; place++) {
      await page.goto("about:blank");
      await app.open(link);
      await page.locator("main details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      if (place === (await page.locator(CONTROLS).count())) break;
      const control = page.locator(CONTROLS).nth(place);
      if (await control.isDisabled()) continue;
      const name = await control.evaluate((it) => it.ariaLabel ?? it.labels[0]?.textContent ?? it.textContent);
      const isPromise = link.startsWith("#tour") && PROMISES.test(name);
      await use(control, page);
      used++;
      if (isPromise) await expect.poll(app.link, name).not.toBe(link.replace(/&step=\d+/, ""));
      await expect(async () => {
        await app.settled();
        const status = (await app.status.textContent()).trim();
        expect(status).toMatch(answerFor(new URL(page.url()).hash));
        if (isPromise) expect(status).not.toMatch(/^No tour/);
      }, `after ${name}`).toPass();
    }
    expect(used).toBeGreaterThan(14);
  });
}
