import { readFileSync } from "node:fs";
import { init, tourOfKnight } from "knightwork";
import { expect, test } from "./driver.js";

test.use({ reducedMotion: "reduce" });

const rowOf = (page, name) =>
  page.getByRole("row").filter({ has: page.getByText(new RegExp(`^${name}( \\(line \\d+\\))?$`)) });

const wrongAnswer = (output, expected) =>
  `Wrong Answer\nInput\nkx =\n0\nky =\n0\npositions =\n[[6,9],[2,8],[0,10]]\nOutput\n${output}\nExpected\n${expected}`;

test("a pasted wrong answer is diagnosed, survives a reload, and shrinks", async ({ app, page }) => {
  await app.open();
  const far = (await app.camera()).k;
  await app.paste(wrongAnswer(13, 12));
  await expect(app.status).toContainText("12 moves");
  expect((await app.camera()).k).toBeGreaterThan(2 * far);
  await page.reload();
  await expect(page.locator(".diagnosis")).toContainText("Your answer, 13, is wrong");
  const cause = page.locator(".cause", { hasText: "Both players maximise" });
  await expect(cause.locator("td.bad")).toHaveText("Bob B +4");
  await app.paste("assert maxMoves(1, 1, [(0, 0), (9, 9), (5, 20)]) == 1");
  await expect(page.locator(".diagnosis")).toContainText("The text’s Expected, 1, is wrong");
  await expect(page.locator(".diagnosis")).toContainText("None of the known mistakes gives 1");
  await app.press("Undo");
  await expect(app.status).toContainText("12 moves");
  await app.paste(wrongAnswer(15, 12));
  await page.getByRole("button", { name: "See it fail with only 2 pawns" }).click();
  await expect(page.locator(".cause")).toContainText(["measured from the start square"]);
});

test("a typed answer is diagnosed, and the position copies out as a test case", async ({ app, page }) => {
  await app.open("#capture?knight=1,1&pawns=0,0");
  await page.getByText("Board and options").click();
  await page.getByLabel("Check my answer").fill("2");
  await page.keyboard.press("Enter");
  await expect(page.locator(".cause")).toContainText("infinite board");
  await app.exportText("As on LeetCode", "Copy");
  await expect.poll(app.clipboard).toBe("1\n1\n[[0,0]]");
});

test("with several cases the user picks one, and bad text is kept with its fault", async ({ app, page }) => {
  await app.open();
  await app.press("Paste");
  await page.getByLabel("Text to read").fill("1\n1\n[[0,0]]\n0\n2\n[[1,1],[2,2],[3,3]]");
  await app.press("Read");
  await page.getByRole("button", { name: "Case 2" }).click();
  await expect(app.status).toContainText("8 moves");
  await app.paste("<b>x</b>\nkx = 3, ky = 4, positions = [[5,5],[0");
  await expect(page.getByRole("dialog")).toContainText("Line 2");
  await expect(page.getByLabel("Text to read")).toHaveValue(/^<b>x/);
  await expect(page.locator("#status")).toContainText("8 moves");
});

test("a broken tour opens on its fault, and can be finished", async ({ app, page }) => {
  await app.open();
  await app.paste("1 22 11 16 3\n12 17 2 23 10\n7 24 21 4 15\n18 13 6 9 20\n25 8 14 19 5");
  await expect(app.status).toContainText("Not a tour");
  expect(await app.slider.inputValue()).toBe("12");
  await page.reload();
  await expect(app.slider).toHaveValue("12");
  const [red, green] = await app.colour([4.485, 2.2]);
  expect(red - green).toBeGreaterThan(40);
  await app.press("Keep it up to step 13, and finish it");
  await expect(app.status).toContainText("Tour complete Your first 13 squares");
});

test("a dropped file is read if it is Unicode, and otherwise says how to save it", async ({ app, page }) => {
  await app.open();
  async function drop(bytes) {
    const dataTransfer = await page.evaluateHandle(
      (content) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(content)], "tour.txt"));
        return data;
      },
      [...bytes],
    );
    await page.dispatchEvent("#board", "drop", { dataTransfer });
  }
  await drop(Buffer.from("\ufeff[[0,3,6,9],[11,8,1,4],[2,5,10,7]]", "utf16le"));
  await expect(app.status).toContainText("A valid open tour");
  await drop(Buffer.from("Zoë: [[0]]", "latin1"));
  await expect(page.getByRole("dialog")).toContainText("Save it as UTF-8");
});

