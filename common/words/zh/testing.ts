import type { Words } from "../index.ts";

export const testing: Words["testing"] = {
  testIts: "测试其中的代码",
  byHand: "更小的用例也许更能说明问题。可以用“测试我的代码”来找，也可以在力扣上试试这几个。",
  copyCases: "复制小用例",
  copiedCases: "用例已复制。请在力扣的测试用例框中运行，再把第一个出错的粘贴到这里。",
  copyCase: "复制这个用例",
  explained: "这个错误能解释程序给出的全部结果：",
  unexplained: "没有哪个已知错误能解释程序的全部结果。",
};
