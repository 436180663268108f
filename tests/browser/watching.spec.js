// The replay that explains itself.
import { OPENING, PHONE, expect, test } from "./driver.js";
import { painted, spyOnCanvas } from "./spy.js";

test("the rows rank the pawns as moves now and later, and follow the turn", async ({ app, page }) => {
  const rows = page.getByRole("list", { name: "Pawns" }).getByRole("listitem");
  await app.open(`${OPENING}&step=0`);
  await expect(page.locator("#sentence")).toContainText("Alice picks B, though H is farther H gains 2 moves now");
  await expect(rows.locator("b")).toHaveText([..."BCFEGHAD"]);
  await expect(app.button("Take (45, 43)").locator(".now, .later, .total")).toHaveText(["14", "85", "99"]);
  await page.getByRole("button", { name: "Turn 2: Bob takes (13, 44)" }).click();
  await expect(app.slider).toHaveValue("12");
  await expect(rows.first().locator("b, .now, .later, .total")).toHaveText(["C", "7", "86", "105"]);
  await expect(page.locator(".legend")).toContainText("12 so far");
  await rows.last().hover();
  await app.press("Remove pawn B from (5, 31)");
  expect(app.link()).toBe(OPENING.replace("5,31;", ""));
});

test("a row that is pointed at shows its game and a click plays it, but a pawn that a click would remove does not", async ({
  app,
  page,
}) => {
  await app.open(`${OPENING}&step=0`);
  // In the game after H, Bob goes on to F by this square.
  const isOnBobsRoute = async () => (([red, , blue]) => blue > red)(await app.colour([39, 40.2]));
  expect(await isOnBobsRoute()).toBe(false);
  await app.button("Take (45, 43)").hover();
  await expect.poll(isOnBobsRoute).toBe(true);
  await page.mouse.move(...(await app.point([45, 43])));
  await expect.poll(isOnBobsRoute).toBe(false);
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

test("in Play a click on a label takes that label's pawn", async ({ app, page }) => {
  await page.addInitScript(spyOnCanvas);
  await app.open("#capture?knight=26,22&pawns=20,20;21,21;20,22;22,20;21,23;5,5;45,45;23,22&values=1&mode=play");
  const box = await page.locator("#board").boundingBox();
  const labels = (await painted(app, page)).texts.filter(({ text }) => /^[A-H] \d+$/.test(text));
  expect(labels.length).toBeGreaterThan(5);
  for (const { text, x, y } of labels) {
    await page.mouse.click(box.x + x, box.y + y - 4);
    await expect.poll(app.link, text).toContain(`taken=${text.charCodeAt(0) - 65}&`);
    await app.press("Undo").then(app.settled);
  }
});

for (const row of [0, 49]) {
  test(`the invitation keeps off a route along row ${row}`, async ({ app, page }) => {
    await app.open(`#capture?knight=${row},0&pawns=${row},49`);
    const { y, height } = await page.locator("#invitation").boundingBox();
    const [, routeY] = await app.point([row, 25]);
    expect(Math.abs(y + height / 2 - routeY)).toBeGreaterThan(3 * height);
  });
}

test("the board says how to place until the first edit, and again while it is empty", async ({ app, page }) => {
  const invitation = page.locator("#invitation");
  await app.open();
  await expect(invitation).toHaveText("Click a square to add a pawn");
  await app.click([47, 25]);
  await expect(invitation).toHaveCount(0);
  expect(app.link()).toBe(`${OPENING};47,25`);
  await app.press("Clear");
  await expect(invitation).toHaveText("Click a square to place the knight");
});

test("in Play a click beside a pawn takes it", async ({ app }) => {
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
        for (const part of ["#board", "#status", "#sentence", "#timeline", "#invitation", "nav"])
          await expect(page.locator(part), `${part} in ${font}`).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}
