import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./driver.js";

/** Quarters the time limits, for a program that is meant to run into them. */
const shortenLimits = (page) => page.evaluate(() => localStorage.setItem("knightwork.time-scale", "0.25"));

const python = (start) => `class Solution:
    def maxMoves(self, kx: int, ky: int, positions: List[List[int]]) -> int:
        @cache
        def distances(source):
            far, queue = {source: 0}, deque([source])
            while queue:
                x, y = queue.popleft()
                for a, b in product((-2, -1, 1, 2), repeat=2):
                    if abs(a) != abs(b) and 0 <= x + a < 50 and 0 <= y + b < 50 and (x + a, y + b) not in far:
                        far[x + a, y + b] = far[x, y] + 1
                        queue.append((x + a, y + b))
            return far

        def play(at, left, alice):
            totals = [distances(at)[to] + play(to, left - {to}, not alice) for to in left]
            return 0 if not left else max(totals) if alice else min(totals + [${start}])

        return play((kx, ky), frozenset(map(tuple, positions)), True)
`;

const javascript = (key, outside = "") => `${outside}
var maxMoves = function (kx, ky, positions) {
  ${outside ? "" : "const memo = new Map();"}
  const distances = [...positions, [kx, ky]].map((source) => {
    const far = new Map([[source[0] * 50 + source[1], 0]]);
    for (const [cell, moves] of far)
      for (const [a, b] of [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]) {
        const [x, y] = [Math.floor(cell / 50) + a, (cell % 50) + b];
        if (x >= 0 && y >= 0 && x < 50 && y < 50 && !far.has(x * 50 + y)) far.set(x * 50 + y, moves + 1);
      }
    return positions.map(([x, y]) => far.get(x * 50 + y));
  });
  function play(at, mask, alice) {
    if (memo.has(${key})) return memo.get(${key});
    const totals = positions.flatMap((_, to) => (mask >> to & 1 ? [] : distances[at][to] + play(to, mask | 1 << to, !alice)));
    memo.set(${key}, totals.length && (alice ? Math.max : Math.min)(...totals));
    return memo.get(${key});
  }
  return play(positions.length, 0, true);
};
console.log(maxMoves(1, 1, [[0, 0]]));`;

const doing = (body) => `function maxMoves(kx, ky, positions) {\n  ${body}\n  return 1;\n}`;

const program = (name) => readFileSync(`tests/data/programs/${name}.txt`, "utf8");

const editor = (page) => page.getByLabel("Your code");
const verdict = (page) => page.locator(".verdict");

async function write(app, page, code) {
  if (!(await page.getByRole("dialog").isVisible())) await app.press("Test my code");
  await editor(page).press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
}

async function run(app, page, code) {
  await write(app, page, code);
  await app.press("Test this code");
}

test("a program that is pasted on a starter takes its place, and a body goes into it", async ({ app, page }) => {
  await app.open();
  await app.press("Test my code");
  const editor = page.locator(".cm-content");
  await expect(editor).toBeFocused();
  await app.paste("return 4");
  await expect(editor).toContainText(/def maxMoves.*return 4/);
  await page.keyboard.press("ControlOrMeta+Z");
  await app.paste("function maxMoves(kx, ky, positions) {\n  return 4;\n}\n");
  await expect(editor).toHaveText(/^function maxMoves[^:]*$/);
});

