// Drives the page as a person would, and fails any test in which the page throws.
import { test as base, expect } from "@playwright/test";

export { expect };

export function drive(page) {
  const app = {
    status: page.getByRole("status"),
    alert: page.getByRole("alert"),
    slider: page.getByRole("slider", { name: "Step" }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    press: (name) => app.button(name).click(),
    settled: () => expect(app.status).toHaveAttribute("aria-busy", "false", { timeout: 30_000 }),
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
      const [[x, y], box] = [await app.point(square), await page.locator("#board").boundingBox()];
      return x > box.x + 34 && x < box.x + box.width && y > box.y + 22 && y < box.y + box.height - 36;
    },

    async point([row, col]) {
      const [{ x, y, k }, box] = [await app.camera(), await page.locator("#board").boundingBox()];
      return [box.x + x + (col + 0.5) * k, box.y + y + (row + 0.5) * k];
    },

    async click(square) {
      await page.mouse.click(...(await app.point(square)));
      await app.settled();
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

    async setSide(name, text) {
      await page.getByLabel(name, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    },

    async paste(text) {
      await page.evaluate((content) => navigator.clipboard.writeText(content), text);
      await page.keyboard.press("ControlOrMeta+V");
    },

    /** Exports text in a format, with Copy or Save. */
    async exportText(format, button) {
      await app.press("Export");
      await page.getByLabel("Format").selectOption({ label: format });
      await app.press(button);
    },

    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
  return app;
}

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  app: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(drive(page));
    expect(errors).toEqual([]);
  },
});

/** A link to `count` pawns spread over the 50 × 50 board. */
export const manyPawns = (count) =>
  `#capture?knight=25,25&pawns=${Array.from({ length: count }, (_, index) => [2 * index + 1, (index * 17) % 50]).join(";")}`;
