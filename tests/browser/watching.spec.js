// The replay that explains itself.
import { OPENING, PHONE, expect, test } from "./driver.js";

test("the rows rank the pawns as moves now and later, and follow the turn", async ({ app, page }) => {
  const rows = page.getByRole("list", { name: "Pawns" }).getByRole("listitem");
  await app.open(`${OPENING}&step=0`);
  await expect(page.locator("#sentence")).toContainText("Alice picks B, though H is farther H gains 2 moves now");
  await expect(rows.locator("b")).toHaveText([..."BCFEGHAD"]);
  await expect(app.button("Take (45, 43)").locator(".now, .later, .total")).toHaveText(["14", "85", "99"]);
  await page.getByRole("button", { name: "Turn 2: Bob takes (13, 44)" }).click();
  await expect(app.slider).toHaveValue("12");
  await expect(rows.first().locator("b, .past, .now, .later, .total")).toHaveText(["C", "12", "7", "86", "105"]);
  await app.press("Remove pawn B from (5, 31)");
  expect(app.link()).toBe(OPENING.replace("5,31;", ""));
});

test("a row or a pawn that is pointed at shows its game, and a click on the row plays on", async ({ app, page }) => {
  await app.open(`${OPENING}&step=0`);
  // In the game after H, Bob goes on to F by this square.
  const isOnBobsRoute = async () => (([red, , blue]) => blue > red)(await app.colour([39, 40.2]));
  expect(await isOnBobsRoute()).toBe(false);
  await app.button("Take (45, 43)").hover();
  await expect.poll(isOnBobsRoute).toBe(true);
  await page.mouse.move(...(await app.point([2, 2])));
  await expect.poll(isOnBobsRoute).toBe(false);
  await page.mouse.move(...(await app.point([45, 43])));
  await expect.poll(isOnBobsRoute).toBe(true);
  await app.press("Take (45, 43)");
  await expect(app.status).toContainText("H cost Alice 6 moves in the end: B was best.");
  await expect(page.locator(".revealed")).toContainText("B 105 C 105 F 101");
  await expect(page.locator(".choice .total").first()).toHaveText("?");
});

test("each turn's segment is as long as its moves, and a drag along them scrubs", async ({ app, page }) => {
  await app.open(`${OPENING}&step=0`);
  const turns = page.getByRole("list", { name: "Turns" });
  const { x, y, width } = await turns.boundingBox();
  const widths = await turns.getByRole("listitem").evaluateAll((all) => all.map((it) => it.offsetWidth));
  expect(widths.map((it) => Math.round((105 * it) / width))).toEqual([12, 7, 20, 9, 17, 7, 25, 8]);
  await page.mouse.move(x + 5, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + (width * 30) / 105, y + 20, { steps: 4 });
  await page.mouse.up();
  await expect(page.locator("#counter")).toHaveText("30 of 105");
});

test("in Play a click takes the nearest pawn, whatever label is near", async ({ app }) => {
  const link = "#capture?knight=26,22&pawns=20,20;21,21;20,22;22,20;21,23;5,5;45,45;23,22";
  await app.open(`${link}&values=1&mode=play`);
  await app.click([20, 20]);
  expect(app.link()).toContain("taken=0&");
  await app.press("Take back").then(app.settled);
  await app.click([6, 6]);
  expect(app.link()).toContain("taken=5&");
});

for (const [name, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("the board, the answer, the sentence and the timeline show in a wide font and a narrow one", async ({
      app,
      page,
    }) => {
      await app.open(`${OPENING}&step=0`);
      for (const font of ["'DejaVu Sans', Verdana", "Inter, Arial"]) {
        await page.addStyleTag({ content: `:root { font-family: ${font} }` });
        for (const part of ["#board", "#status", "#sentence", "#timeline", "nav"])
          await expect(page.locator(part), `${part} in ${font}`).toBeInViewport({ ratio: 0.99 });
        const [sentence, prompt] = [
          await page.locator("#sentence").boundingBox(),
          await page.locator("#prompt").boundingBox(),
        ];
        expect(sentence.y + sentence.height).toBeLessThanOrEqual(prompt.y);
      }
    });
  });
}