test("Python comes on first use from the page's folder, whatever types the host names, and is sandboxed", async ({
  app,
  page,
  baseURL,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await page.route("**/pyodide/*", (route) =>
    route.fulfill({
      path: `dist/${route.request().url().replace(baseURL, "")}`,
      contentType: "application/octet-stream",
    }),
  );
  await app.open();
  await app.paste(python("0"));
  await expect(page.getByRole("dialog")).toContainText("Python: maxMoves, for 3283");
  expect(requests.join()).not.toContain("pyodide");
  await app.press("Test this code");
  await expect(verdict(page)).toContainText("Bob’s minimum starts at 0");
  expect(requests.join()).toContain("pyodide.asm.wasm");
  expect(requests.filter((address) => address.startsWith("http") && !address.startsWith(baseURL))).toEqual([]);

  await run(app, page, python("best"));
  await expect(verdict(page)).toContainText("crashed on line 16: NameError");
  await expect(page.locator(".blamed")).toContainText("[best]");
  const solution = (body) => `import js\ndef max_moves(kx, ky, positions):\n    ${body}`;
  for (const [body, said] of [
    ["return js.origin", "returned 'null'"],
    ["js.indexedDB.open('a')", "SecurityError"],
    [`call = js.XMLHttpRequest.new(); call.open("GET", "${baseURL}", False); call.send()`, "NetworkError"],
    ["return SortedList([9, -7]).pop(0)", "returned -7"],
    ["import numpy", /No verdict.*numpy/],
    ["print('to', positions, file=sys.stderr); return 7", "It printedto [[1, 2]]"],
    ["print kx", /No verdict.*another version/],
    ["return [0] * 10 ** 8 * 5", "ran out of memory on line 3"],
  ]) {
    await run(app, page, solution(body));
    await expect(verdict(page)).toContainText(said);
  }

  await run(app, page, program("whole.py"));
  await expect(verdict(page)).toContainText("reads input that it was not given");
  await page.getByLabel("What it reads").fill("{n}\\n{r1}\\n{c1}");
  await page.getByLabel("Board size").fill("5");
  await app.press("Test this code");
  await expect(verdict(page)).toContainText("passed 13 cases");

  await page.getByLabel("What it reads").fill("");
  await run(app, page, 'print("0 3 6 9\\n11 8 1 4\\n2 5 10 7")\nwhile True:\n    input("Again? ")');
  await expect(verdict(page)).toContainText("printed a valid tour");
});

test("a failure shows its call and opens on the board, and goes from both when the code changes", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(javascript("mask"));
  await app.press("Test this code");
  await expect(verdict(page)).toContainText(/keyed on the mask alone.*maxMoves\(\d.*Came back\d+Wanted\d+/);
  await app.press("See it on the board");
  await expect(page.locator(".diagnosis h2")).toContainText("is wrong");
  expect(app.address()).not.toContain("maxMoves");
  await app.press("Copy this case");
  const [, kx, ky, pawns] = /knight=(\d+),(\d+)&pawns=([\d,;]+)/.exec(app.link());
  await expect.poll(app.clipboard).toBe(`${kx}\n${ky}\n[[${pawns.replaceAll(";", "],[")}]]`);

  await app.press("Test my code");
  await expect(verdict(page)).toContainText("Failed");
  await editor(page).press("Enter");
  await expect(verdict(page)).toBeEmpty();
  await expect(page.locator(".diagnosis")).toHaveCount(0);
  expect(app.link()).toBe(`#capture?knight=${kx},${ky}&pawns=${pawns}`);
});

test("the editor keeps stored code, and some for each language, and takes Tab and a click outside", async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => localStorage.setItem("knightwork.code", "def maxMoves(kx, ky, positions):\n  return kept"));
  await app.press("Test my code");
  await expect(editor(page)).toContainText("return kept");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Rust");
  await expect(editor(page)).toContainText("pub fn max_moves");
  await editor(page).press("Tab");
  await page.keyboard.type("mine");
  await page.mouse.click(2, 2);
  await editor(page).press("Escape");
  await expect(app.button("Close")).toBeFocused();

  await page.reload();
  await app.press("Test my code");
  await expect(editor(page)).toContainText(" ".repeat(12) + "mine");
  await page.getByRole("combobox", { name: "Language" }).selectOption("Python");
  await expect(editor(page)).toContainText("return kept");
  await editor(page).focus();
  await app.paste("#".repeat(200_001));
  await expect(verdict(page)).toContainText("too long");
  await expect(editor(page)).toContainText("return kept");
});

test("code that misbehaves gets a true verdict, and the page lives on", async ({ app, page }) => {
  await app.open();
  await shortenLimits(page);
  for (const [code, said] of [
    [javascript("mask * 16 + at", "const memo = new Map();"), "fails only after an earlier call"],
    [doing("positions[7][0];"), "crashed on line 2: TypeError"],
    [doing("(function down() { down(); })();"), "recursed too deep on line 2"],
    [doing("return -Infinity;"), "returned -Infinity, but the answer is 1"],
    [doing("for (;;) console.log(kx);"), /^FailedIt never ended.*no answer in 6 seconds.*It printed0/],
    [doing("console.log({ kx }); positions[7][0];"), /crashed on line 2.*It printed\{"kx":0\}/],
    [doing("for (const all = []; ; ) all.push(new ArrayBuffer(2 ** 30));"), /^Failed.*ran out of memory on line 2/],
    [doing("let = = ;"), "cannot be run, because of line 2"],
  ]) {
    await run(app, page, code);
    await expect(verdict(page)).toContainText(said);
  }
  await run(app, page, doing("for (;;);"));
  await expect(page.locator("iframe")).toHaveCount(1);
  await app.press("Stop");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(app.button("Test this code")).toBeVisible();
});

