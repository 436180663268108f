import { expect, manyPawns, test } from "./driver.js";

test("a panic in a worker reaches the console with its cause, and the page recovers", async ({ app, page, errors }) => {
  await app.open("#tour?size=5x5&clues=0,4,2;7,3,0");
  await expect(page.locator(".count"), "no other job is under way").toBeVisible();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job) {
      if (job.name !== "studyTour") return postMessage.call(this, job);
      Worker.prototype.postMessage = postMessage;
      // The page never sends a walk that is off the board, so the module does not check for one.
      this.postMessage({
        name: "finishTour",
        request: {
          problem: job.request,
          squares: [
            [99, 99],
            [0, 0],
          ],
        },
      });
    };
    location.hash = "#tour?size=6x6";
  });
  await expect(app.status).toContainText("unexpected error");
  await expect.poll(() => errors).toHaveLength(1);
  expect(errors.pop()).toMatch(/studyTour failed.*panicked at src.\S+\.rs:\d+.*index out of bounds/s);
  await app.press("Solve again");
  await expect(app.status).toContainText("36 squares");
});

test("memory is blamed when the module could not get it", async ({ playwright, launchOptions, baseURL }) => {
  // 16 MB, in pages of 64 kB.
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=256"] });
  try {
    const page = await browser.newPage({ baseURL, locale: "en" });
    const [error] = await Promise.all([page.waitForEvent("pageerror"), page.goto(`./${manyPawns(24)}`)]);
    expect(error.message).toContain("could not spare");
    await expect(page.getByRole("status")).toContainText("ran out of memory");
  } finally {
    await browser.close();
  }
});
