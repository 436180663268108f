import { expect, test } from "vitest";
import { findSource, isWritten } from "../../common/programs/source.ts";

test.each([
  ["python", "capture", "class Solution(object):\n  def maxMoves(self, kx, ky, positions):"],
  ["python", "tour", "def tourOfKnight(m: int, n: int, r: int, c: int):"],
  ["javascript", "capture", "var maxMoves = function(kx, ky, positions) {"],
  ["javascript", "capture", "const maxMoves = (kx, ky, positions) => {"],
  ["javascript", "tour", "class Solution {\n  tourOfKnight(m, n, r, c) {"],
  ["typescript", "capture", "export function maxMoves(kx: number, ky: number, positions: number[][]): number {"],
  ["cpp", "capture", "int maxMoves(int kx, int ky, vector<vector<int>>& positions) {"],
  ["cpp", "tour", "vector<vector<int>> tourOfKnight(int m, int n, int r, int c) {"],
  ["java", "capture", "public int maxMoves(int kx, int ky, int[][] positions) {"],
  ["java", "tour", "public int[][] tourOfKnight(int m, int n, int r, int c) {"],
  ["other", "capture", "func maxMoves(kx int, ky int, positions [][]int) int {"],
  ["other", "capture", "public int MaxMoves(int kx, int ky, int[][] positions) {"],
  ["other", "capture", "int maxMoves(int kx, int ky, int** positions, int positionsSize) {"],
  ["other", "tour", "pub fn tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>> {"],
])("%s, %s: %s", (language, task, code) => {
  expect(findSource(code)).toEqual({ language, task, code });
});

test("a call is no solution, and a stub is not written", () => {
  expect(findSource("assert Solution().maxMoves(1, 1, [[0,0]]) == 4")).toBeUndefined();
  expect(isWritten(findSource("Then return it.\nvar maxMoves = function(kx, ky, positions) {\n};"))).toBe(false);
});

test("Markdown gives the block in the wanted language, on its own lines", () => {
  const text = "# Two\r\n```py\r\ndef maxMoves(\u00a0):\r\n```\r\nOr:\r\n~~~js\r\nfunction maxMoves() {}\r\n~~~\r\n";
  expect(findSource(text).code).toBe("\n\ndef maxMoves( ):");
  expect(findSource(text, "javascript").code).toBe("\n\n\n\n\n\nfunction maxMoves() {}");
});
