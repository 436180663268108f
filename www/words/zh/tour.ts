import type { Reason } from "#core";
import { numeral, place, sides } from "../format.ts";
import type { Words } from "../index.ts";

const REASONS: Record<Reason, string> = {
  "too-small": "格子太少",
  disconnected: "有格子到不了",
  colours: "颜色对不上",
  "four-wide": "棋盘宽度为 4",
  "dead-ends": "有死胡同",
  "forced-moves": "必走的步互相冲突",
  crowded: "入口不够",
  exhausted: "所有走法都失败",
};

export const tour: Words["tour"] = {
  title: "骑士巡游",
  help: "（LeetCode 2664）：马要恰好访问每个格子一次。",
  intro: "LeetCode 2664：让马走遍整个棋盘，每个格子恰好访问一次。",
  examples: {
    smallest: "3 × 4，最小的棋盘",
    five: "5 × 5",
    closed: "8 × 8，闭合",
    fifty: "50 × 50",
    wrongColour: "7 × 7，起点颜色不对",
    hole: "12 × 12，中间有洞",
  },
  contents: {
    knight: "马",
    start: "起点",
    end: "终点",
    blocked: "障碍格",
    visited: "已访问",
    move: "一步可达",
    open: "未访问",
  },

  squares: (count) => `${numeral(count)} 格`,
  found: ({ closed, start, end }) =>
    `一条${start ? `从 ${place(start)} 出发` : end ? "" : "不限起点"}${end ? `到 ${place(end)} 结束` : ""}的${closed ? "闭合" : ""}巡游。`,
  noTour: (reason) => `无解：${REASONS[reason]}`,
  undecided: "无法判定",
  outOfBudget: "搜索量已达上限，既没找到巡游，也没能证明无解。",
  searchAgain: "换个方向再搜",
  nearest: "最接近的有解方案：",
  another: "换一条",
  copyArray: "复制为数组",
  copiedArray: "访问顺序矩阵已复制。",
  figures: (bends, crossings) =>
    `这条路线有 ${numeral(bends)} 个拐点${crossings === undefined ? "" : `、${numeral(crossings)} 处交叉`}。`,
  ends: (end, found, open) =>
    (found || !open ? `绿色的 ${numeral(found)} 个格子可以作为${end === "start" ? "起点" : "终点"}。` : "") +
    (open ? `浅绿色的 ${numeral(open)} 个格子无法简单排除，但尚未证实。` : ""),

  options: "起点、终点和障碍格",
  aClick: "点击棋盘时",
  tools: { start: "设为起点", end: "设为终点", block: "设为障碍格" },
  prompts: {
    start: "点击一个格子，从那里开始巡游。",
    end: "点击一个格子作为终点，再点一次则取消。",
    block: "点击或拖动可设置障碍格；从障碍格开始拖动则是清除。",
  },
  lifted: { start: "请点击新的起点，按 Esc 把马放回原处。", end: "请点击新的终点，按 Esc 取消。" },
  closed: "闭合：终点能一步跳回起点",
  shade: { start: "标出可行的起点", end: "标出可行的终点" },
  onward: "显示每个落点的出度",
  freeTheEnd: "取消终点并继续",
  walkEnded: "棋盘变了，“试玩”中走的路线已清除。",
  pastedEnded: "棋盘变了，你粘贴的巡游已收起。",
  pathNeedsStart: "路线需要起点，请加上，例如 start=0,0。",

  smallerBoard: (size) => `试玩改用 ${sides(size)} 的棋盘，徒手也能走完。`,
  keepBoard: (size) => `仍用 ${sides(size)}`,
  visited: (count, all) => `${numeral(count)} / ${numeral(all)} 格`,
  canFinish: "这条巡游还能走完。",
  cannotFinish: "走不完了",
  complete: "巡游完成",
  visitedAll: (all) => `你走遍了全部 ${numeral(all)} 个格子。`,
  completed: (own, others) => `前 ${numeral(own)} 格是你走的，其余 ${numeral(others)} 格由程序补全。`,
  chooseStart: "点击一个格子作为起点。",
  chooseMove: "点击标出的格子走一步，点击走过的格子可回到那一步。",
  goBack: "点击走过的格子可回到那一步。",
  lookBack: "点击任意格子可回到那一步。",
  hint: (square) => `提示：走到 ${place(square)}，巡游还能走完。`,
  finishForMe: "帮我走完",
  backToSound: (step) => `退回第 ${step} 步，那时还能走完`,
  movesDropped: (count) => `你之后走的 ${numeral(count)} 步已被舍弃。`,

  unreadable: "无法识别",
  notATour: "不是合法的巡游",
  valid: (closed) => (closed ? "合法的闭合巡游" : "合法的巡游"),
  validDetail: (count, closed) => `${numeral(count)} 个格子各访问一次，终点${closed ? "能" : "不能"}一步跳回起点。`,
  playsToFault: "你的巡游会播放到第一处错误，出错的位置已标出。",
  yourTour: "这是你粘贴的巡游。",
  keepAndFinish: (step) => `保留到第 ${step} 步，并补全`,
  showOwn: "看 Knightwork 在这个棋盘上的巡游",

  lessons: { warnsdorff: "Warnsdorff 规则", fixed: "按固定顺序回溯", joining: "合并回路" },
  onwardNote: "马周围的数字是那个格子的出度，即从那里还有几种走法。",
  noLoops: "没有巡游，也就没有回路可以合并。",
  tooLargeToJoin: "棋盘太大，回路看不清。",
  anotherCover: "换一种覆盖",
  useBoard: (side) => `改用 ${side} × ${side} 的棋盘`,

  tourAsText: "巡游的文本",
  walkAsText: "已走路线的文本",
  nothingToWrite: {
    noTour: "这个棋盘无解，没有可保存的巡游。",
    undecided: "还没找到巡游，没有可保存的内容。",
    noStart: "还没开始走，请先点击一个格子。",
    notJoined: "回路还没合并成一条巡游，请到最后一步再保存。",
    notYet: "棋盘上没有可保存的巡游。",
    tooLarge: "这条巡游的文本太长，无法再粘贴回来。用“复制链接”可以完整保存。",
  },
};
