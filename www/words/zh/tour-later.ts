// The tour words that only the dialogs and the second module give cause to say.
import { numeral, place } from "../format.ts";
import type { LaterWords } from "../index.ts";

export const tour: LaterWords["tour"] = {
  examples: {
    smallest: "3 × 4，最小的棋盘",
    five: "5 × 5",
    closed: "8 × 8，闭合",
    fifty: "50 × 50，螺旋",
    symmetric: "26 × 26，四面对称",
    wrongColour: "7 × 7，起点颜色不对",
    hole: "12 × 12，中间有洞",
    heart: "心形",
    puzzle: "有唯一解的谜题",
  },
  nearest: "最接近的有解方案：",
  ends: (end, found, open) =>
    (found || !open ? `绿色的 ${numeral(found)} 个格子可以作为${end === "start" ? "起点" : "终点"}。` : "") +
    (open ? `浅绿色的 ${numeral(open)} 个格子无法简单排除，但尚未证实。` : ""),
  visited: (count, all) => `${numeral(count)} / ${numeral(all)} 格`,
  canFinish: "这条巡游还能走完。",
  cannotFinish: "走不完了",
  complete: "巡游完成",
  visitedAll: (all) => `你走遍了全部 ${numeral(all)} 个格子。`,
  completed: (own, others) =>
    own === 1
      ? "这条巡游由程序从你的起点走完。"
      : `前 ${numeral(own)} 格是你走的，其余 ${numeral(others)} 格由程序补全。`,
  goBack: "点击走过的格子可回到那一步。",
  hint: (square) => `提示：走到 ${place(square)}，巡游还能走完。`,
  finishForMe: "帮我走完",
  backToSound: (step) => `退回第 ${step} 步，那时还能走完`,
  unreadable: "无法识别",
  notATour: "不是合法的巡游",
  valid: (closed) => (closed ? "合法的闭合巡游" : "合法的巡游"),
  validDetail: (count, closed) => `${numeral(count)} 个格子各访问一次，终点${closed ? "能" : "不能"}一步跳回起点。`,
  playsToFault: "你的巡游会播放到第一处错误，出错的位置已标出。",
  yourTour: "这是你粘贴的巡游。",
  keepAndFinish: (step) => `保留到第 ${step} 步，并补全`,
  noLoops: "没有巡游，也就没有回路可以合并。",
  tooLargeToJoin: "棋盘太大，回路看不清。",
  anotherCover: "换一组回路",
  exercise: (it, base) =>
    `从 ${base} 开始，给这 ${numeral(it.rows * it.cols - it.blocked.length)} 个格子编号，使相邻的编号相隔马的一步。` +
    (it.closed ? "最后一格要能一步跳回起点。" : ""),
  puzzleAsText: "谜题的文本",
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
  lessons: { warnsdorff: "Warnsdorff 规则", fixed: "按固定顺序回溯", joining: "合并回路" },
  cluesIgnored: "讲解不考虑已知数。",
  onwardNote: "马周围的数字是那个格子的出度，即从那里还有几种走法。",
  useBoard: (side) => `改用 ${side} × ${side} 的棋盘`,
};
