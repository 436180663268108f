import type { Reason } from "#core";
import { numeral, place, sides } from "../format.ts";
import type { FirstWords } from "../index.ts";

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

export const tour: FirstWords["tour"] = {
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
};
