// Help and Paste.
import type { CaptureCase } from "#readers";
import { place, sides } from "../format.ts";
import type { Words } from "../index.ts";

const help: Words["help"] = {
  title: "两道关于马的题目",
  squares: "格子记作 (行, 列)，从左上角的 0 开始。",
  gestures: [
    ["点一下", "用选中的工具放置，或拿走一个兵"],
    ["按住再滑动", "借助放大镜瞄准小格子"],
    ["拖动棋子", "移动它"],
    ["双指捏合", "缩放；之后拖动棋盘可平移"],
    ["点兵的那一行", "查看选它之后的对局；再点一下接着试玩"],
  ],
  keys: [
    ["空格", "播放或暂停"],
    ["← → PgUp PgDn", "上一步、下一步"],
    ["Home End", "第一步、最后一步"],
    ["+ − 0", "放大、缩小、显示整个棋盘。滚轮也可缩放，拖动可平移"],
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

export const pieces = ({ knight, pawns }: Pick<CaptureCase, "knight" | "pawns">): string =>
  `马在 ${place(knight)}，共 ${pawns.length} 个兵`;

const sign = (it: string): string => (it === " " ? "空白" : `“${it}”`);

const paste: Words["paste"] = {
  title: "粘贴用例、巡游或全班的答案",
  intro:
    "题目描述、“解答错误”的提交结果、程序的输出或用字符画的棋盘，原样粘贴即可。含有姓名和答案的表格会自动批改。在页面任意位置按 Ctrl+V 或拖入文件也可以。",
  showSample: "看一份班级示例",
  sampleClass: "kx = 0, ky = 0, positions = [[6,9],[2,8],[0,10]]\n姓名,答案\n学生 1,12\n学生 2,13\n学生 3,",
  box: "要读取的文本",
  read: "读取",
  readSelection: "读取选中的部分",
  readCases: "读取其中的用例",
  noCases: "这段代码里没有可读取的用例。",
  reading: "读取中",
  tooLong: "文本太长了，不能超过 16 MB。",
  unopened: (name) => `无法打开“${name}”。`,
  notUnicode: (name) => `“${name}”不是 Unicode 文本。请另存为 UTF-8；在 Excel 中请选“CSV UTF-8”。`,
  usePosition: (game) => `按棋盘上的局面批改：${pieces(game)}`,
  readCase: (found) => `已读取：${pieces(found)}。`,
  named: (name, said) => `${name}：${said}`,
  backToList: "点击“粘贴”可回到列表。",
  readProblem: (size) => `已读取 ${sides(size)} 棋盘上的巡游题目。`,
  readDrawing: (size, clues, { open, blocked, hasEmptyLine }) =>
    `已读取 ${sides(size)} 的棋盘${clues ? `和 ${clues} 个已知数` : ""}，把${sign(open)}当作可走的格子` +
    `${blocked.length ? `，把${blocked.map(sign).join("、")}当作障碍格` : ""}。` +
    (hasEmptyLine ? "全空的行和列也算在内；如果它们只是间隔，请删掉。" : ""),
  takeAsOpen: (it) => `把${sign(it)}当作可走的格子`,
  asPuzzle: "当作谜题求解",
  asTour: "当作巡游检查",
  readTour: (size) => `已读取 ${sides(size)} 棋盘上的巡游。`,
};

export const dialogs = { help, paste };
