// The marks of a class, or of any text with several answers.
import type { TourSetup } from "#page";
import { NAMES, numeral, place, sides, stretches } from "../format.ts";
import type { Words } from "../index.ts";
import { pieces } from "./dialogs.ts";

const withHoles = (board: TourSetup): string =>
  `${sides(board)} 棋盘${board.blocked.length ? `（${numeral(board.blocked.length)} 个障碍格）` : ""}`;

const board = (setup: TourSetup): string =>
  `${withHoles(setup)}上${setup.start ? `从 ${place(setup.start)} 出发` : ""}` +
  `${setup.end ? `到 ${place(setup.end)} 结束` : ""}的${setup.closed ? "闭合" : ""}巡游`;

export const marks: Words["marks"] = {
  whichColumn: "哪一列是答案？",
  answersColumn: "答案所在的列",
  holes: "没有编号的格子是障碍格",
  ignored: (columns) => `未读取的列：${columns.join("、")}。`,
  unread: (lines) => `未读取：第 ${stretches(lines.slice(0, 8)).join("、")} 行${lines.length > 8 ? "等" : ""}。`,
  onLine: (name, line) => `${name}（第 ${line} 行）`,
  unreadLines: (count) => `${numeral(count)} 行未读取`,

  cases: (count) => `文本中有 ${numeral(count)} 个用例。`,
  tally: ({ right, wrong, "no-answer": none, "not-marked": unmarked }) =>
    `${numeral(right)} 份正确，${numeral(wrong)} 份错误${none ? `，${numeral(none)} 份没有答案` : ""}` +
    `${unmarked ? `，${numeral(unmarked)} 份未批改` : ""}。`,
  allFor: (problem) => `批改所依据的题目：${problem}。`,
  openOne: "点击名称即可打开。",
  onlySome: (shown) => `表格只显示前 ${shown} 份。CSV 中包含全部。`,
  filter: "显示",
  all: "全部",
  grades: { right: "正确", wrong: "错误", "no-answer": "没有答案", "not-marked": "未批改", question: "题目" },
  columns: { name: "姓名", problem: "题目", answer: "答案", mark: "批改", rightAnswer: "正确答案", note: "备注" },
  save: "保存为 CSV",

  case: (number) => `用例 ${number}`,
  tour: (number) => `巡游 ${number}`,
  leftover: (number) => `其他内容 ${number}`,
  game: (game) => `${pieces(game)}，棋盘 ${sides(game)}，${NAMES[game.toMove]} 先走`,
  board,

  right: (total) => `正确：${total}`,
  wrong: (answer, total) => `错误：应为 ${total}，而不是 ${answer}`,
  rightKey: (total) => `预期结果正确：${total}`,
  wrongKey: (key, total) => `错误：预期结果应为 ${total}，而不是 ${key}`,
  keyIsWrong: (key, total) => `预期结果有误：应为 ${total}，而不是 ${key}。`,
  possibleMistakes: (all) => `能得出这个答案的错误：${all.join("；")}。`,
  sentinel: "任何对局都不会有这样的总步数。请检查是否有从未被更新的初始值。",
  validTour: (setup) => `正确：${withHoles(setup)}上的有效巡游`,
  faulty: (fault) => `错误。${fault}`,
  noTour: (setup) => `正确：不存在 ${board(setup)}`,
  hasTour: (setup) => `错误。存在 ${board(setup)}。`,
  notMarked: (why) => `未批改。${why}`,
};
