import type { Cost, Setback } from "#solvers";
import type { MovesFault } from "#readers";
import { PLACEMENTS_A_SECOND, duration, numeral, place, rounded } from "../format.ts";
import type { Words } from "../index.ts";

export const placements = ({ placed, exact }: Cost): string =>
  `落子${exact ? ` ${numeral(placed)}` : `约 ${rounded(placed, "zh")}`} 次`;

function harm(it: Setback): string {
  switch (it.kind) {
    case "stuck":
      return "从那里无路可走";
    case "cut-off":
    case "dead-end-next":
      return `它让${"count" in it && it.count > 1 ? "标出的格子" : ` ${place(it.square)} `}成了孤格`;
    case "dead-ends":
      return `它让标出的 ${it.count} 个格子各只剩一个入口，而终点只能有一个`;
    case "dead-end-not-end":
    case "dead-end-not-home":
      return `它让 ${place(it.square)} 只剩一个入口，而巡游不能在那里结束`;
    case "clash":
      return "剩下的走法在标出的格子处互相矛盾";
    default:
      return "没有任何巡游以这些走法开头";
  }
}

function fault(it: MovesFault): string {
  switch (it.kind) {
    case "no-table":
      return "没有找到走法表。请粘贴八个数对，如 (2, 1)，或两个各含八个数的列表。";
    case "lacks":
      return `这张表缺少走法 ${place(it.leap)}，八种走法必须各出现一次。`;
    case "several":
      return "这段文本可以读出不止一种顺序。请只粘贴一张表，并带上括号。";
  }
}

export const lab: Words["lab"] = {
  race: "两种搜索的比赛",
  placements,
  time({ placed }) {
    const time = duration(placed / PLACEMENTS_A_SECOND, "zh", "年");
    return `按每秒 1 亿次算，${time ? `约 ${time.replace(/(?<=\d)(?=\p{Script=Han})/u, " ")}` : "不到 1 毫秒"}`;
  },
  unforeseen: "太长，无法跟到结束",
  progress: ({ hasEnded, hasTour, placed }) =>
    hasEnded ? (hasTour ? "已结束，找到巡游" : "已结束，无解") : `目前已${placements(placed)}`,

  sound: "到目前为止，棋盘上的每一步都没有走错。",
  tooLarge: "最多只能预测 144 格棋盘上的搜索。在这个棋盘上，无法知道哪一步是败着。",
  fatal: ({ step, square }, setback) => `第 ${step} 步跳到 ${place(square)} 是败着：${harm(setback)}。`,
  hopeless: "从这个起点出发没有巡游，但搜索并不知道。",
  wasted: ({ step, cost }) => `搜索要${placements(cost)}，才会撤回第 ${step} 步。`,
  skip: "跳到撤回这一步的时刻",
  takeBack: "撤回这一步",
  plainCode: "代码针对的是没有障碍、终点任意的棋盘。",

  order: "走法顺序",
  dragOrder: "走法顺序（行, 列）：拖动可调整",
  howToOrder: "拖动它，或按 ← →",
  orders: { own: "自定义顺序", clockwise: "顺时针", published: "常见教程的顺序", sorted: "逐行" },
  pasteTable: "粘贴你的走法表",
  read: (moves) => `按（行, 列）读作：${moves.map(place).join("、")}。`,
  fault,

  everyStart: "所有起点：选一个，从那里开始比赛",
  grades: { direct: "无需回退", second: "不到 1 秒", hour: "不到 1 小时", year: "不到 1 年", ages: "更久" },
  noTour: "无解",
};
