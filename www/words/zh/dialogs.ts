// Help, Paste and Share.
import type { CaptureCase, View } from "#extras";
import { numeral, place, sides } from "../format.ts";
import type { Words } from "../index.ts";

const help: Words["help"] = {
  title: "两道关于马的题目",
  squares: "格子记作 (行, 列)，从左上角的 0 开始。滚动或双指捏合可缩放，拖动可平移。",
  keys: [
    ["空格", "播放或暂停"],
    ["← → PgUp PgDn", "上一步、下一步"],
    ["Home End", "第一步、最后一步"],
    ["+ − 0", "放大、缩小、显示整个棋盘"],
    ["P F", "缩放到棋子、跟随马"],
    ["B", "进入棋盘：方向键移动光标（按住 Shift 移得更远），回车点击"],
    ["1 2 3", "选择点击时放什么"],
    ["Esc", "放回棋子，或离开棋盘"],
    ["Ctrl Z", "撤销；加 Shift 为重做"],
    ["Ctrl V", "读取测试用例或巡游"],
  ],
  language: "语言",
  theme: "主题",
  themes: { system: "跟随系统", light: "浅色", dark: "深色" },
};

const pieces = ({ knight, pawns }: CaptureCase): string => `马在 ${place(knight)}，共 ${pawns.length} 个兵`;

const sign = (it: string): string => (it === " " ? "空白" : `“${it}”`);

const paste: Words["paste"] = {
  title: "粘贴测试用例、巡游或代码",
  intro:
    "题目描述、“解答错误”的提交结果、单元测试、你的程序或它的输出、用字符画的棋盘，原样粘贴即可。也可以在页面任意位置按 Ctrl+V，或把文件拖进来。",
  codeIntro: "粘贴你的力扣 3283 或 2664 解答，找出让它出错的最小用例。",
  box: "要读取的文本",
  read: "读取",
  readCases: "读取其中的用例",
  noCases: "这段代码里没有可读取的用例。",
  reading: "读取中",
  tooLong: "文本太长了，不能超过 16 MB。",
  unopened: (name) => `无法打开“${name}”。`,
  tally: (count, wrong) =>
    wrong === undefined
      ? `文本中有 ${numeral(count)} 个用例，点击即可打开。`
      : `共 ${numeral(count)} 份答案，${wrong ? `${numeral(wrong)} 份错误` : "没有错误"}。点击即可打开。`,
  onlySome: (shown) => `列表只显示其中 ${shown} 份，错误的排在前面。CSV 中包含全部。`,
  columns: ["名称", "题目", "结果", "可能的错误"],
  case: (number) => `用例 ${number}`,
  tour: (number) => `巡游 ${number}`,
  pieces,
  right: (total) => `正确：${total}`,
  wrong: (answer, total) => `错误：应为 ${total}，而不是 ${answer}`,
  wrongExpected: (answer, total) => `预期结果有误：应为 ${total}，而不是 ${answer}`,
  noAnswer: "没有答案",
  validTour: "正确：巡游有效",
  faulty: (flaw) => `错误。${flaw}`,
  save: "保存为 CSV",
  readCase: (found) => `已读取：${pieces(found)}。`,
  oddOutput: (output) => `输出 ${output} 不是步数，可能是从未被更新的初始值。`,
  backToList: "点击“粘贴”可回到列表。",
  readProblem: (size) => `已读取 ${sides(size)} 棋盘上的巡游题目。`,
  readDrawing: (size, clues, { open, blocked }) =>
    `已读取 ${sides(size)} 的棋盘${clues ? `和 ${clues} 个已知数` : ""}，把${sign(open)}当作可走的格子` +
    `${blocked.length ? `，把${blocked.map(sign).join("、")}当作障碍格` : ""}。`,
  takeAsOpen: (it) => `把${sign(it)}当作可走的格子`,
  asPuzzle: "当作谜题求解",
  asTour: "当作巡游检查",
  readTour: (size) => `已读取 ${sides(size)} 棋盘上的巡游。`,
};

const pixels = ({ width, height }: View): string => `${numeral(width)} × ${numeral(height)}`;

const exporting: Words["export"] = {
  copyLink: "复制链接",
  linkHolds: "打开链接就是现在屏幕上的内容。",
  copiedLink: "链接已复制。",
  picture: "图片",
  area: "图片内容",
  areas: {
    screen: "与屏幕一致",
    board: "整个棋盘，编号清晰",
    unsolved: "不含答案",
    line: "只要路线",
    puzzle: "谜题，供打印",
    solution: "答案，供打印",
  },
  text: "文本",
  formats: {
    svg: "当前画面的 SVG",
    png: "当前画面的 PNG",
    gif: "整段动画的 GIF",
    leetcode: "力扣格式",
    json: "JSON",
    csv: "CSV 表格",
    txt: "走法列表",
  },
  format: "格式",
  copy: "复制",
  save: "保存",
  copied: "已复制。",
  pastesBack: "这些格式都可以再粘贴回来。",
  making: "正在生成文件",
  saved: (name) => `已保存 ${name}。`,
  failed: "图片生成失败，可能是图片太大，内存不足。",
  tooBig: (view) => `要看清每个格子，图片将有 ${pixels(view)} 像素，太大了。`,
  smaller: (view) => `改存 ${pixels(view)} 的小图`,
};

export const dialogs = { help, paste, export: exporting };
