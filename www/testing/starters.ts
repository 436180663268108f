// What the editor holds at first: the signatures that LeetCode gives.
import type { Task } from "#readers";
import type { Runnable } from "../../common/programs/languages.ts";

export type Starter = Exclude<Runnable, "c">;

const python = (heading: string): string => `class Solution:\n    def ${heading}:\n        \n`;
const script = (heading: string): string => `function ${heading} {\n    \n}\n`;
const cpp = (heading: string): string => `class Solution {\npublic:\n    ${heading} {\n        \n    }\n};\n`;
const java = (heading: string): string => `class Solution {\n    public ${heading} {\n        \n    }\n}\n`;
const rust = (heading: string): string => `impl Solution {\n    pub fn ${heading} {\n        \n    }\n}\n`;

export const STARTERS: Record<Starter, Record<Task, string>> = {
  python: {
    capture: python("maxMoves(self, kx: int, ky: int, positions: List[List[int]]) -> int"),
    tour: python("tourOfKnight(self, m: int, n: int, r: int, c: int) -> List[List[int]]"),
  },
  javascript: { capture: script("maxMoves(kx, ky, positions)"), tour: script("tourOfKnight(m, n, r, c)") },
  typescript: {
    capture: script("maxMoves(kx: number, ky: number, positions: number[][]): number"),
    tour: script("tourOfKnight(m: number, n: number, r: number, c: number): number[][]"),
  },
  cpp: {
    capture: cpp("int maxMoves(int kx, int ky, vector<vector<int>>& positions)"),
    tour: cpp("vector<vector<int>> tourOfKnight(int m, int n, int r, int c)"),
  },
  java: {
    capture: java("int maxMoves(int kx, int ky, int[][] positions)"),
    tour: java("int[][] tourOfKnight(int m, int n, int r, int c)"),
  },
  rust: {
    capture: rust("max_moves(kx: i32, ky: i32, positions: Vec<Vec<i32>>) -> i32"),
    tour: rust("tour_of_knight(m: i32, n: i32, r: i32, c: i32) -> Vec<Vec<i32>>"),
  },
};

export const isStarter = (code: string): boolean =>
  Object.values(STARTERS).some((starters) => Object.values(starters).includes(code));
