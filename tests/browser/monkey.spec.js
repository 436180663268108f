// Seeded random actions, many in mid-solve. ACTIONS and SEED make a longer or another run.
import { findTour, init, solveCapture } from "knightwork";
import { readLink } from "../../www/link.ts";
import { OPENING } from "../../www/state.ts";
import { seeded } from "../oracle.js";
import { expect, manyPawns, test } from "./driver.js";

const ACTIONS = Number(process.env.ACTIONS ?? 300);
const TEXTS = [
  "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]] Output: 13",
  "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]",
  "[[0,5,10,15],[9,14,1,6],[4,11,8,13]]",
  "kx = 3, positions = [[",
  manyPawns(21),
  "#tour?size=900x900",
  "#tour?size=6x6&start=0,0&mode=play",
  "#tour?size=1x1",
];

/** The answer that the package gives for the problem in a link, where the page shows a plain answer. */
function answerFor(link) {
  const { puzzle, mode, capture, tour, pasted } = readLink(link, OPENING).state;
  if (puzzle === "capture")
    return mode === "play" ? /choose|Final total|No pawns/ : new RegExp(`^${solveCapture(capture).total} move`);
  if (mode !== "watch" || pasted) return /^(?!Solving|Not solved)/;
  return { found: /^[\d,]+ square/, impossible: /^No tour:/, undecided: /^Undecided/ }[findTour(tour).status];
}

test("random actions cause no error and leave no stale answer", async ({ app, page }) => {
  test.setTimeout(60_000 + ACTIONS * 400);
  await init();
  const { below } = seeded(Number(process.env.SEED ?? 1));
  const pick = (items) => items[below(items.length)];
  const point = () => [60 + below(480), 90 + below(520)];
  const pressOneOf = (selector) =>
    page.locator(selector).evaluateAll((controls, number) => {
      const usable = controls.filter((control) => !control.disabled && !control.closest("[hidden]"));
      usable[number % usable.length]?.click();
    }, below(1000));
  const actions = [
    () => page.mouse.click(...point()),
    () => page.mouse.click(...point()),
    async () => {
      await page.mouse.move(...point());
      await page.mouse.down();
      await page.mouse.move(...point(), { steps: 2 });
      await page.mouse.up();
    },
    () => pressOneOf("header .tabs button, #modes button"),
    () => pressOneOf("#modes button"),
    () => pressOneOf("#panel button, #notice button, #busy button"),
    () => pressOneOf("#side input[type], #edit button, #zoom button"),
    () =>
      page.keyboard.press(pick(["Space", "ArrowLeft", "ArrowRight", "End", "Home", "Control+z", "Control+Shift+z"])),
    () => app.paste(pick(TEXTS)),
    () =>
      page.locator(pick(["#rows", "#cols"])).evaluate(
        (field, value) => {
          Object.assign(field, { value }).dispatchEvent(new Event("change"));
        },
        pick(["1", "3", "4", "8", "50", "x", "5000"]),
      ),
    async () => below(6) || (await page.reload(), await page.waitForSelector("#status[aria-busy]")),
  ];

  await app.open();
  for (let count = 1; count <= ACTIONS; count++) {
    await pick(actions)();
    await page.evaluate(() => document.querySelector("dialog[open]")?.close());
    if (count % 20) continue;
    await expect(async () => {
      await page.evaluate(() => document.querySelector("dialog[open]")?.close());
      await pressOneOf("#panel button:text('Solve again')");
      expect(await app.status.textContent()).toMatch(answerFor(new URL(page.url()).hash));
    }, `after ${count} actions`).toPass({ timeout: 20_000 });
  }
});
