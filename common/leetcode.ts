// The capture game as LeetCode sets it.
import { LEETCODE_SIDE } from "#limits";
import type { CaptureSetup } from "#page";

type Rules = Pick<CaptureSetup, "rows" | "cols" | "toMove">;

export const LEETCODE_RULES: Rules = { rows: LEETCODE_SIDE, cols: LEETCODE_SIDE, toMove: "alice" };

export const hasLeetCodeRules = ({ rows, cols, toMove }: Rules): boolean =>
  rows === LEETCODE_RULES.rows && cols === LEETCODE_RULES.cols && toMove === LEETCODE_RULES.toMove;
