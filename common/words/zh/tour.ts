import type { Reason } from "#solvers";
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
  symmetry: "无法满足这种对称",
  clues: "已知数互相矛盾",
};

export const tour: Words["tour"] = {
  title: "骑士巡游",
  help: "（力扣 2664）：马要恰好访问每个格子一次。",
  source: "力扣 2664",
  intro: "让马走遍整个棋盘，每个格子恰好访问一次。",
  contents: {
    knight: "马",
    start: "起点",
    end: "终点",
    clue: (number) => `已知为第 ${number} 步`,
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
  style: "样式",
  styles: { spiral: "螺旋", straight: "少拐弯", untangled: "少交叉", any: "不限样式" },
  symmetry: "对称",
  symmetries: { none: "不限对称", half: "旋转 180°", quarter: "旋转 90°" },
  symmetryDropped: "巡游不再对称。",
  dropSymmetry: "不要求对称",
  numbers: "放得下就显示编号",
  another: "换一条",
  figures: (bends, crossings) =>
    `这条路线有 ${numeral(bends)} 个拐点${crossings === undefined ? "" : `、${numeral(crossings)} 处交叉`}。`,

  options: "选项",
  tools: { start: "起点", end: "终点", block: "障碍" },
  prompts: {
    start: "点击一个格子，从那里开始巡游。",
    end: "点击一个格子作为终点，再点一次则取消。",
    block: "点击或拖动可设置障碍格；从障碍格开始拖动则是清除。",
  },
  closed: "闭合：终点能一步跳回起点",
  shade: { start: "标出可行的起点", end: "标出可行的终点" },
  onward: "显示每个落点的出度",
  ways: "显示每个落点之后有几种走完的方法",
  newPuzzle: "生成填数谜题",
  dropClues: "去掉已知数",
  meetClues: "走遍所有格子，并恰好在对应的步数到达每个数字。点击标出的格子来走。",
  freeTheEnd: "取消终点并继续",
  walkEnded: "棋盘变了，“试玩”中走的路线已清除。",
  pastedEnded: "棋盘变了，你粘贴的巡游已收起。",
  pathNeedsStart: "路线需要起点，请加上，例如 start=0,0。",

  smallerBoard: (size) => `已改用 ${sides(size)} 的棋盘，更容易看清。`,
  goal: "沿标出的格子，把每格走一遍。",
  keepBoard: (size) => `仍用 ${sides(size)}`,
  chooseStart: "走遍每个格子。点击一个格子作为起点。",
  firstMove: "走遍每个格子。点击标出的格子走一步，点击其他格子则改为从那里出发。",
  chooseMove: "点击标出的格子走一步，点击走过的格子可回到那一步。",
  lookBack: "点击任意格子可回到那一步。",
  movesDropped: (count) => `你之后走的 ${numeral(count)} 步已被舍弃。`,

  showOwn: "看 Knightwork 在这个棋盘上的巡游",

  howItSolves: "Knightwork 如何找到巡游",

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
  unreadableDetail: "链接中没有可读取的巡游。",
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
