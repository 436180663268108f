import type { CaseSize, FailedCase, Finding, Textbook } from "#readers";
import { circumstances } from "../../programs/input.ts";
import type { Parts, TesterWords } from "../en/tester.ts";
import { PROBLEMS, brief, called, numeral, place, rounded, sides } from "../format.ts";

const size = (it: CaseSize): string => ("pawns" in it ? `${it.pawns} 个兵` : `${sides(it)} 棋盘`);
const onLine = (line: number | undefined): string => (line ? `在第 ${line} 行` : "");
const board: TesterWords["board"] = (it, start) => `${sides(it)} 棋盘，从 ${place(start)} 出发`;

const STAGES = {
  starting: "正在启动",
  fetching: "正在下载 Python",
  running: "正在运行",
  confirming: "正在再运行一次，以便确认",
  shrinking: "找到了出错的用例，正在缩小",
  naming: "正在与已知错误比对",
};

function passed({ cases, slow }: Finding): string {
  if (cases === 1) return "程序输出了一条正确的巡游。";
  return `程序通过了 ${numeral(cases)} 个用例。${slow ? `但它太慢，从 ${size(slow)}起的其余用例未能测试。` : ""}`;
}

function outcome({ reply, seconds, expected }: FailedCase, { fault, blank }: Finding, { reading }: Parts): string {
  switch (reply.kind) {
    case "returned":
    case "printed": {
      if (blank) return "程序给出的棋盘上一步也没有。";
      if (fault) return `程序给出的巡游有误。${reading.flaw(fault.flaw)}`;
      const text = brief(reply.text.trim().split("\n").at(-1) || "空的");
      if (typeof expected === "number") return `程序的结果是 ${text}，而正确答案是 ${expected}。`;
      return reply.kind === "returned"
        ? `程序的结果是 ${text}，这不是标有步数的棋盘。`
        : `程序的输出里没有找到标有步数的棋盘或走法列表。最后一行是：${text}`;
    }
    case "crashed":
      return `程序${onLine(reply.line)}崩溃：${reply.message}。`;
    case "too-deep":
      return `程序${onLine(reply.line)}递归过深。`;
    case "out-of-memory":
      return `程序${onLine(reply.line)}耗尽了内存。`;
    case "timeout":
      return `程序在 ${seconds} 秒内没有给出结果。`;
    case "unbuilt":
      return `代码无法运行${reply.line ? `，问题在第 ${reply.line} 行` : ""}：${reply.message}。`;
  }
}

const textbook = (it: Textbook): string =>
  `在 ${board(it, it.start)}，按这个走法顺序的教科书式回溯要落子${it.exact ? "" : "约"} ${it.exact ? numeral(it.placed) : rounded(it.placed, "zh")} 次。这不是对这段代码的测量。`;

function failed(finding: Finding, words: Parts): string[] {
  const { failure, slow } = finding;
  const { isUntold, attempt, reply } = circumstances(finding);
  const example = Array.isArray(failure?.after?.input) ? `，例如 ${called(failure.after.input)}` : "";
  return [
    failure && outcome(failure, finding, words),
    isUntold && attempt && `它的输出被读作 ${sides(attempt)} 的棋盘。`,
    isUntold && !attempt && reply === "printed" && "不知道它用的是什么棋盘。如果那个棋盘本来无解，不输出巡游就是对的。",
    slow && `在 ${size(slow)}之前它都是对的，但力扣的用例最多有 15 个兵，会判它超时。`,
    failure?.after && `只有先调用过别的用例，这个用例才会出错${example}。程序在两次调用之间保留了状态。`,
    failure?.unsteady && "再次运行时，它通过了这个用例。",
    failure?.mistake && `有一个已知错误能解释全部结果：“${words.mistake(failure.mistake, "alice")}”。`,
    isUntold && failure?.textbook && "不知道它的棋盘和起点，而换一个起点，代价可能大得多。",
    failure?.textbook && textbook(failure.textbook),
  ].filter((said) => typeof said === "string");
}

const OBSTACLES = {
  "no-tour": "这个大小的棋盘没有巡游。",
  "needs-input": "程序要读取输入，但没有给它输入。",
  "needs-arguments": "程序要读取命令行参数，但没有给它参数。",
};

export const tester: TesterWords = {
  stage: (it) => (it.kind === "trying" ? `正在测试 ${size(it.size)}的用例` : STAGES[it.kind]),
  passed,
  failed,
  obstacle: (it, runner) =>
    it.kind === "lacking" ? `代码需要的东西，这里的 ${runner} 没有：${it.message}。` : OBSTACLES[it.kind],
  board,
  found: ({ ground, task, name, lines }, language) =>
    `第 ${lines.join("–")} 行，${language}：${ground === "whole" ? "完整的程序" : `力扣第 ${PROBLEMS[task]} 题的解法 ${name}`}。`,
  problem: "题目",
  language: "编程语言",
  code: "你的代码",
  which: "要测试哪一个？",
  choice: ({ ground, line }, name) => `${ground === "whole" ? "整个程序" : name}，第 ${line} 行`,
  intro: "写下或粘贴解法（函数名不限），或一个输出巡游的程序。代码只保存在本浏览器中。",
  nothing: "这里没有找到解法，也没有会输出的程序。",
  tooLong: "程序太长了，请不要超过 200,000 个字符。",
  template: "它读取的输入",
  size: "棋盘大小",
  fillTemplate: "请在上面填写它读取的内容。",
  templateHint:
    "先读边长、再读起点，就填 {n} \\n {r} {c}。{m} 是行数，{n} 是列数；{r1} 和 {c1} 从 1 数起；\\n 表示换行。",
  badInput: (side) => `花括号里只能用上述名字；棋盘写作 6 或 5x6，边长最多 ${side}。`,
  test: "测试这段代码",
  stop: "停止",
  headlines: { passed: "通过", slow: "太慢", failed: "未通过", none: "无法判定" },
  rows: { call: "调用", input: "输入", got: "实际结果", wanted: "预期结果", oneRight: "一个正确答案" },
  seeBoard: "在棋盘上查看",
  seeLab: "逐步查看这个搜索",
  meanwhile: "先看看这个走法顺序要花多久",
  inBrowser: "Python 在浏览器里更慢，栈也更小。用命令行测试则没有这些限制。",
  credit: (version) => `Python ${version} 由 Pyodide（MPL 2.0）运行。力扣用的是 3.11。`,
  noPython: "单文件版不含 Python。请打开完整页面，或保存代码后运行：",
  useCommand: "这需要编译器。请按项目的 README 安装 knightwork 命令，保存代码后运行：",
  useAnyCommand: "请按 knightwork --help 的说明加上读取一个用例的 main 函数，然后运行：",
  save: "保存代码",
  backToCode: "点“测试我的代码”可回到代码。",
};
