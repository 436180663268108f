// Why there is no tour, and why a move is refused.
import type { Argument, Lines, StepFault, Role, Square, Colour, WithMessage } from "#page";
import { place, numeral } from "../format.ts";

export const COLOUR: Record<Colour, string> = { light: "浅色格", dark: "深色格" };
export const OTHER_COLOUR: Record<Colour, string> = { light: COLOUR.dark, dark: COLOUR.light };
const LINE: Record<Lines, string> = { rows: "行", columns: "列" };
export const ALTERNATES = "马每走一步，所在格子的颜色就变一次。";
const FORCED = "一个格子如果没有多余的走法，它的每种走法就都必须用上。";

const endName = (role: Role): string => (role === "start" ? "起点" : "终点");

export const counts = (it: { light: number; dark: number }): string =>
  `${numeral(it.light)} 个浅色格和 ${numeral(it.dark)} 个深色格`;

const byColours = (it: { light: number; dark: number }, conclusion: string): string =>
  `${ALTERNATES}棋盘上有 ${counts(it)}，所以${conclusion}。`;

function fourWide(lines: Lines, tour: string): string {
  const line = LINE[lines];
  return `外侧两${line}占了一半的格子，而马从外侧只能跳到内侧两${line}，所以${tour}只能内外交替地走。格子的颜色也在交替，于是外侧的格子只能走到其中一种颜色。`;
}

function deadEnds([first, ...others]: Square[], obstacle: string): string {
  const subject = first && others.length === 0 ? `${place(first)} ` : "每个标出的格子都";
  return `${subject}只与一个格子相通，进去就出不来，只能作为起点或终点。${obstacle}。`;
}

export const argument = ({ data }: WithMessage<Argument>): string => argue(data);

export function argue(it: Argument): string {
  switch (it.kind) {
    case "all-blocked":
      return "所有格子都是障碍格，马无处落脚。";
    case "loop-of-one":
      return "闭合巡游的最后一步要跳回起点，而只有一个格子时，马一步也走不了。";
    case "ends-alike":
      return byColours(it, `从${COLOUR[it.colour]}出发的巡游，终点一定是${OTHER_COLOUR[it.colour]}`);
    case "uneven-loop":
      return byColours(it, "不存在闭合巡游：回路中两种颜色的格子必须一样多");
    case "end-on-wrong-colour":
      return byColours(it, `${endName(it.role)}必须是${COLOUR[it.needed]}`);
    case "colour-runs-out":
      return byColours(it, `还没走完，${COLOUR[it.scarce]}就不够用了`);
    case "four-wide-loop":
      return fourWide(it.lines, "闭合巡游");
    case "four-wide-inner-end":
      return fourWide(it.lines, `${endName(it.role)}在内侧的巡游`);
    case "isolated":
      return `马既跳不到 ${place(it.square)}，也无法从那里跳出。`;
    case "disconnected":
      return `标出的 ${numeral(it.count)} 个格子与棋盘的其余部分不连通，马跳不过去。`;
    case "dead-ends":
      return deadEnds(it.squares, "但这条巡游已经没有可以自由选择的起点或终点");
    case "dead-ends-of-colour":
      return deadEnds(
        it.squares,
        it.freeEnds === 0
          ? `但按颜色推算，尚未指定的起点或终点不可能落在${COLOUR[it.colour]}上`
          : `但按颜色推算，其中最多只有 ${it.freeEnds} 个${COLOUR[it.colour]}能作为起点或终点`,
      );
    case "forced-loop":
      return `${FORCED}这些必走的步把标出的 ${numeral(it.count)} 个格子连成了一个环，其余格子就走不到了。`;
    case "forced-path":
      return `${FORCED}这些必走的步只经过标出的 ${numeral(it.count)} 个格子就从起点连到了终点，其余格子就走不到了。`;
    case "forced-isolation":
      return `${FORCED}这些必走的步占满了其他标出的格子，马再也到不了 ${place(it.square)}。`;
    case "forced-dead-end":
      return `${FORCED}这些必走的步占满了其他标出的格子，使 ${place(it.square)} 只能进、不能出。`;
    case "crowded": {
      const even = ["", "即使终点就在其中，也", "即使起点和终点都在其中，也"][it.freeEnds];
      return `要进出标出的这 ${numeral(it.count)} 个格子，${even}需要 ${numeral(it.needed)} 步，而与它们相隔一步的格子最多只能提供 ${numeral(it.room)} 步。`;
    }
    case "exhausted":
      return "已穷举把标出的格子与棋盘其余部分连起来的所有走法，每一种都会漏掉格子。";
    case "clues-share-step":
      return `${place(it.one)} 和 ${place(it.other)} 给出的是同一步。`;
    case "clues-share-square":
      return `${place(it.square)} 只能访问一次，却给出了两步。`;
    case "clues-too-far":
      return `${place(it.one)} 和 ${place(it.other)} 相差 ${it.apart} 步，而马至少要走 ${it.needed} 步。`;
    case "clues-off-colour":
      return `${place(it.one)} 和 ${place(it.other)} 相差 ${it.apart} 步。${ALTERNATES}所以颜色对不上。`;
    case "clues-exhausted":
      return `穷举之后，没有巡游能同时满足标出的 ${it.count} 个已知数。`;
    case "symmetry-exhausted":
      return `穷举之后，${it.betweenEnds ? "这对起点和终点之间" : ""}没有具备这种对称的巡游。`;
    case "quarter-turn":
      return `旋转 90° 会${it.recolours ? "改变" : "保持"}每个格子的颜色，又必须相当于沿巡游前进 ${numeral(it.moves)} 步。但${ALTERNATES}而 ${numeral(it.moves)} 是${it.recolours ? "偶数" : "奇数"}。`;
  }
}

export function stepFault(it: StepFault): string {
  switch (it.kind) {
    case "off-board":
      return `${place(it.square)} 在棋盘之外。`;
    case "blocked":
      return `${place(it.square)} 是障碍格。`;
    case "visited":
      return `马已经走过 ${place(it.square)} 了。`;
    case "not-a-move":
      return `马不能从 ${place(it.from)} 一步跳到 ${place(it.square)}：马走“日”字，一个方向走两格，另一个方向走一格。`;
  }
}
