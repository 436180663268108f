// What the readers say.
import type { Assumption, Cause, Flaw, ReadError, Said, Sign, TourMistake, Wanted } from "#extras";
import { numeral, place } from "../format.ts";
import { inputError } from "./library.ts";

function error({ data: it }: Said<ReadError>): string {
  switch (it.kind) {
    case "unreadable":
      return `第 ${it.line} 行：${cause(it.cause)}`;
    case "nothing-to-read":
      return nothingToRead(it.wanted);
    case "invalid":
      return inputError(it.error);
  }
}

function cause(it: Cause): string {
  switch (it.kind) {
    case "number-out-of-range":
      return `${it.number} 超出了范围，请改用较小的整数。`;
    case "number-not-whole":
      return `${it.number} 不是普通的整数，请改用较小的整数。`;
    case "knight-not-a-pair":
      return `马的位置需要行、列 2 个数，这里却有 ${it.count} 个。`;
    case "pawn-not-a-pair":
      return `兵的位置需要行、列 2 个数，这里却有 ${it.count} 个。`;
    case "no-knight":
      return "缺少马的位置，请同时给出 kx 和 ky。";
    case "no-pawns":
      return "兵的列表缺失或不完整，请写成 positions = [[1,2],[3,4]] 的形式。";
    case "broken-pawn-list":
      return "兵的列表不完整，或含有坐标以外的内容，请写成 [[1,2],[3,4]] 的形式。";
    case "unknown-player":
      return "toMove 只能是 alice 或 bob。";
    case "case-cut-short":
      return "这个测试用例不完整。";
    case "wrong-case-count":
      return `给出的用例数与实际列出的 ${it.listed} 个不符，请修改其中一处。`;
    case "wrong-pawn-count":
      return `给出的兵的数量与实际列出的 ${it.listed} 个不符，请修改其中一处。`;
    case "too-many-pawns-in-calls":
      return "这些调用里的兵加起来太多了，请少粘贴一些。";
    case "computed-list":
      return "这个兵的列表是由代码算出来的，请直接写出，例如 [[1,2],[3,4]]。";
    case "no-position":
      return "表格里只有答案，没有局面。请加上 kx、ky 和 positions 三列，或先在页面上摆好局面再粘贴。";
    case "several-answers":
      return "表格里有多列答案，请只保留这个局面的那一列。";
    case "too-many-cases":
      return `文本中的用例超过了 ${numeral(it.limit)} 个，请分批粘贴。`;
    case "too-many-numbers":
      return `文本中的数字超过了 ${numeral(it.limit)} 个，请分批粘贴。`;
    case "several-boards":
      return "这里开始了第二个棋盘，请一次只粘贴一个。";
    case "numbers-run-together":
      return "两个相邻的数字可能是一个数，也可能是两个。请在格子之间加上空格。";
    case "empty-cell":
      return `“${it.column}”列的单元格是空的，请填写，或删去这一行。`;
    case "bad-cell":
      return `“${it.column}”列的单元格内容与该列不符。`;
    case "too-many-cells":
      return `这一行有 ${it.width} 个单元格，而表头只有 ${it.header} 个。`;
    case "ragged-board":
      return `这一行有 ${it.width} 格，而第一行有 ${it.first} 格。`;
    case "unknown-piece":
      return "棋盘上只能有英文句点、一个 K，以及 A1、B2、A3……";
    case "pawns-out-of-turn":
      return "兵要从 1 开始编号，A、B 交替出现。";
    case "ragged-grid":
      return `其他行都有 ${it.others} 项，这一行却有 ${it.width} 项，请让各行长度一致。`;
    case "one-long-row":
      return "所有数字都连成了一行，请把棋盘的每一行单独写成一行。";
    case "not-a-step":
      return "这一行含有步骤编号以外的内容。障碍格请用 x 表示。";
    case "square-not-a-pair":
      return "每个格子必须恰好用行、列两个数表示。";
    case "no-rank":
      return "有个字母后面缺少行号，请把格子写成 b3 的形式。";
    case "ellipsis":
      return "这里有内容被省略号略去了，请粘贴完整的巡游。";
    case "unclosed-bracket":
      return "有括号没有闭合，请粘贴完整的巡游。";
    case "dangling-arrow":
      return "最后一个箭头后面没有格子，请粘贴完整的巡游。";
    case "moves-run-together":
      return "行号和下一步的序号连在了一起，请在各步之间加上空格。";
    case "steps-out-of-order":
      return `第 ${it.before} 步之后是第 ${it.step} 步。每一步只能出现一次，且不能遗漏。`;
    case "not-a-tour":
      return "这些数字不是一条完整的巡游，请删去，或与所属的棋盘放在一起。";
  }
}

