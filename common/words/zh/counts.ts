// How many tours a board has.
import type { Amount } from "#page";
import { figuresOf, numeral } from "../format.ts";
import type { Words } from "../index.ts";

const WHICH = { start: "从这里出发的巡游", clues: "满足这些已知数的巡游", board: "这个棋盘的巡游" };

function written(amount: Amount): string | undefined {
  const figures = figuresOf(amount, "zh");
  return figures && `${figures.isRounded ? "约" : ""} ${figures.text} 条`;
}

export const counts: Words["counts"] = {
  tours({ tours, loops }, from, nth) {
    const total = written(loops ?? tours);
    if (!total) return undefined;
    const subject = loops ? "这个棋盘的回路" : WHICH[from];
    const place = nth === undefined ? "其中之一" : `第 ${numeral(nth)} 条`;
    const first = total === " 1 条" ? `${subject}只有这一条。` : `${subject}共${total}，这是${place}。`;
    if (written(tours) === total) return first;
    return `${first}若区分${from === "start" ? "方向" : "起点和方向"}，则有${written(tours)}巡游。`;
  },
  wholeBoard: ({ tours }) => written(tours) && `整个棋盘共${written(tours)}。`,
};
