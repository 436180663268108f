// The words that every puzzle shares.
import { numeral, sides } from "../format.ts";
import type { Words } from "../index.ts";

const modes = { watch: "演示", play: "试玩", explain: "讲解" };

const page: Words["page"] = {
  tag: "zh-Hans",
  description: "演示、试玩并讲解两道关于马的题目：吃兵博弈和骑士巡游。",
  puzzle: "题目",
  actions: "操作",
  examples: "示例",
  paste: "粘贴",
  testCode: "测试我的代码",
  share: "分享",
  menu: "菜单",
  help: "帮助",
  mode: "模式",
  modes,
  lesson: "算法",
  details: "答案和详情",
  close: "关闭",
  cancel: "取消",
  dismiss: "关闭提示",
  hint: "提示",
  takeBack: "悔棋",
  startAgain: "重新开始",

  edit: "编辑",
  board: "大小",
  sides: { rows: "行数", cols: "列数" },
  random: "随机",
  clear: "清空",
  undo: "撤销",
  redo: "重做",
  undoThat: "撤销这一步",
  changedIn: (mode) => `这是在“${modes[mode]}”中做的改动，切换过去即可看到。`,
  badSide: (text) => `边长必须是整数，例如 8，而不是“${text}”。`,
  crop: (size) => `改为 ${sides(size)}，并去掉超出的部分`,
  aiming: "按住再滑动可以瞄准。",

  solving: "求解中…",
  stillSolving: "这个局面还没有解出，请等答案出来后再试。",
  notSolved: "未求解",
  solveAgain: "重新求解",
  failures: {
    cancelled: "你取消了搜索。",
    memory: "内存不足，求解中止。请减少兵的数量或缩小棋盘。",
    crash: "Knightwork 遇到意外错误而中止，原因见浏览器的控制台。",
    worker: "浏览器无法启动求解所用的后台线程。",
    download: "页面有一部分没有下载成功，请检查网络后刷新。",
  },
  loading: "加载中…",
  cannotStart: "Knightwork 无法启动",
  unsupported:
    "求解器需要支持 SIMD 的 WebAssembly，这个浏览器无法运行。请使用较新的 Chrome、Edge、Firefox 或 Safari。你的局面仍保存在网址中。",

  copied: "已复制。",
  copyByHand: "浏览器不允许本页写入剪贴板，请按 Ctrl+C 复制选中的文本。",
  textToCopy: "要复制的文本",
  restore: "还原",
  openFull: "在 Knightwork 中打开",
};

const timeline: Words["timeline"] = {
  title: "时间轴",
  back: "上一步",
  play: "播放动画",
  pause: "暂停动画",
  replay: "重播动画",
  watch: "观看对局",
  forward: "下一步",
  turns: "回合",
  counter: (step, steps) => `${numeral(step)} / ${numeral(steps)}`,
  step: "步数",
  speed: "速度",
  speeds: { slow: "¼×", normal: "1×", fast: "4×" },
};

const view: Words["view"] = {
  title: "棋盘",
  board: "棋盘。用方向键移动光标，按回车点击所在的格子。",
  buttons: "视图",
  zoom: "缩放",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示整个棋盘",
  fitPieces: "缩放到棋子",
  follow: "跟随马",
};

const link: Words["link"] = {
  broken: (cause) => `链接有误。${cause}`,
  noPuzzle: (names, given) => `它应以 ${names.join(" 或 ")} 开头，而不是“#${given}”。`,
  badValue: (key, hint, given) => `${key} 的值应为${hint}，而不是“${given}”。`,
  tooLong: "这个棋盘太大，链接放不下，刷新后将无法恢复。",
  hints: {
    whole: "整数",
    between: (least, greatest) => `${least} 到 ${greatest} 之间的整数`,
    date: "日期，如 2027-01-31",
    flag: " 1 或 0",
    text: "文本",
    oneOf: (choices) => ` ${choices.join("、")} 之一`,
    indices: "从 0 开始的编号（如 2,0）",
    square: "行和列（如 0,2）",
    squares: "一组格子（如 1,1;2,2）",
    size: "行数乘列数（如 8x8）",
    zoom: "行、列和跨度（如 25,25,10）",
    shape: "由页面生成、与棋盘大小相符的一串字母",
    attempt: "一条完整的粘贴巡游，格式与本页生成的一致",
    leaps: "马的八种走法各一次，如 2,1;1,2;…",
    clues: "步数及其格子（如 0,0,0;5,2,1）",
  },
};

export const shell = { page, timeline, view, link };