const gap = (missing: number | undefined): string => (missing === undefined ? "" : `没有编号为 ${missing} 的格子。`);

function flaw({ data: it }: Said<Flaw>): string {
  switch (it.kind) {
    case "not-a-move":
      return `从 ${it.from} 到 ${it.to} 不符合马的走法：纵向走了 ${it.down} 格，横向走了 ${it.across} 格。马走“日”字，一个方向 2 格，另一个方向 1 格。`;
    case "number-out-of-range":
      return `${gap(it.missing)}编号 ${it.number} 超出了范围：这个棋盘的编号应从 ${it.first} 到 ${it.last}。`;
    case "number-repeated":
      return `${gap(it.missing)}编号 ${it.number} 出现在 ${numeral(it.times)} 个格子上，而每一步只能对应一格。`;
    case "off-board":
      return `马跳到了 ${it.square}，超出了 ${it.rows} × ${it.cols} 的棋盘。`;
    case "revisited":
      return `马第二次落在 ${it.square}，而巡游中每个格子只能访问一次。`;
    case "blocked":
      return `马落在了障碍格 ${it.square} 上。`;
    case "unvisited":
      return (
        gap(it.missing) +
        (it.count === 1
          ? `马没有到过 ${it.first}，而巡游必须访问每个格子。`
          : `有 ${numeral(it.count)} 个格子马没有到过，例如 ${it.first}，而巡游必须访问每个格子。`)
      );
    case "wrong-size":
      return `这个棋盘是 ${it.rows} × ${it.cols}，题目要求的却是 ${it.askedRows} × ${it.askedCols}。`;
    case "wrong-start":
      return `巡游从 ${place(it.square)} 出发，题目要求的却是 ${place(it.asked)}。`;
    case "wrong-end":
      return `巡游在 ${place(it.square)} 结束，题目要求的却是 ${place(it.asked)}。`;
    case "not-closed":
      return `题目要求闭合的巡游，但马无法从 ${place(it.last)} 一步回到 ${place(it.first)}。`;
    case "wrong-clue":
      return `已知应在 ${place(it.asked)} 的那一步，走在了 ${place(it.square)}。`;
    case "wrong-numbering":
      return "步数从 1 开始编号，而力扣 2664 要求从 0 开始。";
  }
}

function nothingToRead(wanted: Wanted): string {
  switch (wanted) {
    case "case":
      return "文本中没有测试用例。请粘贴类似这样的内容：kx = 1, ky = 1, positions = [[0,0]]";
    case "tour":
      return "文本中没有骑士巡游。请粘贴类似这样的内容：[[0,3,6,9],[11,8,1,4],[2,5,10,7]]";
    case "tour-problem":
      return "文本中没有巡游题目。请粘贴类似这样的内容：m = 3, n = 4, r = 0, c = 0";
    case "either":
      return "文本中没有测试用例，也没有骑士巡游。请粘贴类似 kx = 1, ky = 1, positions = [[0,0]] 的内容，或标有步骤编号的棋盘。";
  }
}

const SIGNS: Record<Sign, string> = {
  zero: "0",
  "minus-one": "-1",
  word: "空值",
  dot: "句点",
  gap: "空位",
  mark: "记号",
};

const MISTAKES: Record<TourMistake, string> = {
  "not-taken-back": "回溯时没有撤销这一步",
  "no-visited-check": "没有标记或检查已访问的格子，马再次走了进去",
  "no-bounds-check": "没有检查走法是否越过棋盘边界",
  "no-blocked-check": "没有检查走法是否落在障碍格上",
  "wrong-move-table": "八个方向的走法表中有一项写错了",
  "no-backtracking": "搜索走进死路就停下了，没有回溯",
  "stops-one-short": "搜索提前一步结束了",
  "swapped-axes": "行和列弄反了",
  "counts-from-one": "第一步被编成了 1 号",
};

export const reading = {
  error,
  flaw,
  mistake: (it: TourMistake) => MISTAKES[it],
  suggestion: (it: TourMistake) => `如果这是程序的输出，可能的原因是：${MISTAKES[it]}。`,
  noTourFromThere: (why: string) => `没有从那里出发的巡游。${why}`,
  assumed: ({ sign, count, blocked }: Assumption) =>
    `已把 ${numeral(count)} 个“${SIGNS[sign]}”当作${blocked ? "障碍格" : "未访问的格子"}。`,
  switch: ({ blocked }: Assumption): string => (blocked ? "改为未访问" : "改为障碍格"),
};
