import type { Arrival, Counter, Decision, Label, Player, Ring, Rule, Saving, Says, Spot, Square } from "#page";
import { NAMES, numeral, place, rounded, sides } from "../format.ts";
import { placements } from "./lab.ts";
import { titles } from "./rules.ts";

type Lessons = typeof import("../en/lessons.ts").lessons;

const search = (number: string): Lessons["legends"]["fixed"] => [
  ["plain", "3", number],
  ["chosen", "3", "下一步"],
  ["failed", "×", "试过，失败了"],
];

const tabs: Lessons["tabs"] = {
  mask: "状态压缩",
  distances: "求距离",
  recursion: "记忆化搜索",
  table: "递推",
  search: "回溯",
  cost: "为何这么慢",
  rules: "哪种规则好",
  joining: "本站方法",
};

const questions: Lessons["questions"] = {
  mask: "为什么几个二进制位就够了？",
  distances: "棋子之间隔几步？",
  recursion: "递归怎样找到最优选择？",
  table: "不用递归，怎样填表算出来？",
  search: "回溯是怎样进行的？",
  cost: "我的回溯为什么这么慢？",
  rules: "哪种规则最好？",
  joining: "Knightwork 怎样找到巡游？",
};

const openings: Lessons["openings"] = {
  distances: "先要知道任意两个棋子之间最少走几步。从每个兵出发，一步一步向外扩散。",
  recursion: "轮到谁，谁就把每个兵都试一遍，看看之后的对局会怎样。每个答案都记下来，下次直接用。",
  table: "从对局结束时算起，那时答案是 0，再一个兵一个兵地往回推。",
  search: "马能走就一直走。走不动了就退回一步，换下一种走法。",
  cost: "很早的一步就可能让巡游再也走不成，而普通的回溯要把之后的走法全部试完才会发现。",
  rules: "每种规则都替马选下一格，从不回退。线越高，走完全盘的次数越多。",
  joining: "Knightwork 先用许多小圈盖满棋盘，这很容易，再把它们接成一条线。",
};

