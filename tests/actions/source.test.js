// Finding and preparing the solution in a user's source code.
import { describe, expect, test } from "vitest";
import { languageOf } from "../../common/programs/languages.ts";
import { MAX_CODE_LENGTH } from "../../common/programs/excerpts.ts";
import { findSources, fullName, holdsProgram, likeliest } from "../../common/programs/source.ts";
import { parse } from "../../common/programs/syntax.ts";
import { transpiled } from "../../common/programs/transpile.ts";

const found = (text, language) => likeliest(findSources(text, language));
const told = (text) => found(text).map((it) => `${it.language} ${it.task} ${fullName(it)}`);

test.each([
  ["python capture Solution.maxMoves", "class Solution(object):\n  def maxMoves(self, kx, ky, positions):\n    go()"],
  ["python capture max_moves", "def max_moves(kx, ky, positions): return 1"],
  [
    "python tour A.ride",
    "class A:\n def _go(self, a, b, c, d): return 1\n def ride(self, h, w, y, x):\n  def f(a, b, c): g()",
  ],
  ["python tour A.f", "class A(object):\n def f(self, m, n, r, c):\n  print(m)\n  return list(self.go())"],
  ["javascript capture maxMoves", "var maxMoves = function(kx, ky, positions) { go(); }"],
  ["javascript capture best", "const play = (at, mask, turn) => 0;\nconst best = (x, y, all) => play(0, 0, 0);"],
  ["javascript tour Solution.tourOfKnight", "class Solution {\n  tourOfKnight(m, n, r, c) { go(); }\n}"],
  ["typescript capture f", "export function f(kx: number, ky: number, all: number[][]): number { return 1; }"],
  ["cpp capture Solution.maxMoves", "int Solution::maxMoves(int kx, int ky, vector<vector<int>>& all) { return 1; }"],
  [
    "cpp tour T.b",
    "class T { vector<vector<int>> a(int, int, int, int) { x; }\npublic: vector<vector<int>> b(int m, int n, int r, int c) { x; } };",
  ],
  [
    "java tour T.b",
    "class T { private int[][] a(int m, int n, int r, int c) { x; }\nint[][] b(int m, int n, int r, int c) { x; } }",
  ],
  [
    "rust tour Solution.tour_of_knight",
    "impl Solution { pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> { x } }",
  ],
  ["c capture maxMoves", "int maxMoves(int kx, int ky, int** positions, int positionsSize) { return 1; }"],
])("finds %s", (expected, code) => expect(told(code)).toEqual([expected]));

test.each([
  [
    "python",
    "def safe(x, y, board): return 1\ndef go(x, y, k, n):\n  return safe(x, y, b) and go(x, y, k, n)\nprint(go(0, 0, 0, 8))",
  ],
  ["python", "def inside(x, y, rows, cols):\n  return 0 <= x < rows\ndef tour(n, x, y):\n  print(n)\ntour(8, 0, 0)"],
  ["c", "#include <stdio.h>\nint go(int x, int y, int k) { return 1; }\nmain() { go(0, 0, 1); }"],
])("a search's helpers in %s are not taken for solutions", (language, code) => {
  expect(found(code)).toMatchObject([{ language, ground: "whole" }]);
});

test("a function that may be a helper gives way to its program, and several leave it to the program", () => {
  const java = (...names) =>
    `class K { ${names.map((name) => `static int ${name}(int x, int y, int[][] b) { return 5; }`).join("\n")}
    public static void main(String[] a) { ways(); } }`;
  expect(found(java("ways"))).toMatchObject([{ name: "ways", choice: "doubtful", otherwise: { ground: "whole" } }]);
  expect(found(java("ways", "rim"))).toMatchObject([{ ground: "whole" }]);
});

test("no part of a name counts", () => {
  for (const name of ["solve", "tour_total", "test_game", "demo", "main_line", "max_moves_slow"]) {
    for (const list of ["soldiers", "board", "grid", "start", "y", "columns", "visits"]) {
      expect(told(`def ${name}(a, b, ${list}):\n  return 1`)).toEqual([`python capture ${name}`]);
    }
  }
});

test("a file that parses is taken as it is, and one that does not is still tried uncut", () => {
  const code = "extern crate std as base;\ntrait Shown {}\nimpl<T> Shown for T\nwhere\n    T: Copy,\n{}\nfn main() {}";
  expect(found(code, "rust")).toEqual([expect.not.objectContaining({ uncut: expect.anything() })]);
  expect(found(code, "rust")[0].code).toBe(code);
  const text = "python\ndef maxMoves(a, b, c): go()";
  expect(found(text)).toMatchObject([{ lines: [2, 2], uncut: text }]);
});

test.each([
  ["scala", "object Solution {\n  def maxMoves(kx: Int, ky: Int, positions: Array[Array[Int]]): Int = {"],
  ["php", "class Solution {\n  function maxMoves($kx, $ky, $positions) {"],
  ["dart", "class Solution {\n  int maxMoves(int kx, int ky, List<List<int>> positions) {"],
  ["go", "func maxMoves(kx int, ky int, positions [][]int) int {"],
  ["csharp", "public class Solution {\n  public int MaxMoves(int kx, int ky, int[][] positions) {"],
  ["kotlin", "fun maxMoves(kx: Int, ky: Int, positions: Array<IntArray>): Int {"],
  ["swift", "func maxMoves(_ kx: Int, _ ky: Int, _ positions: [[Int]]) -> Int {"],
  ["ruby", "def max_moves(kx, ky, positions)\n  0\nend"],
  ["elixir", "defmodule Solution do\n  def max_moves(kx, ky, positions) do\n  end\nend"],
  ["cpp", "#include <iostream>\nvoid show(int[], int);"],
])("names %s", (language, code) => expect(languageOf(code)).toBe(language));