test("a tour too large for a link is checked, and Copy link says so", async ({ app }) => {
  await init();
  await app.open();
  await app.paste(JSON.stringify(tourOfKnight(500, 500, 0, 0)));
  await expect(app.status).toContainText("250,000 squares");
  await app.press("Share");
  await app.press("Copy link");
  await expect(app.alert).toContainText("too large for a link");
});

test("names and totals alone ask for their position and their column", async ({ app, page }) => {
  await app.open("#capture?knight=0,2&pawns=1,1;2,2;3,3");
  await app.paste("Name\tTries\tQ1\nAna\t1\t8 moves\nBo\t8\t6\nCy\t\t\nClass average\t4.5\t7");
  await expect(page.getByRole("dialog")).toContainText("The table has no position");
  await page.getByRole("button", { name: "Mark it against the game on the board" }).click();
  await expect(page.getByRole("dialog")).not.toContainText("Right");
  await page.getByLabel("Which column holds the answers?").selectOption("Q1");
  await expect(rowOf(page, "Ana")).toContainText("Right: 8");
  await expect(rowOf(page, "Bo")).toContainText("Wrong: 6, not 8");
  await expect(rowOf(page, "Cy")).toContainText("No answer");
  await expect(page.getByRole("dialog")).toContainText("Columns not read: Tries.");
  await expect(rowOf(page, "Class average")).toContainText("Not marked");
});

test("the sample class is marked, and an edit takes its list away", async ({ app, page }) => {
  await app.open();
  await app.press("Paste");
  await app.press("Show a sample class");
  await expect(page.getByRole("dialog")).toContainText("1 right, 1 wrong, 1 with no answer");
  await expect(app.button("Read")).toBeHidden();
  await page.getByLabel("Text to read").press("End");
  await page.keyboard.type("1");
  await expect(app.button("Read")).toBeVisible();
  await expect(page.getByRole("button", { name: "Save as CSV" })).toHaveCount(0);
});

test("a row that cannot be read is not counted as unanswered, and an opened row keeps its name", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste("Name\tTour\nAna\t[[0,3,6,9],[11,8,1,4],[2,5,10,7]]\nBo\t[[0,3,6,9],[11,8,1,4],[2,5,10]]\nCy\t");
  await expect(page.getByRole("dialog")).toContainText("1 right, 0 wrong, 1 with no answer, 1 not marked.");
  await page.getByRole("button", { name: /^Ana/ }).click();
  await expect(app.alert).toContainText("Ana: Read a tour on 3 × 4.");
});

test("a selection is read alone, and the box keeps the rest", async ({ app, page }) => {
  await app.open();
  await app.press("Paste");
  const box = page.getByLabel("Text to read");
  await box.fill("maxMoves(1, 1, more)\nmaxMoves(0, 2, [[1,1],[2,2],[3,3]])");
  await box.press("Shift+Home");
  await app.press("Read the selection");
  await expect(app.status).toContainText("8 moves");
  await app.press("Paste");
  await expect(box).toHaveValue(/more/);
});

test("an output that is a starting value gets a word that lasts", async ({ app, page }) => {
  await app.open();
  for (const output of ["inf", 2147483647]) {
    await app.paste(wrongAnswer(output, 12));
    await expect(page).toHaveURL(new RegExp(`=${output}`));
    await page.reload();
    await expect(page.locator(".diagnosis")).toContainText(`Your answer, ${output}, is wrong`);
    await expect(page.locator(".diagnosis")).toContainText("starting value");
  }
});