// A worker that fills its heap takes its frame's process down. Playwright takes that for a crash of the whole page, so
// this test removes the frame, which leaves the page with the same silence.
test("a sandbox that dies in the middle of a call gives no verdict, and the next test runs", async ({ app, page }) => {
  await app.open();
  await run(app, page, doing("for (;;);"));
  await expect(page.locator(".doing")).toContainText("1 pawn");
  await page.locator("iframe").evaluate((frame) => frame.remove());
  await expect(verdict(page)).not.toBeEmpty();
  await expect(verdict(page)).toContainText(/^No verdict.*The sandbox ended/);
  await run(app, page, doing("return 3;"));
  await expect(verdict(page)).toContainText("returned 3, but the answer is 1");
});

test("a tour under any name passes from a Markdown fence, and a failed one shows its board", async ({ app, page }) => {
  const tour = `My answer:\n\`\`\`ts
function ride(m: number, n: number, r: number, c: number): number[][] {
  const board: number[][] = _.times(m, () => Array(n).fill(-1));
  const walk = (x: number, y: number, step: number): boolean => {
    if (board[x]?.[y] !== -1) return false;
    board[x][y] = step;
    for (const a of [-2, -1, 1, 2])
      for (const b of [3 - Math.abs(a), Math.abs(a) - 3]) if (step + 1 === m * n || walk(x + a, y + b, step + 1)) return true;
    board[x][y] = -1;
    return false;
  };
  walk(r, c, 0);
  return board;
}\n\`\`\``;
  await app.open();
  await run(app, page, tour);
  await expect(verdict(page)).toContainText("passed 46 cases");
  await run(app, page, tour.replace("-2, -1, 1, 2", "-2, 1, 2"));
  await expect(verdict(page)).toContainText(/found nothing.*ride\(3, 4, 2, 0\).*Came back(-1){12}/);
  await app.press("See it on the board");
  expect(app.link()).toBe("#tour?size=3x4&start=2,0&mode=play");
});

test("a whole program that is pasted into Paste lands in the editor, and reads as it does in Node", async ({
  app,
  page,
}) => {
  await app.open();
  await app.press("Paste");
  await page.getByLabel("Text to read").focus();
  await app.paste(program("whole.js"));
  await app.press("Test this code");
  await expect(verdict(page)).toContainText("printed a valid tour");
  const asking = `require("readline").createInterface({}).question("Row? ", (row) => {
    solve(board, +row, 0, 0)
    for (const cells of board) setTimeout(() => process.stdout.write(cells.join(" ") + "\\n"), 500)
  })`;
  await write(app, page, program("whole.js").replace(/^solve[^]*/m, asking));
  await page.getByText("If it reads input").click();
  await page.getByLabel("What it reads").fill("0");
  await page.getByLabel("Board size").fill("6");
  await app.press("Test this code");
  await expect(verdict(page)).toContainText("printed a valid tour");
});

test("a whole program that runs long is offered the forecast for its moves at once", async ({ app, page }) => {
  await app.open();
  await run(app, page, program("whole.js").replace("solve(board, 0, 0, 0)", "for (;;);"));
  await app.button("Meanwhile, see what its order of moves costs").click();
  await expect(page.locator("[data-rule=fixed] .total")).toHaveText("8,250,733 placements");
});

test("an article's example is read, its programs are offered, and the user picks one", async ({ app, page }) => {
  await app.open();
  await app.paste(
    `Input: kx = 1, ky = 1, positions = [[0,0]]\nOutput: 4\n${doing("return -1;")}\nOr else\n${doing("return -2;")}`,
  );
  await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(1);
  await app.press("Test its code");
  await expect(app.button("Test this code")).toBeDisabled();
  await page.getByLabel("maxMoves, line 8").check();
  await app.press("Test this code");
  await expect(verdict(page)).toContainText("returned -2");
});

test("C++ is tested in three steps on LeetCode, whose cases also serve an answer that no mistake explains", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(
    "class Solution { public: int maxMoves(int kx, int ky, vector<vector<int>>& positions) { return 0; } };",
  );
  const steps = page.getByRole("dialog").getByRole("listitem");
  await expect(steps).toHaveText([/Copy small cases/, /Open problem 3283 on LeetCode/, /paste both here/]);
  await expect(page.getByText("knightwork test solution.cpp")).toBeHidden();
  await app.press("Copy small cases");
  await expect(steps.first()).toContainText("Copied");
  const cases = await app.clipboard();
  expect(cases).toMatch(/^(\d+\n\d+\n\[\[[\d,[\]]+\]\]\n?){4,8}$/);

  await page.getByLabel("Paste the result").focus();
  await app.paste("Input\nkx =\n1\nky =\n1\npositions =\n[[0,0]]\nOutput\n77\nExpected\n4");
  await app.press("Check it");
  await expect(page.locator(".diagnosis")).toContainText("None of the known mistakes");
  await app.press("Copy small cases");
  await expect.poll(app.clipboard).toBe(cases);
});

