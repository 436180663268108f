import { IS_TOUCH, NAMES, letter, numeral, place, sides } from "../format.ts";
import type { Words } from "../index.ts";

const judged = (subject: string) => (value: number | string, isRight: boolean) =>
  `${subject} ${value} ${isRight ? "正确" : "有误"}。`;

const EXTREMES = {
  alice: { far: "远", gains: "多", loses: "少" },
  bob: { far: "近", gains: "少", loses: "多" },
};

const pawns = (equals: number[]): string =>
  equals.length > 4
    ? `${equals.slice(0, 3).map(letter).join("、")} 等 ${equals.length} 个兵`
    : `${equals.map(letter).join("、")} `;

const reason: Words["capture"]["reason"] = ({ player, pawn, path }, why, total) => {
  const picks = `${NAMES[player]} 选 ${letter(pawn)}`;
  const { far, gains, loses } = EXTREMES[player];
  switch (why.kind) {
    case "only-pawn":
      return [`${picks}：只剩这个兵`, `再走 ${path.length - 1} 步，总共 ${total} 步。`];
    case "greedy":
      return [
        `${picks}：它最${far}`,
        `算到最后它也最好：次优的 ${letter(why.runnerUp)} 总共要${loses} ${why.margin} 步。`,
      ];
    case "tie":
      return [`${picks}：并列最优`, `选 ${pawns(why.equals)}总共也是 ${total} 步，没有更好的选择。`];
    case "trap": {
      const bait = letter(why.bait);
      const now = why.gains ? `眼下${gains}走 ${why.gains} 步` : "眼下步数相同";
      const equals = why.equals.length ? `${pawns(why.equals)}和 ${letter(pawn)} 一样好。` : "";
      return [
        `${picks}，虽然 ${bait} ${why.gains ? "更" : "一样"}${far}`,
        `选 ${bait} ${now}，之后却要${loses}走 ${why.loses} 步。${equals}`,
      ];
    }
  }
};

