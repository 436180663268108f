// Seeded random actions, many in mid-solve. ACTIONS and SEED make a longer or another run.
import { init } from "knightwork";
import { LEAPS, seeded } from "../oracle.js";
import { answerFor, outlook, problemIn } from "./answers.js";
import { expect, manyPawns, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

const ACTIONS = Number(process.env.ACTIONS ?? 160);
const TEXTS = [
  "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]] Output: 13",
  "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]",
  "[[0,5,10,15],[9,14,1,6],[4,11,8,13]]",
  "kx = 3, positions = [[",
  manyPawns(21),
  "#tour?size=900x900",
  "#tour?size=6x6&start=0,0&mode=play",
  "#tour?size=1x1",
  "#capture?level=1&taken=0",
  "#capture?level=16",
  "#tour?level=1",
  "#tour?mode=explain&view=rules&side=12",
  "#tour?size=6x6&mode=explain&view=cost",
  "#tour?level=14",
];

test("a lesson's answer is that of the part of the game that it works on", async ({ app, page }) => {
  await init();
  for (const turn of ["", "&turn=1", "&turn=3", "&turn=5"]) {
    await page.goto("about:blank");
    await app.open(`${manyPawns(9)}&mode=explain${turn}`);
    await expect(app.status).toHaveText(answerFor(new URL(page.url()).hash));
  }
});

test("random actions cause no error and leave no stale answer", async ({ app, page }) => {
  test.setTimeout(test.info().timeout + ACTIONS * 400);
  await init();
  const { below } = seeded(Number(process.env.SEED ?? 1));
  const pick = (items) => items[below(items.length)];
  const point = () => [160 + below(580), 70 + below(580)];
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
    () => pressOneOf(".tabs button"),
    () => pressOneOf("#modes button"),
    () => pressOneOf("#side button"),
    () => pressOneOf("#side input[type], #stage button"),
    () =>
      page.keyboard.press(pick(["Space", "ArrowLeft", "ArrowRight", "End", "Home", "Control+z", "Control+Shift+z"])),
    () => app.paste(pick(TEXTS)),
    async () => {
      const isThere = await page.evaluate(
        (id) => {
          document.querySelector("#more details")?.setAttribute("open", "");
          document.getElementById(id)?.select();
          document.getElementById(id)?.focus();
          return document.activeElement.id === id;
        },
        pick(["rows", "cols"]),
      );
      if (isThere) await page.keyboard.insertText(pick(["1", "3", "4", "8", "50", "x", "5000"]));
      await page.keyboard.press("Enter");
      await page.keyboard.press("Escape");
    },
    async () => below(6) || (await page.reload(), await page.waitForSelector("#status[aria-busy]")),
  ];

  await app.open();
  for (let count = 1; count <= ACTIONS; count++) {
    await pick(actions)();
    await page.evaluate(() => document.querySelector("dialog[open]")?.close());
    if (count % 5) continue;
    await expect(async () => {
      await page.evaluate(() => document.querySelector("dialog[open]")?.close());
      await pressOneOf("#retry");
      expect((await app.status.textContent()).trim()).toMatch(answerFor(new URL(page.url()).hash));
    }, `after ${count} actions`).toPass();
  }
});

test("at any moment of the timeline, a click does what the picture and its labels say", async ({ app, page }) => {
  test.setTimeout(test.info().timeout + ACTIONS * 400);
  await init();
  await page.addInitScript(spyOnCanvas);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { below } = seeded(Number(process.env.SEED ?? 1));
  const pick = (items) => items[below(items.length)];
  const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const checked = { pawn: 0, knight: 0, label: 0, move: 0 };

  async function click([x, y]) {
    const box = await page.locator("#board").boundingBox();
    await page.mouse.click(box.x + x, box.y + y);
    await app.settled();
  }
  async function squareAt([left, top]) {
    const { x, y, k } = await app.camera();
    return [Math.floor((top - y) / k), Math.floor((left - x) / k)];
  }
  /** A piece that no other overlaps. */
  function lone(piece, { pawns, knights }) {
    return piece && [...pawns, ...knights].every((other) => other === piece || distance(other.base, piece.base) > 45);
  }

  const game = "#capture?knight=26,22&pawns=6,9;5,31;13,44;17,18;29,5;31,38;43,14;45,43";
  const probes = {
    async pawn(picture, before) {
      const pawn = pick(picture.pawns);
      if (!lone(pawn, picture)) return false;
      // Its head lies on the square above its own.
      await click(pawn.head);
      expect(problemIn(app.link()).capture.pawns).toEqual([...before.capture.pawns, await squareAt(pawn.head)]);
    },
    async knight(picture, before) {
      const knight = picture.knights.at(-1);
      if (!lone(knight, picture)) return false;
      const box = await page.locator("#board").boundingBox();
      await page.mouse.move(box.x + knight.base[0], box.y + knight.base[1]);
      await page.mouse.down();
      await page.mouse.move(...(await app.point([1, 48])), { steps: 2 });
      await page.mouse.up();
      await expect.poll(() => problemIn(app.link()).capture).toEqual({ ...before.capture, knight: [1, 48] });
    },
    async label({ texts }, before) {
      const [, name, total] = pick(texts.map(({ text }) => /^([A-H]) (\d+)$/.exec(text)).filter(Boolean));
      await app.click(before.capture.pawns[name.charCodeAt(0) - 65]);
      const after = problemIn(app.link());
      // The choice that was made before only plays on.
      const line = after.taken.slice(0, after.taken.indexOf(name.charCodeAt(0) - 65) + 1);
      expect(outlook({ ...after, taken: line })).toBe(Number(total));
    },
    async move({ texts }) {
      const [, step, row, col] = texts
        .map(({ text }) => /^Step (\d+): \((\d+), (\d+)/.exec(text))
        .find(Boolean)
        .map(Number);
      await expect(app.status).toContainText(step === 36 ? "Tour complete" : `${step} of 36`);
      const squares = await Promise.all(texts.map(({ x, y }) => squareAt([x, y])));
      const isFree = (square) =>
        square.every((line) => line >= 0 && line < 6) && !squares.some((it) => String(it) === String(square));
      const to = pick(LEAPS.map(([down, right]) => [row + down, col + right]).filter(isFree));
      if (!to) return false;
      await app.click(to);
      expect((await painted(app, page)).texts.map(({ text }) => text)).toContain(
        `Step ${step + 1}: (${to.join(", ")})`,
      );
    },
  };
  const links = {
    pawn: game,
    knight: game,
    label: `${game}&mode=play&values=1&taken=1,2,6&computer=none`,
    move: "#tour?size=6x6&start=0,0&mode=play&path=1,2;2,4&finish=1",
  };

  for (let count = 0; count < ACTIONS / 6; count++) {
    const kind = Object.keys(probes)[count % 4];
    await page.goto("about:blank");
    await app.open(links[kind]);
    await app.slider.fill(String(below(Number(await app.slider.getAttribute("max")) + 1)));
    await app.settled();
    if ((await probes[kind](await painted(app, page), problemIn(links[kind]))) !== false) checked[kind]++;
  }
  expect(Math.min(...Object.values(checked)), JSON.stringify(checked)).toBeGreaterThan(ACTIONS / 100);
});