test("a class is marked in one paste, opened by a click, and saved with names as text", async ({ app, page }) => {
  await app.open();
  await app.paste("Student;kx;ky;positions;Answer\nAna;1;1;[[0,0]];4\n=Bo();1;1;[[0,0]];2\n<i>Cy</i>;1;1;[[0,0]];inf");
  await expect(page.getByRole("dialog")).toContainText("1 right, 2 wrong");
  const saved = page.waitForEvent("download");
  await app.press("Save as CSV");
  const csv = readFileSync(await (await saved).path(), "utf8");
  const [header, , second, third] = csv.split("\n");
  expect(header).toBe('\ufeff"Student","kx","ky","positions","Answer","Mark","Right answer","Note"');
  expect(second).toMatch(/^"'=Bo\(\)","1","1","\[\[0,0\]\]","2","Wrong","4",".*infinite board/);
  expect(third).toMatch(/^"<i>Cy<\/i>",.*"inf","Wrong","4"/);
  await page.getByRole("button", { name: "=Bo()" }).click();
  await expect(page).toHaveURL(/answer=2/);
  await app.press("Paste");
  await expect(rowOf(page, "Ana")).toContainText("Right: 4");
});

test("a large class is grouped by mistake and filtered, under a tally that stays in view", async ({ app, page }) => {
  const answers = [12, 13, 12, 11, "absent", 13];
  const rows = Array.from({ length: 300 }, (_, at) => `S${at},${answers[at % answers.length]}`);
  await app.open();
  await app.paste(`Week 3\nkx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]]\nName,Answer\n${rows.join("\n")}`);
  await expect(rowOf(page, "S1").getByRole("button")).toHaveCount(100);
  await expect(page.getByText("Both players maximise")).toHaveCount(1);
  await page.getByRole("listitem").filter({ hasText: "Week 3" }).scrollIntoViewIfNeeded();
  await expect(page.getByText("100 right, 150 wrong, 50 not marked.")).toBeInViewport();
  await app.press("Wrong");
  await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(2);
  await app.press("Not marked");
  await expect(rowOf(page, "S4")).toContainText("“absent” is not clearly one total");
  await page.getByRole("button", { name: "S4 (line 8)" }).click();
  await app.press("Paste");
  await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(1);
});

test("Paste opens ready for a new text, and lists answers that have no header", async ({ app, page }) => {
  await app.open();
  await app.paste("1\n1\n[[0,0]]\n0\n2\n[[1,1],[2,2],[3,3]]");
  await app.press("Close");
  await app.press("Paste");
  const text = "kx = 1, ky = 1, positions = [[0,0]]\nAnn - 4\nBo - 2";
  await expect(page.getByLabel("Text to read")).toBeFocused();
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByLabel("Text to read")).toHaveValue(text);
  await expect(rowOf(page, "Bo")).toContainText("under the headers Name and Answer");
});

test("a table of moves with a wrong sign names the leap that it lacks", async ({ app, page }) => {
  await app.open();
  await app.paste("dx = [2, 1, -1, -2, -2, -1, 1, -2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]");
  await expect(page.getByRole("dialog")).toContainText("lacks the leap (2, -1)");
});

test("a dot is unvisited until a click makes it a hole, which the link keeps", async ({ app, page }) => {
  await app.open();
  await app.paste("4 1 6\n7 . 3\n2 5 8");
  await expect(app.status).toContainText("never reaches (1, 1)");
  await app.press("Take as blocked");
  await expect(app.status).toContainText("A valid");
  await expect(page).toHaveURL(/tour=.*switched=1/);
  await page.reload();
  await expect(page.locator("#side")).toContainText("1 square without a step taken as blocked");
  await app.open("#tour?size=3x3&pasted=4+1+6%0A7+.+3%0A2+5+8");
  await expect(app.status).toContainText("A valid");
});

test("an older link's text that is no longer read opens whole in Paste", async ({ page }) => {
  const text = "0 3 6 9   0 3 6 9\n11 8 1 4   11 8 1 4\n2 5 10 7   2 5 10 7";
  await page.goto(`./#tour?size=3x4&pasted=${encodeURIComponent(text)}`);
  await expect(page.getByLabel("Text to read")).toHaveValue(text);
  await expect(page.getByRole("dialog")).toContainText("more than one board");
});

test("a bare tour problem opens, and a tour from a hopeless square says why", async ({ app, page }) => {
  await app.open();
  await app.paste("m = 3, n = 4, r = 1, c = 0");
  await expect(page).toHaveURL(/#tour\?size=3x4&start=1,0/);
  await app.paste("[[-1,0,13,4,9],[14,5,10,-1,12],[-1,-1,1,8,3],[-1,15,6,11,-1],[-1,-1,-1,2,7]]");
  await expect(page.locator("#side")).toContainText("No tour starts there");
});
