import type { CaseSize, Doubt, FailedCase, Finding, Textbook } from "#readers";
import { isUntold, ownBoard } from "../../programs/input.ts";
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

const passed = ({ cases }: Finding): string =>
  cases === 1 ? "程序输出了一条正确的巡游。" : `程序通过了 ${numeral(cases)} 个用例。`;

function wrongAnswer({ seen: { reply }, expected }: FailedCase, finding: Finding, { reading }: Parts): string {
  const { fault, foundNothing, answer } = finding;
  if (foundNothing) return "程序的搜索一无所获，但从这个起点出发是有巡游的。";
  if (fault) return `程序给出的巡游有误。${reading.fault(fault.detail)}`;
  const given = reply.kind === "returned" ? brief(reply.text) : answer;
  return typeof expected === "number"
    ? `程序的结果是 ${given}，而正确答案是 ${expected}。`
    : `程序的结果是 ${given}，这不是标有步数的棋盘。`;
}

function blamed(failure: FailedCase, finding: Finding, words: Parts): string {
  const { reply } = failure.seen;
  switch (reply.kind) {
    case "crashed":
      return `程序${onLine(reply.line)}崩溃：${reply.message}。`;
    case "too-deep":
      return `程序${onLine(reply.line)}递归过深。`;
    case "out-of-memory":
      return `程序${onLine(reply.line)}耗尽了内存。`;
    case "timeout":
      return finding.verdict.kind === "never-ended"
        ? `程序一直没有结束：即使是这么小的用例，它在 ${failure.seconds} 秒内也没有给出结果。`
        : `程序在 ${failure.seconds} 秒内没有给出结果。`;
    case "unbuilt":
      return `代码无法运行${reply.line ? `，问题在第 ${reply.line} 行` : ""}：${reply.message}。`;
    default:
      return wrongAnswer(failure, finding, words);
  }
}

function observed(
  { seen: { reply }, seconds }: FailedCase,
  { fault }: Finding,
  { reading }: Parts,
): string | undefined {
  switch (reply.kind) {
    case "returned":
      return `它返回了 ${brief(reply.text)}。`;
    case "ended":
      return fault && reading.fault(fault.detail);
    case "crashed":
    case "unbuilt":
      return `它${onLine(reply.line)}停了下来：${reply.message}。`;
    case "uncalled":
    case "unsupported":
      return `遇到的问题：${reply.message}。`;
    case "too-deep":
      return `它${onLine(reply.line)}递归过深。`;
    case "out-of-memory":
      return `它${onLine(reply.line)}耗尽了内存。`;
    case "timeout":
      return `${seconds} 秒后它仍在运行。`;
    case "lost":
      return undefined;
  }
}

const DOUBTS: Record<Exclude<Doubt, "untried">, string> = {
  "no-cases": "这个大小的棋盘没有巡游，所以无从测试。",
  "no-answer-found": "程序给出的内容里，看不出哪一部分是它的答案。",
  unending: "程序输出了一条正确的巡游，但没有结束。请让它找到第一条后就停下。",
  "needs-input": "程序要读取输入，但没有得到它需要的输入。",
  "needs-arguments": "程序要读取命令行参数，但没有给它参数。",
  "input-not-understood": "没有迹象表明程序读取的就是给它的这种输入。",
  "not-a-solution": "选中这个函数只是因为它的参数个数，而它的结果不像是解法。",
  uncalled: "Knightwork 无法调用这个函数。",
  lacking: "代码可能需要这里没有的东西，例如某个库或另一个文件。",
  "other-version": "代码可能是为这门语言的另一个版本写的。",
  undecoded: "文件不是 UTF-8 编码，而出错的那一行有无法识别的字符。",
  "slow-here": "程序超时了，但在别处它可能足够快。",
  lost: "程序还没给出结果，沙盒就结束了。内存或栈耗尽时会出现这种情况。",
};

function doubted(doubt: Doubt, { cases, slow }: Finding): string {
  if (doubt !== "untried") return DOUBTS[doubt];
  return `程序通过了 ${numeral(cases)} 个用例，但它太慢，从 ${size(slow!)}起的其余用例未能测试。`;
}

const textbook = (it: Textbook): string =>
  `在 ${board(it, it.start)}，按这个走法顺序的教科书式回溯要落子${it.exact ? "" : "约"} ${it.exact ? numeral(it.placed) : rounded(it.placed, "zh")} 次。这不是对这段代码的测量。`;

function notes(failure: FailedCase, finding: Finding, words: Parts): (string | false | undefined)[] {
  const { after, unsteady, mistake, lackingLeap } = failure;
  const read = ownBoard(finding);
  const example = Array.isArray(after?.input) ? `，例如 ${called(after.input)}` : "";
  return [
    read && `它的输出被读作 ${sides(read)} 的棋盘。`,
    lackingLeap && `它的走法表只有马的八种走法中的七种，缺少 ${place(lackingLeap)}。`,
    finding.slow && `这个用例有 ${size(finding.slow)}，更小的用例都是对的。力扣的用例最多有 15 个兵。`,
    after && `只有先调用过别的用例，这个用例才会出错${example}。程序在两次调用之间保留了状态。`,
    unsteady && "再次运行时，它通过了这个用例。",
    mistake && `有一个已知错误能解释全部结果：“${words.mistake(mistake, "alice")}”。`,
  ];
}

