// Drives the page as a person would, and fails any test in which the page throws or a job fails.
import { test as base, expect } from "@playwright/test";

export { expect };

export function drive(page) {
  const app = {
    status: page.getByRole("status"),
    alert: page.getByRole("alert"),
    slider: page.getByRole("slider", { name: "Step" }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    press: (name) => app.button(name).click(),
    settled: () => expect(app.status).toHaveAttribute("aria-busy", "false"),
    address: () => decodeURIComponent(new URL(page.url()).hash),
    /** The address without the moment and the view. */
    link: () => app.address().replace(/&(step|zoom)=[^&]*/g, ""),
    frame: () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),

    async open(link = "") {
      await page.goto(`./${link}`);
      await app.settled();
      await app.frame();
    },

    /** The camera, which d3-zoom keeps on the canvas. */
    camera: () => page.locator("#board").evaluate((canvas) => ({ ...canvas["__zoom"] })),

    /** Whether a square's middle lies inside the axes and the caption. */
    async shows(square) {
      const [x, y] = await app.point(square);
      const box = await page.locator("#board").boundingBox();
      return x > box.x + 24 && x < box.x + box.width && y > box.y + 20 && y < box.y + box.height - 8;
    },

    async point([row, col]) {
      const { x, y, k } = await app.camera();
      const box = await page.locator("#board").boundingBox();
      return [box.x + x + (col + 0.5) * k, box.y + y + (row + 0.5) * k];
    },

    async click(square) {
      await page.mouse.click(...(await app.point(square)));
      await app.settled();
    },

    /** Real touches: each finger rests for a while, and slides from its first point to its second. */
    async slide(fingers, { restMs = 0, whileHeld } = {}) {
      const device = await page.context().newCDPSession(page);
      // The events carry their own times, so that a busy machine cannot turn a quick slide into a rest.
      const landed = Date.now() / 1000;
      const touch = (type, share, ms) => {
        const at = ([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share });
        const touchPoints = type === "touchEnd" ? [] : fingers.map(at);
        return device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: landed + ms / 1000 });
      };
      await touch("touchStart", 0, 0);
      await page.waitForTimeout(restMs);
      for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share, restMs + 40 * share);
      // Lifted at speed, a finger would fling, and the browser would take the next tap for the end of that.
      await page.waitForTimeout(150);
      await whileHeld?.();
      await touch("touchEnd", 1, restMs + 190);
    },

    async drag(from, to, whileHeld) {
      await page.mouse.move(...(await app.point(from)));
      await page.mouse.down();
      await page.mouse.move(...(await app.point(to)), { steps: 4 });
      await whileHeld?.();
      await page.mouse.up();
      await app.settled();
    },

    /** The canvas's red, green and blue at a square; fractions move off its centre. */
    async colour([row, col]) {
      await app.frame();
      const { x, y, k } = await app.camera();
      const at = [x + (col + 0.5) * k, y + (row + 0.5) * k];
      return page.locator("#board").evaluate((canvas, point) => {
        const [left, top] = point.map((length) => length * devicePixelRatio);
        return Array.from(canvas.getContext("2d").getImageData(left, top, 1, 1).data.slice(0, 3));
      }, at);
    },

    isDark: async (square) => Math.max(...(await app.colour(square))) < 130,

    async picture() {
      await app.frame();
      return page.locator("#board").evaluate((canvas) => canvas.toDataURL());
    },

    unfold: () => page.locator("#more details").evaluate((fold) => (fold.open = true)),

    async setSide(name, text) {
      await app.unfold();
      await page.getByLabel(name, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    },

    async paste(text) {
      await page.evaluate((content) => navigator.clipboard.writeText(content), text);
      await page.keyboard.press("ControlOrMeta+V");
    },

    /** Exports text in a format, with Copy or Save. */
    async exportText(format, button) {
      await app.press("Share");
      await app.press("Text");
      await page.getByLabel("Format").selectOption({ label: format });
      await app.press(button);
    },

    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
  return app;
}

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const OPENING = "#capture?knight=26,22&pawns=6,9;5,31;13,44;17,18;29,5;31,38;43,14;45,43";

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  /** What every page has thrown or reported. A test that expects an error takes it out. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (report) => errors.push(report.error().stack || report.error().message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  app: ({ page }, use) => use(drive(page)),
});

/** A link to `count` pawns spread over the 50 × 50 board. */
export const manyPawns = (count) =>
  `#capture?knight=25,25&pawns=${Array.from({ length: count }, (_, index) => [(2 * index + 1) % 50, (index * 17) % 50]).join(";")}`;
