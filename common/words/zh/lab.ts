import { MAX_FORECAST_AREA } from "#limits";
import type { Cost, Obstacle } from "#page";
import type { MovesFault } from "#readers";
import { PLACEMENTS_A_SECOND, duration, numeral, place, rounded } from "../format.ts";
import type { Words } from "../index.ts";

export const placements = ({ placed, exact }: Cost): string =>
  `落子${exact ? ` ${numeral(placed)}` : `约 ${rounded(placed, "zh")}`} 次`;

function harm(it: Obstacle): string {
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
    case "dead-end-colour":
      return `它让 ${place(it.square)} 只剩一个入口，只能最后走，而最后一步必定落在另一种颜色上`;
    case "clash":
      return "没有任何巡游以这些走法开头，证明的关键在标出的格子";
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
    return time ? `按每秒 1 亿次算，约 ${time.replace(/(?<=\d)(?=\p{Script=Han})/u, " ")}` : "瞬间完成";
  },
  racers: { fixed: "普通的回溯", warnsdorff: "加上 Warnsdorff 规则" },
  unforeseen: "太长，无法跟到结束",
  progress: ({ hasEnded, hasTour, placed }) =>
    hasEnded ? (hasTour ? "找到巡游" : "无解") : `已 ${placed.placed < 1e6 ? numeral(placed.placed) : "…"} 次`,

  sound: "从这里起，这种搜索不需要再回退。",
  failed: "搜索已经试过从这个起点出发的所有走法，没有一条是巡游。",
  unknownFatal: "这次搜索无法预测，所以不知道哪一步是败着。",
  tooLarge: `最多只能预测 ${MAX_FORECAST_AREA} 格棋盘上的搜索。在这个棋盘上，无法知道哪一步是败着。`,
  fatal: ({ step, square }, obstacle) => `第 ${step} 步跳到 ${place(square)} 是败着：${harm(obstacle)}。`,
  looming: ({ step, square }) => `目前还能走成巡游，但第 ${step} 步跳到 ${place(square)} 将是败着。`,
  hopeless: "从这个起点出发没有巡游，但搜索并不知道。",
  wasted: ({ step, cost }) => `搜索要${placements(cost)}，才会撤回第 ${step} 步。`,
  skip: "跳到撤回这一步的时刻",
  skipTo: "跳到那一步",
  takeBack: "撤回这一步",
  shortened: "每一步是一次前进或一次回退。20,000 步之后，演示会快进。",

  order: "走法顺序",
  ownOrder: "使用你自己的走法顺序",
  dragOrder: "每一项是（行, 列）。拖动可调整顺序，也可以粘贴你程序里的走法表。",
  howToOrder: "拖动它，或按 ← →",
  orders: { own: "自定义顺序", clockwise: "顺时针", published: "常见教程的顺序", sorted: "逐行" },
  pasteTable: "粘贴你的走法表",
  read: (moves) => `按（行, 列）读作：${moves.map(place).join("、")}。`,
  fault,

  everyStart: "所有起点",
  pickStart: "所有起点：点选一个",
  mapOf: (search) => `所有起点：${search}`,
  startCosts: (start, { cost, hasTour }) => `${place(start)}：${placements(cost)}${hasTour ? "" : "，无解"}`,
  grades: { direct: "无需回退", second: "不到 1 秒", hour: "不到 1 小时", year: "不到 1 年", ages: "更久" },
  noTour: "无解",
};
