// The rules of thumb, and the lesson that compares them.
import { numeral, sides } from "../format.ts";
import type { Words } from "../index.ts";

const names: Words["rules"]["names"] = {
  fixed: "固定顺序",
  random: "随机",
  static: "静态",
  warnsdorff: "Warnsdorff",
  "warnsdorff-random": "W. + 随机",
  pohl: "Pohl",
  roth: "Roth",
};

export const titles: Words["rules"]["titles"] = {
  fixed: "固定顺序",
  random: "随机选择",
  static: "静态规则",
  warnsdorff: "Warnsdorff 规则",
  "warnsdorff-random": "并列时随机的 Warnsdorff 规则",
  pohl: "Pohl 规则",
  roth: "Roth 规则",
};

export const rules: Words["rules"] = {
  names,
  titles,
  picks: {
    fixed: "顺序中第一个能走的格子",
    random: "任意一个能走的格子",
    static: "在空棋盘上出路最少的格子",
    warnsdorff: "剩余出路最少的格子；并列时按顺序",
    "warnsdorff-random": "同 Warnsdorff；并列时随机",
    pohl: "同 Warnsdorff；并列时选再下一步的出路总数最少的",
    roth: "同 Warnsdorff；并列时选离中心最远的",
  },
  fates: { finishes: "从这里出发能走完", "gets-stuck": "从这里出发会卡住", "no-tour": "从这里出发没有巡游" },
  share: (tours, possible) => `${numeral(tours)} / ${numeral(possible)}`,
  best(scores) {
    const { tours, possible } = scores[0]!;
    const who =
      scores.length === 1 ? titles[scores[0]!.rule] : `${scores.map(({ rule }) => names[rule]).join("、")} 并列`;
    return `${who}最好：${numeral(possible)} 个起点中走完 ${numeral(tours)} 个。`;
  },
  plot: "折线图：各规则能走完的起点比例随棋盘边长的变化",
  xTitle: "棋盘边长",
  yTitle: "有解的起点中能走完的比例",
  ruleColumn: "规则",
  picksColumn: "怎么选",
  toursColumn: (side) => `${sides({ rows: side, cols: side })} 上走完`,
  filling: "正在绘制",
  saveSvg: "保存 SVG",
  saveCsv: "保存 CSV",
  further: (side) => `继续算到 ${side}`,
  backToMap: "回到起点图",
};