const legends: Lessons["legends"] = {
  mask: [],
  cost: [],
  rules: [],
  distances: [
    ["plain", "2", "距这一行的兵几步"],
    ["current", " ", "在这一层找到，即棋盘上颜色最深的格子"],
  ],
  recursion: [
    ["plain", "3+2", "用 3 步吃掉那个兵，之后还有 2 步"],
    ["current", " ", "当前调用"],
    ["source", " ", "等待中"],
    ["hit", " ", "来自记忆化"],
    ["chosen", " ", "这次调用的选择及其后续"],
    ["alice", "━", "Alice 的选择"],
    ["bob", "┅", "Bob 的选择"],
  ],
  table: [
    ["plain", "n", "这一行的兵已吃掉、马在这一列的位置时，之后的步数"],
    ["current", " ", "正在填"],
    ["source", " ", "要用到的值"],
    ["chosen", " ", "最优方案"],
  ],
  search: search("从该格还能跳到几个空格（出度）"),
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

function decision({ player, sums, pick, equals, total }: Decision): string {
  const options = sums.map(([pawn, hop, rest]) => `${pawn}（${hop}\u00a0+\u00a0${rest}）`).join("、");
  if (sums.length === 1) return `${NAMES[player]} 只能吃 ${options}，结果是 ${total}。`;
  return `${NAMES[player]} 可以吃 ${options}。${player === "alice" ? "她取最大值" : "他取最小值"}：${pick}，共 ${total} 步。${equals.length ? `${equals.join("、")} 同样好。` : ""}`;
}

const TIE_BREAKS: Partial<Record<Rule, string>> = { pohl: "选再下一步的出度之和最小的", roth: "选离中心最远的" };

const toMove = (player: Player | undefined): string => (player ? `轮到 ${NAMES[player]}` : "对局已结束");

function walkEnds({ rule, start, end, left, hasTour }: Extract<Says, { kind: "walk-ends" }>): string {
  if (!left) return `${titles[rule]}从 ${place(start)} 出发走遍了所有格子，停在 ${place(end)}。`;
  const stuck = `${titles[rule]}从 ${place(start)} 出发，卡在 ${place(end)}，还有 ${numeral(left)} 个红色格子没走到。`;
  return hasTour ? stuck : `${stuck}从那里出发本来就没有巡游。`;
}

function advance({ from, to, failed, onward, rule }: Extract<Says, { kind: "advances" }>): string {
  const options = `从 ${place(from)} 出发，${failed ? `已有 ${failed} 种走法失败，还` : ""}有 ${onward.length} 种走法可试`;
  if (onward.length === 1) return `${options}，马只能跳到 ${place(to)}。`;
  if (rule === "fixed") return `${options}。马按顺序选第一种，跳到 ${place(to)}。`;
  return `${options}。马选出度最小的${onward[0] === onward[1] ? `，并列时${TIE_BREAKS[rule] ?? "按顺序选第一个"}` : ""}，跳到 ${place(to)}。`;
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
    case "too-many-orders":
      return `${it.most.pawns} 个兵有 ${rounded(it.most.orders, "zh")}种吃法顺序，根本试不完。但这些顺序只会经过 ${numeral(it.most.states)} 种不同的局面，也叫状态。点下一步看看为什么。`;
    case "bit-per-pawn":
      return `给每个兵一个二进制位：还在是 0，被吃掉是 1。这一排二进制位叫做 mask，最右边是 ${it.rightmost}。点一个兵，翻转它的那一位。`;
    case "sets-bit":
      return `${NAMES[it.player]} 吃掉 ${it.pawn}，它的那一位变成 1。现在 mask 是 ${it.bits}。`;
    case "first-order":
      return `假设按 ${it.order.pawns.join("、")} 的顺序吃。这时 mask 是 ${it.order.bits}，马在 ${it.order.pawns.at(-1)} 的位置。`;
    case "other-order":
      return `再试试 ${it.order.pawns.join("、")}。马走的路线不同，但 mask 一样，马的位置也一样。`;
    case "orders-meet":
      return `剩下的兵相同，马都在 ${it.pawn}，轮到的人也相同。所以不管先前是什么顺序、走了多少步，之后的对局都一样，是 ${it.rest} 步。顺序可以忘掉，之后的部分只需算一次。`;
    case "counts-ones":
      return `mask 还能看出轮到谁。每个回合多一个 1，所以 1 的个数是偶数时轮到 ${NAMES[it.first]}。${it.bits} 里有 ${it.ones} 个，所以${toMove(it.player)}。`;
    case "few-states":
      return `所以一个状态就是 mask 加上马的位置。${it.most.pawns} 个兵时只有 ${numeral(it.most.states)} 个状态，计算机一瞬间就能算完。`;
    case "flipped":
      return `mask ${it.bits} 表示${it.taken.length ? ` ${it.taken.toSorted().join("、")} 已被吃掉` : "还没有兵被吃掉"}，${toMove(it.player)}。它不记录先后顺序。`;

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

    case "map-of-starts":
      return `棋盘是 ${sides({ rows: it.side, cols: it.side })}。${titles[it.rule]}从浅绿色的起点能走完，从红色的起点会卡住。点一个起点，看它的路线。`;
    case "walk-ends":
      return walkEnds(it);

    case "first-cover":
      return `除了巡游的两端，每个格子都有一条进路和一条出路。它们连成互不相连的 ${numeral(it.pieces)} 段。同一段颜色相同，不同的段也可能同色。`;
    case "end-joins":
      return `线的一端离一个圈只有一步。去掉 ${leaps(it.dropped)}，加上 ${leaps(it.added)}。`;
    case "swaps":
      return `有两段靠得很近。去掉 ${leaps(it.dropped)}；加上 ${leaps(it.added)}。`;
    case "reroutes":
      return `已经没有简单的交换可做。改动 ${numeral(it.moves)} 条边，为卡住的一段打开出路。`;
    case "pieces-left":
      return `每个格子的边数不变，还剩 ${numeral(it.pieces)} 段。`;
    case "one-line":
      return `${it.atOnce ? "这次恰好只有一段。" : ""}一条路径经过全部 ${numeral(it.squares)} 个格子，这就是骑士巡游。`;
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
  tabs,
  questions,
  openings,
  legends,
  sentence,
  mask: "mask",
  orderColumns: ["顺序", "已走步数", "mask", "马的位置"],
  growthColumns: ["兵数", "顺序数", "状态数"],
  showCode: "显示代码",
  hideCode: "收起代码",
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
    cover: "给每个格子一条进路和一条出路",
    loop: "只要还有至少 2 段：",
    find: "  找到靠得很近的两段",
    swap: "  各剪开一步，再把断头互相接上",
    reroute: "  若找不到，就改动几步再继续",
    number: "沿路径给格子编号",
  },
};
