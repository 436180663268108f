// The capture game as LeetCode sets it.
import type { CaptureSetup } from "#solvers";

type Rules = Pick<CaptureSetup, "rows" | "cols" | "toMove">;

export const LEETCODE_RULES: Rules = { rows: 50, cols: 50, toMove: "alice" };

export const hasLeetCodeRules = ({ rows, cols, toMove }: Rules): boolean =>
  rows === LEETCODE_RULES.rows && cols === LEETCODE_RULES.cols && toMove === LEETCODE_RULES.toMove;