function explained(finding: Finding, words: Parts): string[] {
  const { verdict, failure } = finding;
  const main =
    verdict.kind === "none"
      ? [doubted(verdict.doubt, finding), failure && observed(failure, finding, words)]
      : failure
        ? [blamed(failure, finding, words), ...notes(failure, finding, words)]
        : [passed(finding)];
  const isGuessed = failure?.textbook && isUntold(failure.input);
  return [
    ...main,
    isGuessed && "不知道它的棋盘和起点，而换一个起点，代价可能大得多。",
    failure?.textbook && textbook(failure.textbook),
  ].filter((said) => typeof said === "string");
}

export const tester: TesterWords = {
  stage: (it) => (it.kind === "trying" ? `正在测试 ${size(it.size)}的用例` : STAGES[it.kind]),
  explained,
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
  readsInput: "如果它要读取输入",
  solves: "它解决的题目",
  captureInput: "它依次读到“kx ky”、兵的个数和每个兵的“x y”，各占一行，最后输出总步数。",
  advice: {
    "needs-input": "请在上面说明它读取的内容。",
    "input-not-understood": "请对照下面的输入：它读取哪些值，顺序如何，从 0 还是从 1 数起。",
    "no-answer-found": "请让它最后输出答案：每格标有步数的棋盘，或单独占一行的总步数。",
    "not-a-solution": "如果它就是解法，请改用力扣的函数名：maxMoves 或 tourOfKnight。",
    uncalled: "请使用力扣给出的函数签名。",
  },
  noSandbox:
    "运行代码的沙盒没有启动，所以没有进行测试。如果网站的安全策略禁止内联脚本或 worker，它就无法启动。请换一份页面，或使用 knightwork 命令。",
  templateHint:
    "先读边长、再读起点，就填 {n} \\n {r} {c}。{m} 是行数，{n} 是列数；{r1} 和 {c1} 从 1 数起；\\n 表示换行。",
  badInput: (side) => `花括号里只能用上述名字；棋盘写作 6 或 5x6，边长最多 ${side}。`,
  test: "测试这段代码",
  stop: "停止",
  headlines: {
    passed: "通过",
    wrong: "未通过",
    crashed: "未通过",
    unbuilt: "未通过",
    "too-slow": "太慢",
    "never-ended": "未通过",
    none: "无法判定",
  },
  rows: {
    call: "调用",
    input: "输入",
    got: "实际结果",
    printed: "程序的输出",
    wanted: "预期结果",
    oneRight: "一个正确答案",
  },
  seeBoard: "在棋盘上查看",
  seeLab: "逐步查看这个搜索",
  meanwhile: "先看看这个走法顺序要花多久",
  inBrowser: "Python 在浏览器里更慢，栈也更小。用命令行测试则没有这些限制。",
  credit: (version) => `Python ${version} 由 Pyodide（MPL 2.0）运行。`,
  elsewhere: {
    intro: (language) => `本页不能运行 ${language}，但不用安装任何东西也能测试：`,
    noPython: "单文件版不含 Python。请打开完整页面，或按以下步骤测试，无需安装：",
    copied: "已复制。",
    copyThese: "请复制这些用例：",
    open: (task) => `打开力扣第 ${PROBLEMS[task]} 题。`,
    address: (slug) => `https://leetcode.cn/problems/${slug}/`,
    runCases: "放入你的代码，把用例粘贴到“测试用例”的源码框中，再点“运行”。",
    rename: (name) => `力扣调用的是 Solution 类里的 ${name}，请改用这两个名字。`,
    pasteCase: "如果有用例出错，复制它的“输入”和“输出”，都粘贴到这里查看原因。如果都通过了，就可以提交。",
    runYourself: "在你写代码的地方，或任意在线编译器里运行程序。",
    copyOutput: "复制它输出的棋盘。",
    pasteOutput: "粘贴到这里，逐步检查。",
    field: "粘贴结果",
    check: "检查",
    command: "有编译器时：测试全部用例",
    install: "在 Knightwork 的源码目录里安装命令（只需一次）：",
    run: "然后保存代码，运行：",
    runAny: "然后按 knightwork --help 的说明加上读取一个用例的 main 函数，编译后运行：",
    save: "保存代码",
  },
  earlier: {
    title: "之前的代码",
    version: (time, lines, name) => `${time} · ${numeral(lines)} 行 · ${name}`,
    forget: "清除所有之前的代码",
    askToForget: "要清除所有之前的代码吗？清除后无法恢复。",
    replaced: "你的代码已被替换，原来的保存在“之前的代码”里。",
    undo: "恢复",
  },
  backToCode: "点“测试我的代码”可回到代码。",
};
