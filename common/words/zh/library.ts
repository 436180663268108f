// Bad input.
import type { InputError, Role } from "#page";
import { place, sides } from "../format.ts";
import type { Words } from "../index.ts";

const ROLES: Record<Role, string> = {
  knight: "马",
  pawn: "兵",
  start: "起点",
  end: "终点",
  blocked: "障碍格",
  clue: "已知数",
};

export function inputError(it: InputError): string {
  switch (it.kind) {
    case "empty-board":
      return `${sides(it)} 的棋盘没有格子，每条边至少为 1。`;
    case "board-too-large":
      return `${sides(it)} 的棋盘太大了，每条边不能超过 ${it.limit}。`;
    case "too-many-pawns":
      return `${it.count} 个兵太多了，无法精确求解，最多 ${it.limit} 个。`;
    case "out-of-memory":
      return `这台设备腾不出 ${it.megabytes} MB 内存，请减少兵的数量或缩小棋盘。`;
    case "off-board":
      return `${ROLES[it.role]} ${place(it.square)} 在 ${sides(it)} 的棋盘之外：行号应从 0 到 ${it.rows - 1}，列号应从 0 到 ${it.cols - 1}。`;
    case "overlap":
      return `${ROLES[it.role]}和${ROLES[it.other]}都在 ${place(it.square)}，请移走其中一个。`;
    case "unreachable":
      return `马从 ${place(it.knight)} 永远跳不到 ${place(it.pawn)} 的兵，请移动其中一个，或换用更大的棋盘。`;
    case "same-ends":
      return `每个格子只能访问一次，起点和终点不能都是 ${place(it.square)}。请换一个终点，或改为闭合巡游。`;
    case "ends-apart":
      return `闭合巡游的终点要能一步跳回起点，而 ${place(it.end)} 跳不到 ${place(it.start)}。请换一个终点，或不要求闭合。`;
    case "uneven-board":
      return `${sides(it)} 的棋盘不适合这种对称：旋转 180° 要求两边都是偶数，旋转 90° 要求是正方形。`;
    case "uneven-blocks":
      return `障碍格也必须对称：${place(it.blocked)} 是障碍格，${place(it.open)} 也应该是。`;
    case "clue-beyond-end":
      return `${it.squares} 格的巡游没有第 ${it.step} 步（从 0 数起）。请修改这个已知数或棋盘。`;
    case "too-many-squares":
      return `带已知数的棋盘最多 ${it.limit} 个可走的格子，而这里有 ${it.squares} 个。`;
    case "too-large-to-fit":
      return `最多只能微调 ${it.limit} 格的棋盘，而这个棋盘有 ${it.squares} 格。请画得小一些。`;
    case "random-rule":
      return "随机选择走法的搜索无法预测。请换一种规则。";
    case "too-large-to-walk":
      return `最多只能在 ${it.limit} 格的棋盘上尝试所有起点，而这个棋盘有 ${it.squares} 格。`;
    case "too-many-to-list":
      return `巡游太多，无法全部列出。在这个棋盘上最多列出 ${it.limit} 条。`;
    case "too-large-to-forecast":
      return `最多只能预测 ${it.limit} 格棋盘上的搜索，而这个棋盘有 ${it.squares} 格。`;
    case "not-the-leaps":
      return `走法表必须恰好包含马的八种走法，而这张表${it.lacking ? `缺少 ${place(it.lacking)}` : `有 ${it.count} 项`}。`;
    case "text-too-large":
      return `文本太长了，不能超过 ${it.limit >> 20} MB。`;
    // These errors carry their detail in English, which is left out. The readers' and the proofs' own words translate
    // it.
    case "unreadable":
      return `第 ${it.line} 行无法识别。`;
    case "nothing-to-read":
      return "文本中没有可以识别的内容。";
    case "no-tour":
      return "不存在这样的巡游。";
    case "no-estimate":
      return "这次搜索太长，无法数清，而且各次估计相差太大，不能给出数字。";
    case "undecided":
      return "搜索用完了预算。巡游仍可能存在，换一个随机种子也许能找到。";
  }
}

function refusedEdit(it: InputError): string | undefined {
  switch (it.kind) {
    case "overlap":
      if (it.other === "pawn") return `${place(it.square)} 上已经有棋子了，一个格子只能放一个。`;
      return `${place(it.square)} 不能既是障碍格又是${ROLES[it.role]}。`;
    case "unreachable":
      return `在这个棋盘上，马无法从 ${place(it.knight)} 跳到 ${place(it.pawn)}，那个兵就永远吃不到了。`;
    default:
      return undefined;
  }
}

export const library: Words["library"] = { error: ({ data }) => inputError(data), refusedEdit };