test("a whole program that reads a capture case is told so, and then tested as one", async ({ app, page }) => {
  await app.open();
  await run(app, page, 'const all = require("fs").readFileSync(0, "utf8").split(/\\s+/);\nconsole.log(+all[2] && 1);');
  await expect(verdict(page)).toContainText(/^No verdict.*reads input/);
  await page.getByLabel("What it solves").selectOption("capture");
  await app.press("Test this code");
  await expect(verdict(page)).toContainText(/^No verdict.*Nothing shows.*It printed1/s);
});

test("a host whose policy forbids inline scripts gives no verdict, and says why", async ({ app, page, baseURL }) => {
  await page.route(new URL(baseURL).href, async (route) => {
    const headers = { "Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval' blob:" };
    await route.fulfill({ path: "dist/index.html", headers });
  });
  await app.open();
  await shortenLimits(page);
  await run(app, page, doing(""));
  await expect(verdict(page)).toContainText(/^No verdict.*did not start.*inline scripts/);
});

test.describe("code that was replaced can be had back", () => {
  const mine = (name) => doing(`const ${name} = 1;`);
  const earlier = (page) => page.getByRole("combobox", { name: "Earlier code" });

  /** The code that the editor holds, and each earlier version, as choosing them in turn shows. */
  async function everyVersion(page) {
    const texts = [await editor(page).innerText()];
    for (let left = (await earlier(page).getByRole("option").count()) - 2; left > 0; left--) {
      const oldest = (await earlier(page).getByRole("option").count()) - 2;
      await earlier(page).selectOption({ index: oldest });
      texts.push(await editor(page).innerText());
    }
    return texts.join();
  }

  test("at once, and after a reload, whatever replaced it", async ({ app, page }) => {
    await app.open();
    await write(app, page, mine("first"));
    await expect(earlier(page)).toHaveCount(0);
    await app.press("Close");
    await app.paste(`Input: kx = 1, ky = 1, positions = [[0,0]]\nOutput: 4\n${mine("article")}`);
    await app.press("Test its code");
    await app.press("Bring it back");
    await expect(editor(page)).toContainText("first");

    await write(app, page, python("second"));
    await page.getByRole("combobox", { name: "Language" }).selectOption("JavaScript");
    await write(app, page, python("third"));
    await page.getByRole("combobox", { name: "Language" }).selectOption("Rust");
    await page.reload();
    await app.press("Test my code");
    await expect(earlier(page)).toBeVisible();
    const all = await everyVersion(page);
    for (const name of ["first", "article", "second", "third"]) expect(all).toContain(name);

    page.once("dialog", (question) => question.accept());
    await earlier(page).selectOption("Forget all earlier code");
    await expect(earlier(page)).toHaveCount(0);
  });

  test("under a name that tells it from a version much like it", async ({ app, page }) => {
    await app.open();
    for (const name of ["first", "second"]) await write(app, page, `// Mine\n// ${name}\n${mine("same")}`);
    await write(app, page, "hello");
    await expect(earlier(page).getByRole("option")).toContainText(["second", "first"]);
  });

  test("when it is deleted a letter at a time", async ({ app, page }) => {
    await app.open();
    await write(app, page, mine("precious"));
    for (const _ of mine("precious")) await page.keyboard.press("Backspace");
    await page.reload();
    await app.press("Test my code");
    await earlier(page).selectOption({ index: 1 });
    await expect(editor(page)).toContainText(/precious.*return 1;\s*\}/s);
  });

  test("when two tabs edit it", async ({ app, page, context }) => {
    await app.open();
    await write(app, page, mine("shared"));
    const other = await context.newPage();
    await other.goto(page.url());
    await other.getByRole("button", { name: "Test my code" }).click();
    await expect(editor(other)).toContainText("shared");
    await editor(page).pressSequentially("// left");
    await page.close();
    await editor(other).pressSequentially("// right");
    await other.reload();
    await other.getByRole("button", { name: "Test my code" }).click();
    await expect(earlier(other)).toBeVisible();
    expect(await everyVersion(other)).toMatch(/right[^]*left/);
  });
});

test("the single file tests JavaScript, and says that it has no Python", async ({ app, page }) => {
  await page.goto(pathToFileURL("dist/knightwork.html").href);
  await run(app, page, doing("return 3;"));
  await expect(verdict(page)).toContainText("returned 3, but the answer is 1");
  await write(app, page, python("0"));
  await expect(page.getByRole("dialog")).toContainText("This single file has no Python");
});