export const capture: Words["capture"] = {
  title: "吃兵博弈",
  help: "（力扣 3283）：Alice 和 Bob 轮流选一个兵，让马沿最短路径吃掉它，途经的兵不会被吃。Alice 要让总步数最大，Bob 要让它最小。",
  source: "力扣 3283",
  intro: "两人轮流选一个兵，让马沿最短路径去吃：Alice 要总步数最多，Bob 要最少。",
  contents: {
    knight: "马",
    start: "马的起点",
    pawn: (pawn, isTaken, moves) =>
      `兵 ${letter(pawn)}${isTaken ? "，已被吃掉" : ""}${moves === undefined ? "" : `，相距 ${moves} 步`}`,
    empty: "空格",
  },

  moves: (count) => `${numeral(count)} 步`,
  withBestPlay: (first) => (first === "bob" ? "Bob 先手，双方都走最优" : "双方都走最优"),
  emptyBoard: "棋盘是空的。",
  noPawnsYet: "还没有兵，所以是 0 步。",
  tools: { knight: "马", pawn: "兵" },
  prompts: {
    knight: "点击一个格子放马。",
    pawn: IS_TOUCH ? "点一下放一个兵。" : "点击可放兵或拿走兵，拖动可移动棋子。",
    heat: "点击一个格子，让马从那里出发。要放兵，请先选“兵”。",
  },
  invitations: { knight: "点击一个格子放马", pawn: "点击一个格子放兵" },
  labelMeans: (player) => `兵旁的数字：${NAMES[player]} 现在吃它，最终的总步数。`,
  ghost: (pawn) => `这是选 ${letter(pawn)} 之后的对局。${IS_TOUCH ? "再点一下" : "点击"}它那一行可接着试玩。`,
  added: (pawn, square) => `已在 ${place(square)} 放了兵 ${letter(pawn)}。`,
  removeInstead: (pawn) => `改为拿走 ${letter(pawn)}`,
  removed: (pawn, relettered) =>
    `已拿走 ${letter(pawn)}。${relettered ? `字母依次前移，${letter(pawn + 1)} 现在是 ${letter(pawn)}。` : ""}`,
  spared: (pawn) => `滑动不会拿走兵，${letter(pawn)} 还在。`,
  removeAfterAll: (pawn) => `拿走 ${letter(pawn)}`,
  answerDropped: "正在检查的答案属于原来的局面，已被清除。",
  gameEnded: "局面变了，“试玩”中的对局已结束。",
  strayPawn: (pawn) => `${pawn} 号兵被吃了，但棋盘上没有这个兵。`,

  reason,
  titled: (turn, title) => `第 ${turn} 回合：${title}。`,
  passes: (pawn) => `马途经 ${letter(pawn)}，但不吃它。`,
  allTaken: "兵已全部吃完",
  shares: (alice, bob) => `Alice 的回合共走 ${alice} 步，Bob 的回合共走 ${bob} 步。`,
  turn: (number, { player, pawn, path }, cost) =>
    `第 ${number} 回合：${NAMES[player]} 用 ${path.length - 1} 步吃 ${place(path.at(-1)!)} 的兵 ${letter(pawn)}` +
    (cost ? `，亏了 ${cost} 步` : ""),
  pawns: "兵",
  columns: { past: (moves) => `已走 ${moves}`, now: "本回合", later: "之后", total: "总计" },
  outlook: (pawn, now, rest) =>
    `兵 ${letter(pawn)}：本回合 ${now} 步${rest ? `，之后 ${rest.later} 步，总计 ${rest.total} 步` : ""}`,
  took: (player, moves) => `${NAMES[player]} 用 ${moves} 步吃掉`,
  remove: (pawn, square) => `拿走 ${place(square)} 的兵 ${letter(pawn)}`,

  options: "棋盘和选项",
  overlays: { values: "显示选每个兵的总步数", heat: "按从每格出发的总步数着色" },
  bobFirst: "Bob 先手",
  computerPlays: "电脑执",
  computers: { bob: "Bob", alice: "Alice", both: "双方", none: "都不执" },
  checkAnswer: "检查我的答案",
  badAnswer: (text) => `答案必须是整数，而不是“${text}”。`,

  noPawns: "没有兵",
  addPawns: "请在“演示”中放几个，或点击“随机”。",
  toChoose: (player) => `轮到 ${NAMES[player]}`,
  goesFor: (player, pawn) => `${NAMES[player]} 吃 ${letter(pawn)}`,
  aim: (player, best) =>
    `你执 ${NAMES[player]}，让总步数尽量${player === "alice" ? "大" : "小"}。最优策略下是 ${best}。`,
  bestChoice: (pawn) => `${letter(pawn)} 是最优选择。`,
  worseChoice: (pawn, player, cost, better) =>
    `${letter(pawn)} 让 ${NAMES[player]} 最终亏了 ${cost} 步，最优的是 ${letter(better)}。`,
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
  hint: (pawn, square) => `提示：${place(square)} 的 ${letter(pawn)} 是最优选择。`,
  takenFirst: (player, pawn) => `还没轮到你，${letter(pawn)} 就会被 ${NAMES[player]} 吃掉。`,
  totalsAt: (turn) => `第 ${turn} 回合各兵的总步数：`,
  tookBack: (turn) => `第 ${turn} 回合及之后的走法已撤回。`,
  newLine: (turn) => `从第 ${turn} 回合起，原来的走法已被替换。`,

  tooManyToExplain: "这里只讲解对局的一部分。请在“演示”中修改棋子。",
  fromTurn: (turn, total) => `从第 ${turn} 回合算起（全局共 ${total} 步）`,
  smallerGame: (left) => `${left} 个兵太多，这里讲一个缩小的对局`,

  yourAnswer: judged("你的答案"),
  expectedAnswer: judged("文本中的预期结果"),
  supposedAnswer: (value) => `犯了这个错误的程序，在这里会输出 ${value}。`,

  examples: {
    corner: "力扣 3283 示例 1",
    diagonal: "力扣 3283 示例 2",
    passing: "力扣 3283 示例 3",
    trap: "贪心的陷阱",
    shortest: "两格之间的最短路径",
    tricky: "容易写错的用例",
    chessboard: "国际象棋盘上的四个兵",
    heat: "从哪里出发最好？",
    fifteen: "十五个兵",
  },
  exercise: (it) =>
    `在 ${sides(it)} 的棋盘上，马在 ${place(it.knight)}，兵在 ${it.pawns.map(place).join("、")}。` +
    `${NAMES[it.toMove]} 先手，Alice 要总步数最多，Bob 要最少。总步数是多少？`,
  solutionAsText: "最优解的文本",
  gameAsText: "当前对局的文本",
  otherGame: "这种格式存不下这个对局：它不记录棋盘大小和先手，读回来会变成 50 × 50、Alice 先手的对局。",
  pointAtEntry: "点击或指向表中的一项，可以看到对应的路径。",
  tooManyToDiagnose: "兵不超过 16 个时，才会与常见错误逐一比对。",
  likelyMistakes: (count, answer) =>
    count
      ? `${count > 1 ? "下面这些" : "下面这个"}错误恰好会得到 ${answer}，可能是出错的原因：`
      : `常见错误都不会得到 ${answer}。`,
  comparison: ["回合", "最优策略", "错误写法"],
  seeItFail: (pawns) => `看只有 ${pawns} 个兵的反例`,
  everyMistake: "各种常见错误的结果",
  whichTurn: "要讲解的回合",
  turnChoice: (turn) => `第 ${turn} 回合`,
};
