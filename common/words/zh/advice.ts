// Why a walk cannot be finished, and what would give a tour.
import type { Change, Obstacle } from "#page";
import { numeral, place } from "../format.ts";
import { ALTERNATES, COLOUR, OTHER_COLOUR, argue, counts } from "./proofs.ts";

export function obstacle(it: Obstacle): string {
  switch (it.kind) {
    case "no-tour":
      return `无论怎么走，这样的巡游都不存在。${argue(it.argument)}`;
    case "stuck":
      return `马被困在 ${place(it.square)}，无路可走，还有 ${numeral(it.left)} 个格子没走到。`;
    case "end-too-early":
      return `其他格子还没走完，马就到了终点 ${place(it.end)}。`;
    case "no-way-home":
      return `能跳回起点 ${place(it.start)} 的格子都提前走过了，巡游无法闭合。`;
    case "ends-apart":
      return `从终点 ${place(it.end)} 无法一步跳回起点 ${place(it.start)}，巡游无法闭合。`;
    case "cut-off":
      return it.count === 1
        ? `通往 ${place(it.square)} 的路都断了，马再也到不了那里。`
        : `通往标出的 ${numeral(it.count)} 个格子的路都断了，马再也到不了那里。`;
    case "dead-ends":
      return `标出的 ${numeral(it.count)} 个格子都只剩一个入口，进去就出不来，而最后一步只能落在其中一个上。`;
    case "dead-end-next":
      return `${place(it.square)} 只能从马现在的位置跳入：现在不去就再也去不了，去了又出不来。`;
    case "dead-end-not-end":
      return `${place(it.square)} 只剩一个入口，只能留到最后走，但终点必须是 ${place(it.end)}。`;
    case "dead-end-not-home":
      return `${place(it.square)} 只剩一个入口，只能留到最后走，但从那里无法一步跳回起点 ${place(it.start)}。`;
    case "dead-end-colour":
      return `${place(it.square)} 只剩一个入口，只能留到最后走，但最后一步必定落在另一种颜色上。`;
    case "colours":
      return `${ALTERNATES}下一步是${COLOUR[it.next]}，而剩下的 ${counts(it)}无法这样交替走完。`;
    case "end-colour":
      return `${ALTERNATES}还剩 ${numeral(it.left)} 步，最后一步一定落在${COLOUR[it.last]}上，而终点 ${place(it.end)} 是${OTHER_COLOUR[it.last]}。`;
    case "cannot-close":
      return `只有标出的格子还能跳回起点 ${place(it.start)}，但没有一种走法能走完剩下的格子并停在其中之一。`;
    case "clue-too-early":
      return `马过早地走到了 ${place(it.square)}：那里的已知数是后面的一步。`;
    case "clue-missed":
      return `马无法按已知数给出的步数到达 ${place(it.square)}。`;
    case "clues":
      return "接下来无论怎么走，都无法既走遍所有格子，又满足剩下的已知数。";
    case "clash":
      return "剩下的走法在标出的格子处互相冲突，无论怎么走都会漏掉格子。";
  }
}

/** The label of an offer's button. */
export function change(it: Change): string {
  switch (it.kind) {
    case "start-at":
      return `起点改为 ${place(it.square)}`;
    case "end-at":
      return `终点改为 ${place(it.square)}`;
    case "allow-open":
      return "不要求闭合";
    case "end-anywhere":
      return "不限终点";
    case "start-and-end-anywhere":
      return "不限起点和终点";
    case "unblock":
      return `移除障碍格 ${place(it.square)}`;
    case "unblock-all":
      return "移除所有障碍格";
    case "drop-clue":
      return `去掉 ${place(it.square)} 的已知数`;
    case "drop-clues":
      return "去掉所有已知数";
    case "block":
      return `把 ${place(it.square)} 设为障碍格`;
    case "fit-shape":
      return `微调形状：改动 ${numeral(it.count)} 个格子`;
    case "resize":
      return `改用 ${it.rows} × ${it.cols} 的棋盘`;
    case "plain-board":
      return `改用 ${it.rows} × ${it.cols} 的空白棋盘`;
  }
}
