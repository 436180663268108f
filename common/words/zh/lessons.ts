import type { Arrival, Counter, Decision, Label, Ring, Saving, Says, Spot, Square } from "#page";
import { NAMES, numeral, place } from "../format.ts";
import { placements } from "./lab.ts";

type Lessons = typeof import("../en/lessons.ts").lessons;

const search = (number: string): Lessons["legends"]["fixed"] => [
  ["plain", "3", number],
  ["chosen", "3", "下一步"],
  ["failed", "×", "试过，失败了"],
];

const legends: Lessons["legends"] = {
  distances: [
    ["plain", "2", "距这一行的兵几步"],
    ["current", " ", "在这一层找到，即棋盘上颜色最深的格子"],
  ],
  recursion: [
    ["plain", "3+2", "用 3 步吃掉那个兵，之后还有 2 步"],
    ["current", " ", "当前调用"],
    ["source", " ", "等待中"],
    ["hit", " ", "来自记忆化"],
    ["chosen", " ", "最优方案"],
    ["alice", "━", "Alice 的选择"],
    ["bob", "┅", "Bob 的选择"],
  ],
  table: [
    ["plain", "n", "这一行的兵已吃掉、马在这一列的位置时，之后的步数"],
    ["current", " ", "正在填"],
    ["source", " ", "要用到的值"],
    ["chosen", " ", "最优方案"],
  ],
  warnsdorff: search("该格的出度"),
  fixed: search("这种走法在顺序中的序号"),
  joining: [
    ["failed", "┄", "去掉"],
    ["chosen", "━", "加上"],
  ],
};

/** Latin letters stand a space apart from the Chinese before them. */
const spot = (it: Spot, start: string): string => (it.kind === "pawn" ? ` ${it.pawn}` : start);

const ring = ({ pawn, distance, size }: Ring): string =>
  `第 ${distance} 层有 ${numeral(size)} 个格子，距 ${pawn} 都是 ${distance} 步。`;

const leaps = (moves: [Square, Square][]): string =>
  moves.map(([from, to]) => `${place(from)}–${place(to)}`).join("、");

function arrival(it: Arrival): string {
  switch (it.kind) {
    case "first-call":
      return `第一次调用时，马在 ${place(it.square)}。`;
    case "supposed":
      return `假设 ${NAMES[it.player]} 用 ${it.moves} 步吃掉 ${it.pawn}。`;
  }
}

function decision({ player, sums, pick, total }: Decision): string {
  const options = sums.map(([pawn, hop, rest]) => `${pawn}（${hop}\u00a0+\u00a0${rest}）`).join("、");
  if (sums.length === 1) return `${NAMES[player]} 只能吃 ${options}，结果是 ${total}。`;
  return `${NAMES[player]} 可以吃 ${options}。${player === "alice" ? "她取最大值" : "他取最小值"}：${pick}，共 ${total} 步。`;
}

function advance({ from, to, failed, onward, rule }: Extract<Says, { kind: "advances" }>): string {
  const options = `从 ${place(from)} 出发，${failed ? `已有 ${failed} 种走法失败，还` : ""}有 ${onward.length} 种走法可试`;
  if (onward.length === 1) return `${options}，马只能跳到 ${place(to)}。`;
  if (rule === "fixed") return `${options}。马按顺序选第一种，跳到 ${place(to)}。`;
  return `${options}。马选出度最小的${onward[0] === onward[1] ? "，并列时按顺序选第一个" : ""}，跳到 ${place(to)}。`;
}

const saving = ([here, many]: [Saving, Saving]): string =>
  (here.calls < here.withoutMemo ? "" : "兵太少，记忆化省不下调用。") +
  `${many.pawns} 个兵时，记忆化把 ${numeral(many.withoutMemo)} 次调用减为 ${numeral(many.calls)} 次。`;

function knowledge({ known, closed, end }: Extract<Says, { kind: "cut-short" }>): string {
  const wanted = `从这个起点${end ? `到 ${place(end)} ` : "出发"}的${closed ? "闭合" : ""}巡游`;
  switch (known) {
    case "found":
      return `${wanted}是存在的：求解器已经找到了一条。`;
    case "impossible":
      return `求解器已经证明，${wanted}不存在。`;
    case "undecided":
      return "求解器也未能判定是否有解。";
  }
}

