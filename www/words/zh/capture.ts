import { NAMES, numeral, place } from "../format.ts";
import type { FirstWords } from "../index.ts";

const judged = (subject: string) => (value: number, isRight: boolean) =>
  `${subject} ${value} ${isRight ? "正确" : "有误"}。`;

export const capture: FirstWords["capture"] = {
  title: "吃兵博弈",
  help: "（力扣 3283）：Alice 和 Bob 轮流选一个兵，让马沿最短路径吃掉它，途经的兵不会被吃。Alice 要让总步数最大，Bob 要让它最小。",
  intro: "力扣 3283：Alice 和 Bob 轮流让马去吃一个兵，Alice 要总步数最多，Bob 要最少。",
  contents: { knight: "马", start: "马的起点", pawn: "兵", taken: "已被吃掉的兵", empty: "空格" },

  moves: (count) => `${numeral(count)} 步`,
  withBestPlay: (first) => `${NAMES[first]} 先手，双方都采取最优策略。`,
  noPawnsYet: "棋盘上还没有兵。",
  editPrompt: "点击空格放一个兵，点击兵把它拿走。棋子都可以拖动。",
  addPawn: "点击空格放一个兵。",
  lifted: "请点击马的新位置。",
  gameEnded: "局面变了，“试玩”中的对局已结束。",
  strayPawn: (pawn) => `${pawn} 号兵被吃了，但棋盘上没有这个兵。`,
  turns: "回合",
  takes: (pawn) => `吃 ${place(pawn)}`,
  cost: (moves) => `亏 ${moves} 步`,

  options: "分析和选项",
  overlays: { values: "标出此刻吃每个兵的总步数", heat: "按从每格出发的总步数着色" },
  bobFirst: "Bob 先手",
  computerPlays: "电脑执",
  computers: { bob: "Bob", alice: "Alice", both: "双方", none: "都不执" },
  checkAnswer: "检查我的答案",
  badAnswer: (text) => `答案必须是整数，而不是“${text}”。`,

  noPawns: "没有兵",
  addPawns: "请在“演示”中放几个，或点击“随机”。",
  toChoose: (player) => `轮到 ${NAMES[player]}`,
  goesFor: (player, pawn) => `${NAMES[player]} 吃 ${place(pawn)}`,
  aim: (player, best) => `让总步数尽量${player === "alice" ? "大" : "小"}。最优策略下是 ${best}。`,
  bestChoice: (pawn) => `${place(pawn)} 是最优选择。`,
  worseChoice: (pawn, player, cost, better) =>
    `${place(pawn)} 让 ${NAMES[player]} 亏了 ${cost} 步，最优的是 ${place(better)}。`,
  finalTotal: (total) => `共 ${total} 步`,
  summary(total, best, mistakes) {
    const gap =
      total === best
        ? `与最优策略的 ${best} 步相同`
        : `比最优策略的 ${best} 步${total > best ? "多" : "少"} ${Math.abs(total - best)} 步`;
    return `${gap}，${mistakes ? `有 ${mistakes} 次失误` : "没有失误"}。`;
  },
  take: (pawn) => `吃 ${place(pawn)}`,
  choose: "点击要让马去吃的兵。",
  chooseNext: (player) => `点击 ${NAMES[player]} 接下来要吃的兵。`,
  chooseAnew: (player) => `替 ${NAMES[player]} 点一个兵，从这里试试别的走法。`,
  tryAnother: "想试试别的走法，可以点击某个回合重新选择。",
  hint: (pawn) => `提示：${place(pawn)} 是最优选择。`,
  takenFirst: (player, pawn) => `还没轮到你，${place(pawn)} 就会被 ${NAMES[player]} 吃掉。`,
  newLine: (turn) => `从第 ${turn} 回合起，原来的走法已被替换。`,

  tooManyToExplain: "兵太多，只讲解最后几个回合。请在“演示”中修改棋子。",
  lastTurnsTake: (turns, moves) => `其中最后 ${turns} 个回合共 ${moves} 步。`,

  yourAnswer: judged("你的答案"),
  expectedAnswer: judged("文本中的预期结果"),
  supposedAnswer: (value) => `犯了这个错误的程序，在这里会输出 ${value}。`,
};
