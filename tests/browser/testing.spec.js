import { pathToFileURL } from "node:url";
import { expect, test } from "./driver.js";

const WAIT = { timeout: 60_000 };
test.describe.configure({ timeout: 120_000 });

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

async function run(app, page, code) {
  if (!(await page.getByRole("dialog").isVisible())) await app.press("Paste");
  await page.getByLabel("Text to read").fill(code);
  await app.press("Test this code");
}

test("a Python bug is found from a paste, and Python is fetched only then, from the page's own folder", async ({
  app,
  page,
  baseURL,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await app.open();
  await app.paste(python("0"));
  await expect(page.getByRole("dialog")).toContainText("LeetCode 3283 in Python");
  expect(requests.join()).not.toContain("pyodide");
  await app.press("Test this code");
  await expect(page.locator(".diagnosis")).toContainText("Bob’s minimum starts at 0", WAIT);
  expect(app.link()).toMatch(/^#capture\?knight=\d,\d&pawns=\d,\d;\d,\d&answer=\d&mistake=minimum-from-zero$/);
  expect(requests.join()).toContain("pyodide.asm.wasm");
  expect(requests.filter((address) => address.startsWith("http") && !address.startsWith(baseURL))).toEqual([]);

  await run(app, page, python("best"));
  await expect(app.alert).toContainText("crashed on line 16: NameError", WAIT);
  await run(app, page, python("[0] * 10 ** 8 * 5"));
  await expect(app.alert).toContainText("ran out of memory on line 16", WAIT);
});

test("a JavaScript bug is found, and the code waits for the next try, also after a reload", async ({ app, page }) => {
  await app.open();
  await app.paste(javascript("mask"));
  await app.press("Test this code");
  await expect(page.locator(".diagnosis")).toContainText("keyed on the mask alone", WAIT);
  await expect(page.locator(".diagnosis h2")).toContainText("is wrong");
  expect(app.address()).not.toContain("maxMoves");
  await app.press("Copy this case");
  const [, kx, ky, pawns] = /knight=(\d+),(\d+)&pawns=([\d,;]+)/.exec(app.link());
  await expect.poll(app.clipboard).toBe(`${kx}\n${ky}\n[[${pawns.replaceAll(";", "],[")}]]`);
  await app.press("Paste");
  await page.getByLabel("Text to read").fill(doing(""));
  await app.press("Read its cases");
  await expect(page.getByRole("dialog")).toContainText("This code holds no case");
  await page.getByLabel("Text to read").fill(javascript("mask"));
  await app.press("Close");

  await app.paste("kx = 1, ky = 1, positions = [[0,0]]");
  await expect(app.status).toContainText("4 moves");
  await page.reload();
  await app.press("Paste");
  await expect(page.getByLabel("Text to read")).toHaveValue(javascript("mask"));
  await page.getByLabel("Text to read").fill("");
  await page.reload();
  await app.press("Paste");
  await expect(page.getByLabel("Text to read")).toHaveValue("");
});

test("code that misbehaves gets a true verdict, and the page lives on", async ({ app, page }) => {
  await page.addInitScript({ path: "tests/short-limits.js" });
  await app.open();
  for (const [code, verdict] of [
    [javascript("mask * 16 + at", "const memo = new Map();"), "fails only after an earlier call"],
    [doing("positions[7][0];"), "crashed on line 2: TypeError"],
    [doing("(function down() { down(); })();"), "recursed too deep on line 2"],
    [doing("return -Infinity;"), "returned -Infinity, but the answer is 1"],
    [doing("for (;;) console.log(kx);"), "gave no answer in 4 seconds"],
    [doing("for (const all = []; ; ) all.push(new Array(2e7).fill(0.5));"), /out of memory|gave no answer/],
  ]) {
    await run(app, page, code);
    await expect(app.alert).toContainText(verdict, WAIT);
    await expect(app.status).toContainText(/\d+ moves?/);
    await app.press("Dismiss");
  }
  await run(app, page, doing("let = = ;"));
  await expect(page.getByRole("dialog")).toContainText("cannot be run, because of line 2", WAIT);

  await run(app, page, doing("for (;;);"));
  await expect(page.locator("iframe")).toHaveCount(1);
  await app.press("Stop");
  await expect(page.locator("iframe")).toHaveCount(0);
  await expect(app.button("Test this code")).toBeVisible();
});

test("a right tour passes in TypeScript, from a Markdown fence", async ({ app, page }) => {
  const tour = `My answer:\n\`\`\`ts
function tourOfKnight(m: number, n: number, r: number, c: number): number[][] {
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
  await expect(page.getByRole("dialog")).toContainText("passed 46 cases", WAIT);
  await run(app, page, tour.replace("walk(r, c, 0)", "walk(0, 0, 0)"));
  await expect(app.status).toContainText("Not a tour", WAIT);
});

test("C++, and an answer that no mistake explains, get small cases for LeetCode's test box", async ({ app, page }) => {
  await app.open();
  await app.paste(
    "class Solution { public: int maxMoves(int kx, int ky, vector<vector<int>>& positions) { return 0; } };",
  );
  await expect(page.getByRole("dialog")).toContainText("knightwork test solution.cpp");
  await app.press("Copy small cases");
  await expect(app.alert).toContainText("Cases copied");
  const cases = await app.clipboard();
  expect(cases).toMatch(/^(\d+\n\d+\n\[\[[\d,[\]]+\]\]\n?){4,8}$/);

  await app.paste("kx = 1, ky = 1, positions = [[0,0]]\nOutput: 77");
  await expect(page.locator(".diagnosis")).toContainText("None of the known mistakes");
  await app.press("Copy small cases");
  await expect.poll(app.clipboard).toBe(cases);
});

test("the single file tests JavaScript, and says that it has no Python", async ({ app, page }) => {
  await page.goto(pathToFileURL("dist/knightwork.html").href);
  await run(app, page, doing("return 3;"));
  await expect(page.locator(".diagnosis")).toContainText("Your answer, 3, is wrong", WAIT);
  await app.press("Paste");
  await page.getByLabel("Text to read").fill(python("0"));
  await expect(page.getByRole("dialog")).toContainText("This single file has no Python");
});
