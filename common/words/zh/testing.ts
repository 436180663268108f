import type { CaseSize, FailedCase, Finding, Stage } from "#readers";
import { brief, called, numeral, sides } from "../format.ts";
import type { Words } from "../index.ts";
import { mistake } from "./mistakes.ts";
import { reading } from "./reading.ts";

const size = (it: CaseSize): string => ("pawns" in it ? `${it.pawns} 个兵` : `${sides(it)} 棋盘`);
const onLine = (line: number | undefined): string => (line ? `在第 ${line} 行` : "");

function stage(it: Stage): string {
  if (it.kind === "trying") return `正在测试 ${size(it.size)}的用例`;
  return it.kind === "shrinking" ? "找到了出错的用例，正在缩小" : "正在与已知错误比对";
}

function passed({ cases, slow }: Finding): string {
  return `程序通过了 ${numeral(cases)} 个用例。${slow ? `到 ${size(slow)}时太慢，未再测试。` : ""}`;
}

function outcome({ reply, seconds, expected }: FailedCase, { fault }: Finding): string {
  switch (reply.kind) {
    case "returned":
    case "printed": {
      if (fault) return `程序给出的巡游有误。${reading.flaw(fault.flaw)}`;
      const given = `程序的结果是 ${brief(reply.text.trim()) || "空的"}`;
      return typeof expected === "number" ? `${given}，而正确答案是 ${expected}。` : `${given}，这不是标有步数的棋盘。`;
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

function failed(finding: Finding): string[] {
  const { failure } = finding;
  const example = failure?.after?.input ? `，例如 ${called(failure.after.input)}` : "";
  return [
    failure && outcome(failure, finding),
    failure?.after && `只有先调用过别的用例，这个用例才会出错${example}。程序在两次调用之间保留了状态。`,
    failure?.mistake && `有一个已知错误能解释全部结果：“${mistake(failure.mistake, "alice")}”。`,
  ].filter((said) => typeof said === "string");
}

export const testing: Words["testing"] = {
  stage,
  passed,
  failed,
  found: (problem, language) => `这是力扣第 ${problem} 题的${language ? ` ${language} ` : ""}解法。`,
  runsHere: "代码在本浏览器中运行，并寻找让它出错的最小用例。",
  test: "测试这段代码",
  stop: "停止",
  fetching: "正在下载 Python",
  starting: "正在启动",
  credit: "Python 由 Pyodide 运行，其许可证为 Mozilla Public License 2.0。",
  noPython: "单文件版不含 Python。请打开完整页面，或保存代码后运行：",
  useCommand: "要用你自己的编译器测试，请保存代码后运行：",
  useAnyCommand: "请按 knightwork --help 的说明加上读取一个用例的 main 函数，然后运行：",
  orByHand: "也可以在力扣上试几个小用例。",
  byHand: "把代码粘贴到本页即可测试，也可以在力扣上试几个小用例。",
  copyCases: "复制小用例",
  copiedCases: "用例已复制。请在力扣的测试用例框中运行，再把第一个出错的粘贴到这里。",
  smallest: "这是目前找到的最小出错用例。",
  copyCase: "复制这个用例",
  backToCode: "点“粘贴”可回到代码。",
  explained: "这个错误能解释程序给出的全部结果：",
  unexplained: "没有哪个已知错误能解释程序的全部结果。",
};