describe("code keeps its lines, and loses", () => {
  const lines = ["import math", "", "def f(m, n, r, c):", ...Array(8).fill("    m = (m // 2)"), "    return m"];
  const numbered = (write) => lines.map((line, at) => write(String(at + 1), line)).join("\n");
  test.each([
    ["a column of numbers", `${numbered((number) => number)}\n${lines.join("\n")}`, 12],
    ["a row of numbers", `123456789101112${lines.join("\n")}`, 0],
    ["numbers set right", numbered((number, line) => `${number.padStart(3)}  ${line}`), 0],
    ["numbers set left", numbered((number, line) => `${number.padEnd(3)}${line}`), 0],
    ["numbers with no gap", numbered((number, line) => number + line), 0],
    ["numbers with dots", numbered((number, line) => `${number}. ${line}`), 0],
    ["prose", `Here's my try:\nInput: m = 1\npython\n${lines.join("\n")}\n\nIt is quick (I think).\n  • a = b`, 3],
    ["Chinese prose", `解法一：回溯\n${lines.join("\r\n")}\n复杂度分析`, 1],
    ["a fence", `# Notes\n\`\`\`py\n${lines.join("\n").replace("def ", "def\u00a0")}\n\`\`\`\nx = y`, 2],
  ])("%s", (_, text, above) => {
    const [{ code }] = found(text);
    const margin = /^ *(?=import)/m.exec(code)[0];
    expect(code.replace(new RegExp(`^${margin}`, "gm"), "")).toBe("\n".repeat(above) + lines.join("\n"));
  });

  test.each([
    "int reach[] = {\n2, 3,\n3, 4,\n4, 6,\n5, 6,\n6, 7 };\nNode pop()\n\n{\nAgain:\n}\nint main() {}",
    "improt math\nN: int = 8\n'''\nSome words here.\n'''\nClass Solution:\n  def maxMoves(self, kx, ky, positions): go()",
  ])("nothing of its own, be it a mistake", (code) => expect(found(code)[0].code).toBe(code));
});

test("several programs are all offered, unless the language or LeetCode's class picks one", () => {
  const text = "```py\ndef maxMoves(a, b, c): go()\n```\nOr:\n~~~js\nfunction maxMoves(a, b, c) { go(); }\n~~~";
  expect(found(text).map(({ line }) => line)).toEqual([2, 6]);
  expect(found(text, "javascript").map(({ line }) => line)).toEqual([6]);
  const method = "\n def maxMoves(self, a, b, c): go()\n";
  expect(told(`class Slow:${method}class Solution:${method}`)).toEqual(["python capture Solution.maxMoves"]);
});

test("a test, a starter and a printed board are no programs, but a function without a return is", () => {
  expect(holdsProgram("def test_it():\n  for _ in 'ab': print(Solution().maxMoves(1, 1, [[0,0]]))")).toBe(false);
  expect(holdsProgram("Then return it.\nvar maxMoves = function(kx, ky, positions) {\n};")).toBe(false);
  expect(holdsProgram("const board = [[0, 3], [1, 2]];\nconsole.log(board);")).toBe(false);
  expect(holdsProgram("def maxMoves(kx, ky, positions):\n  best = 0")).toBe(true);
});

describe("a solution is found before a long run of", () => {
  const solutions = {
    python: "def maxMoves(a, b, c): go()",
    javascript: "function maxMoves(a, b, c) { go(); }",
    cpp: "#include <vector>\nint maxMoves(int a, int b, vector<vector<int>>& c) { go(); }",
  };
  const expectFoundBefore = (text) => {
    for (const [language, code] of Object.entries(solutions)) {
      expect(found(`${code}\n${text}`, language)[0].name).toBe("maxMoves");
    }
  };
  const blanks = [" ", "\n"];
  const scraps = ["a", "a ", "/*", '"', "1\n", "f(a,b,c){}", "def f(a,b,c):x\n", "if \n", "A b\nint a;\n"];

  test.each([...blanks, ...scraps])("%j", (piece) => expectFoundBefore(piece.repeat(2000 / piece.length)));

  test.each(["(", "[", "{", "a(", "class A{"])("%j, of which little is parsed", (piece) => {
    const text = piece.repeat((MAX_CODE_LENGTH - 100) / piece.length);
    expectFoundBefore(text);
    for (const language of Object.keys(solutions)) expect(parse(text, language).tree.length).toBeLessThan(2000);
  });

  test("labels, which nest without brackets", () => expectFoundBefore("a:".repeat(10_000)));
});

test.each(["javascript", "typescript"])("an error inside an arrow function has its own line, in %s", (language) => {
  const code = "const f = (a, b) => {\n  const g = (c) => {\n\n    return Math.max(a, b;\n  };\n};";
  expect(() => transpiled(code, language)).toThrow(expect.objectContaining({ line: 4 }));
});
