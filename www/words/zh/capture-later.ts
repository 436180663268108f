// The capture words that only the dialogs and the second module give cause to say.
import { NAMES, place, sides } from "../format.ts";
import type { LaterWords } from "../index.ts";

export const capture: LaterWords["capture"] = {
  examples: {
    corner: "角落里的一个兵",
    diagonal: "对角线上的三个兵",
    passing: "途经一个兵",
    tricky: "容易写错的用例",
    fifteen: "十五个兵",
  },
  exercise: (it) =>
    `在 ${sides(it)} 的棋盘上，马在 ${place(it.knight)}，兵在 ${it.pawns.map(place).join("、")}。` +
    `${NAMES[it.toMove]} 先手，Alice 要总步数最多，Bob 要最少。总步数是多少？`,
  solutionAsText: "最优解的文本",
  gameAsText: "当前对局的文本",
  otherGame: "力扣固定用 50 × 50 的棋盘且 Alice 先手，答案可能与这里不同。",
  pointAtEntry: "点击或指向表中的一项，可以看到对应的路径。",
  cornerOddity: "看看角落的特例",
  tooManyToDiagnose: "兵不超过 16 个时，才会与常见错误逐一比对。",
  likelyMistakes: (count, answer) =>
    count
      ? `${count > 1 ? "下面这些" : "下面这个"}错误恰好会得到 ${answer}，可能是出错的原因：`
      : `常见错误都不会得到 ${answer}。`,
  comparison: ["回合", "最优策略", "错误写法"],
  seeItFail: (pawns) => `看只有 ${pawns} 个兵的反例`,
  everyMistake: "各种常见错误的结果",
  lessons: { distances: "BFS 求距离", recursion: "记忆化搜索", table: "状态压缩 DP" },
  lastTurns: (turns) => `最后 ${turns} 个回合`,
};