function sentence(it: Says): string {
  switch (it.kind) {
    case "spread-begins":
      return `从位于 ${place(it.square)} 的 ${it.pawn} 开始广度优先搜索，它到自己的距离是 0。`;
    case "empty-ring":
      return `${ring(it.ring)}这一层没有棋子。`;
    case "ring-reaches": {
      const names = it.reached
        .map((each) => spot(each, "马的起点"))
        .join("、")
        .replaceAll("、 ", "、");
      const nearer = it.withoutEdge.map(
        ([each, moves]) => `到${spot(each, "起点")}${each.kind === "pawn" ? " " : ""}只需 ${moves} 步`,
      );
      const aside = nearer.length ? `如果棋盘没有边界，${nearer.join("，")}。` : "";
      return `${ring(it.ring)}其中有${names}，于是把 ${it.ring.distance} 填入距离矩阵。${aside}`;
    }

    case "no-pawn-left":
      return `${arrival(it.arrival)}兵已吃完，之后还需 0 步。`;
    case "remembered":
      return `${arrival(it.arrival)}这个状态已经算过，memo[${it.pawn}][${it.bits}] 是 ${it.value}，不必再展开。`;
    case "branches":
      return `${arrival(it.arrival)}现在轮到 ${NAMES[it.player]}，有 ${it.pawns} 个兵要试。`;
    case "returns":
      return decision(it.decision) + (it.savings ? `这就是答案。${saving(it.savings)}` : "");

    case "all-taken":
      return `状态压缩：每个二进制位代表一个兵，最右边是 ${it.pawn}。${it.bits} 表示兵已吃完，无论马在哪里，之后都是 0 步。`;
    case "fills":
      return `mask 为 ${it.bits}，马在${spot(it.knight, "起点")}。${decision(it.decision)}`;
    case "traces": {
      const ending = it.answer === undefined ? "" : `总共 ${it.answer} 步。`;
      return `还原方案：剩余 ${it.hop + it.rest} 步 = ${it.hop} + ${it.rest}，所以 ${NAMES[it.player]} 吃掉 ${it.pawn}。${ending}`;
    }

    case "advances":
      return advance(it);
    case "not-closed":
      return `所有格子都已访问，但从 ${place(it.square)} 无法一步回到起点。回退一步。`;
    case "dead-end":
      return `${place(it.square)} 是死路，还有 ${numeral(it.left)} 个格子没有访问${it.end ? `：终点 ${place(it.end)} 要留到最后` : ""}。回退一步。`;
    case "all-failed":
      return `从 ${place(it.square)} 出发的走法都失败了。回退一步。`;
    case "skipped":
      return `快进：累计${placements(it.placed)}后，从 ${place(it.square)} 出发的走法都失败了。回退一步。`;
    case "found":
      return `所有格子都已访问：${placements(it.placed)}后，找到了一条骑士巡游。`;
    case "exhausted":
      return `${placements(it.placed)}后，从起点出发的走法都失败了。这样的巡游不存在。`;
    case "cut-short":
      return `${placements(it.placed)}后，回溯提前中止。${knowledge(it)}`;

    case "first-cover":
      return `用二分图匹配给每个格子连上两条边，起点和终点各连一条。这些边构成互不相连的 ${numeral(it.pieces)} 段。同一段颜色相同，不同的段也可能同色。`;
    case "end-joins":
      return `路径的一个自由端点可以接到环上。去掉 ${leaps(it.dropped)}，加上 ${leaps(it.added)}。`;
    case "swaps":
      return `有两段靠得很近。去掉 ${leaps(it.dropped)}；加上 ${leaps(it.added)}。`;
    case "reroutes":
      return `已经没有简单的交换可做。改动 ${numeral(it.moves)} 条边，为卡住的一段打开出路。`;
    case "pieces-left":
      return `每个格子的边数不变，还剩 ${numeral(it.pieces)} 段。`;
    case "one-line":
      return `${it.atOnce ? "这次匹配恰好只有一段。" : ""}一条路径经过全部 ${numeral(it.squares)} 个格子，这就是骑士巡游。`;
  }
}

const COUNTERS: Record<Counter["kind"], string> = {
  calls: "调用次数",
  "calls-without-memo": "不用记忆化",
  "memo-hits": "记忆化命中",
  "cells-filled": "已填状态",
  pieces: "段数",
};

const counter = (it: Counter): [name: string, value: string] => [
  COUNTERS[it.kind],
  "total" in it ? `${it.count} / ${it.total}` : numeral(it.count),
];

function label(it: Label): string {
  switch (it.kind) {
    case "text":
      return it.text;
    case "start":
      return "起点";
    case "squares":
      return `${numeral(it.count)} 个格子`;
    case "mask":
      return `${it.bits}（${it.taken.length ? `已吃 ${it.taken.join("、")}` : "还没吃兵"}）`;
  }
}

export const lessons: Lessons = {
  legends,
  sentence,
  counter,
  label,
  spot: (it) => spot(it, "起点").trim(),
  aim: (player) => `${NAMES[player]}\n${{ alice: "最大", bob: "最小" }[player]}`,
  tree: "递归树",
  table: "表格",
  code: "代码",
  language: "编程语言",
  copy: "复制",
  copied: "已复制完整的解法。",
  differs: {
    "bob-first": "代码按力扣原题写成，Alice 先走。这里是 Bob 先走，所以 max 和 min 要对调。",
    board: "代码按力扣原题写成，棋盘是 50 × 50。",
    conditions: "代码按力扣原题写成，没有障碍，终点任意。",
  },
  variables: "变量",
  stack: "调用栈",
  deeper: (count) => `还有 ${numeral(count)} 层`,
  joining: {
    cover: "给每个格子连两条边，起点和终点各连一条",
    loop: "只要还有至少 2 段：",
    find: "  在两段中各找一条边 a–b、c–d",
    swap: "  把它们换成 a–c 和 b–d",
    reroute: "  若找不到：改道后继续",
    number: "沿路径给格子编号",
  },
};
