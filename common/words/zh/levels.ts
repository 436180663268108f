// The levels of Play, and how a game ends.
import { letter, place } from "../format.ts";
import type { Words } from "../index.ts";

type Levels = Words["levels"];

const name: Levels["name"] = (it) => ("level" in it ? `第 ${it.level} 关` : `${it.day} 挑战`);

function withHelp({ hints, takeBacks }: Parameters<Levels["help"]>[0]): string {
  const taken = [hints && `用了 ${hints} 次提示`, takeBacks && `悔了 ${takeBacks} 次棋`].filter(Boolean);
  return taken.length ? taken.join("，") : "没有用提示，也没有悔棋";
}

export const levels: Levels = {
  title: "选关",
  name,
  today: "今日挑战",
  freePlay: "自由练习",
  standing: (level, mark) => `第 ${level} 关${{ open: "", won: "，已通过", flawless: "，完美通过" }[mark]}`,
  key: "✓ 已通过。★ 不用提示、也不悔棋或重来就通过。进度只保存在这个浏览器里。",
  left: "这不是关卡的棋盘。点“试玩”可回到关卡。",
  warnAtOnce: "走错时立刻告诉我",

  captureGoal: (goal) =>
    `让马走得越多越好：目标 ${goal} 步。点一个兵去吃它，旁边的数字是要走的步数。然后轮到 Bob 选，他希望步数少。`,
  shortGoal: (goal) => `目标共 ${goal} 步，Bob 希望步数少。点一个兵。`,
  movesOf: (moves, goal) => `${moves} / ${goal} 步`,
  takes: (player, pawn, moves) => `${player === "alice" ? "你" : "Bob "}用 ${moves} 步吃 ${letter(pawn)}。`,
  wouldTake: (player, pawn, moves) =>
    `这样走的话，${player === "alice" ? "你" : "Bob "}会用 ${moves} 步吃 ${letter(pawn)}。`,
  yourTurn: "轮到你了：点一个兵。",
  outOfReach: (goal) => `提示：现在已经达不到 ${goal} 步了，请悔棋。`,
  between: "兵与兵之间的步数",
  fellShort: (moves, goal) => `走了 ${moves} 步，本可以走 ${goal} 步`,
  costlyTurn: (turn, pawn, cost) => `第 ${turn} 回合吃 ${letter(pawn)}，让你最终少了 ${cost} 步。`,
  laterCost: "其余的步数是后来丢的。",
  betterPawn: (chosen, best) =>
    `你吃了 ${letter(chosen.pawn)}：现在走 ${chosen.now} 步，之后最多再走 ${chosen.later} 步，最终 ${chosen.total} 步。` +
    `吃 ${letter(best.pawn)} 则是现在 ${best.now} 步，之后 ${best.later} 步，最终 ${best.total} 步。往后翻，看看怎么走。`,
  mistakeAt: (turn) => `第 ${turn} 回合失误了`,
  perfect: "完美的一局",
  seeWhy: "看看为什么",
  tryAgain: "再试一次",

  tourGoal: "把每个空格都走一遍。点绿点，马就跳过去。",
  puzzleGoal: "把每格都走一遍，标着几就要在第几步到达。点绿点走棋。",
  clueIsDue: (step) => `现在是第 ${step} 步，马必须跳到标着 ${step} 的格子。`,
  squareIsKept: (clue, step) => `这一格要留到第 ${clue} 步，现在是第 ${step} 步。`,
  tourHint: "提示：跳到画圈的格子。",
  squaresOf: (visited, all) => `${visited} / ${all} 格`,
  stuck: "无路可走",
  noMove: (hasClues) => (hasClues ? "已经没有符合数字的走法了。" : "已经没有可走的格子了。"),
  fatalStep: (step) => `从第 ${step} 步起，就再也走不完了。`,
  fork: (step, right, fatal) =>
    `第 ${step} 步你走到了 ${place(fatal)}，从那里就走不完了。这条路线改走 ${place(right)}。往后翻，看看怎么走。`,
  backToLevel: "回到关卡",
  countsAsHint: "看这一页算一次提示。",
  backTo: (step) => `回到第 ${step} 步`,

  solved: "过关！",
  help: (help) => `${withHelp(help)}。`,
  next: "下一关",
  share: "复制战绩",
  copied: "已复制战绩，附带的链接不会泄露解法。",
  result: (puzzle, challenge, help) => `Knightwork · ${puzzle} · ${name(challenge)}：已通过，${withHelp(help)}。`,
};
