// The words on the canvas.
import type { Phrase } from "#page";
import { NAMES, place } from "../format.ts";

export function board(it: Phrase): string {
  switch (it.kind) {
    case "goes-for":
      return `第 ${it.turn} 回合：${NAMES[it.player]} 去吃 ${it.letter} ${place(it.pawn)}`;
    case "to-choose":
      return `第 ${it.turn} 回合：轮到 ${NAMES[it.player]}`;
    case "all-taken":
      return `兵已全部吃完，共 ${it.total} 步`;
    case "taken-at":
      return `第${it.turn}个`;
    case "lowest-total":
      return `从该格出发的总步数：${it.total}`;
    case "step":
      return `第 ${it.step} 步：${place(it.square)}`;
    case "start":
      return "起点";
    case "end":
      return "终点";
    case "fatal":
      return "败着";
    case "first":
      return "先";
    case "last":
      return "后";
  }
}
