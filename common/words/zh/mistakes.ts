import type { Mistake } from "#readers";
import type { Player } from "#page";
import { NAMES } from "../format.ts";

/** `first` is who should move first. */
export function mistake(it: Mistake, first: Player): string {
  switch (it) {
    case "both-maximise":
      return "双方都取了最大值";
    case "wrong-first-player":
      return `误让 ${first === "alice" ? NAMES.bob : NAMES.alice} 先手`;
    case "turn-from-pawns-left":
      return "用剩余的兵数判断轮到谁";
    case "greedy":
      return "贪心：Alice 总选最远的兵，Bob 总选最近的兵";
    case "from-start":
      return "所有距离都从起点算起";
    case "endless-board":
      return "按无限大的棋盘计算距离";
    case "chess-board":
      return "按 8 × 8 的棋盘计算距离";
    case "pawns-block":
      return "把其他兵当成了障碍";
    case "pawns-fall":
      return "途中经过的兵也被吃掉了";
    case "memo-on-mask":
      return "记忆化只用 mask 作键，漏掉了马的位置";
    case "minimum-from-zero":
      return "Bob 的最小值从 0 开始取";
    case "mask-as-turn":
      return "用 mask % 2 而不是已吃的兵数判断轮到谁";
    case "wide-board":
      return "棋盘多算了一格";
  }
}
