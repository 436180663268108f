// What the readers say.
import type { Assumption, Cause, FaultDetail, ReadError, Wanted } from "#readers";
import type { WithMessage } from "#page";
import { numeral, place } from "../format.ts";
import { inputError } from "./library.ts";

function error({ data: it }: WithMessage<ReadError>): string {
  switch (it.kind) {
    case "unreadable":
      return `第 ${it.line} 行：${cause(it.cause)}`;
    case "nothing-to-read":
      return nothingToRead(it.wanted);
    case "invalid":
      return inputError(it.error);
  }
}

function cause(it: Cause): string {
  switch (it.kind) {
    case "number-out-of-range":
      return `${it.number} 超出了范围，请改用较小的整数。`;
    case "number-not-whole":
      return `${it.number} 不是普通的整数，请改用较小的整数。`;
    case "knight-not-a-pair":
      return `马的位置需要行、列 2 个数，这里却有 ${it.count} 个。`;
    case "computed":
      return "这个值是由代码算出来的，请直接写出，例如 maxMoves(0, 2, [[1,2],[3,4]])。";
    case "not-a-pair":
      return `格子需要行、列 2 个数，这里却有 ${it.count} 个。`;
    case "broken-list":
      return "列表不完整，或含有坐标以外的内容，请写成 [[1,2],[3,4]] 的形式。";
    case "unknown-option":
      return `无法读取“${it.name}”的值，请删去。`;
    case "too-many-lines":
      return `文本超过了 ${numeral(it.limit)} 行，请分批粘贴。`;
    case "too-many-squares":
      return `这些棋盘加起来超过了 ${numeral(it.limit)} 格，请少粘贴一些。`;
    case "wrong-pawn-count":
      return "给出的兵的数量与实际列出的不符，请修改其中一处。";
    case "columns-swapped":
      return "文本中 ky 写在 kx 之前。请给数字加上名称，或改成表格。";
    case "unknown-columns":
      return `各列为“${it.seen.join("”“")}”。用例需要 kx、ky 和 positions 各一列。如果这一行是标题，请在末尾加上冒号。`;
    case "no-position":
      return "表格里没有局面。请加上 kx、ky 和 positions 三列，或在表格上方写一行，例如 kx = 1, ky = 1, positions = [[0,0]]。";
    case "loose-setting":
      return "这一行在表格下方设定了棋盘或先手。请把它移到它所适用的各行上方。";
    case "unclosed-quote":
      return "有引号没有闭合。";
    case "merged-rows":
      return "有单元格跨了多行，请拆开。";
    case "no-evidence":
      return "这些数字看不出马的走法。如果要当作巡游检查，请在前面写上“输出：”。";
    case "several-boards":
      return "这里不止一个棋盘，请一次只粘贴一个。";
    case "no-knight":
      return "缺少马的位置，请同时给出 kx 和 ky。";
    case "no-pawns":
      return "兵的列表缺失或不完整，请写成 positions = [[1,2],[3,4]] 的形式。";
    case "unknown-player":
      return "toMove 只能是 alice 或 bob。";
    case "wrong-case-count":
      return `给出的用例数与实际列出的 ${it.listed} 个不符，请修改其中一处。`;
    case "too-many-cases":
      return `文本中的用例超过了 ${numeral(it.limit)} 个，请分批粘贴。`;
    case "too-many-numbers":
      return `文本中的数字超过了 ${numeral(it.limit)} 个，请分批粘贴。`;
    case "numbers-run-together":
      return "两个相邻的数字可能是一个数，也可能是两个。请在格子之间加上空格。";
    case "empty-cell":
      return `“${it.column}”列的单元格是空的，请填写，或删去这一行。`;
    case "bad-cell":
      return `“${it.column}”列的单元格内容与该列不符。`;
    case "too-many-cells":
      return `这一行有 ${it.width} 个单元格，而表头只有 ${it.header} 个。`;
    case "pawns-out-of-turn":
      return "兵要从 1 开始编号，A、B 交替出现。";
    case "ragged-grid":
      return `其他行都有 ${it.others} 项，这一行却有 ${it.width} 项，请让各行长度一致。`;
    case "one-long-row":
      return "所有数字都连成了一行，请把棋盘的每一行单独写成一行。";
    case "not-a-step":
      return "这一行含有步骤编号以外的内容。障碍格请用 x 表示。";
    case "ellipsis":
      return "这里有内容被省略号略去了，请粘贴完整的巡游。";
    case "unclosed-bracket":
      return "有括号没有闭合，请粘贴完整的巡游。";
    case "steps-out-of-order":
      return `第 ${it.before} 步之后是第 ${it.step} 步。每一步只能出现一次，且不能遗漏。`;
    case "empty-top-row":
      return "这个空行可能是棋盘的第一行，也可能只是标题下的间隔。请删掉标题；如果它是间隔，也请一并删掉。";
    case "other-size":
      return `画出的棋盘是 ${it.rows} × ${it.cols}，与所写的大小不符。请改正其中之一。`;
    case "not-text":
      return "文本含有空字符，不带字节序标记的 UTF-16 就是这样。请另存为 UTF-8。";
    case "one-cell":
      return "这一行没有像表头那样分成单元格。";
    case "unclear-answer":
      return `无法确定“${it.answer}”是不是一个总步数。`;
    case "no-tour-given":
      return "这里说不存在巡游，所以没有可检查的巡游。";
    case "undecided":
      return "这里说不存在巡游，而搜索未能确定是否存在。";
    case "different-boards":
      return "这些答案是不同棋盘上的巡游。请在它们上方写明题目，例如 rows = 8, cols = 8。";
    case "summary":
      return "叫这个名字的行可能是其他各行的汇总。如果是学生的姓名，请在姓名后加上别的字。";
    case "loose-answer":
      return "这可能是一个答案。若要批改，请把它放进表头为“姓名”和“答案”的表格。";
    case "loose-numbers":
      return "这些数可能是一条巡游。若要检查，请在它们前面写上“输出：”。";
    case "blank-board":
      return "这个棋盘上一步也没有走。如果它是答案，请在它前面写上“输出：”。";
    case "other-puzzle":
      return "这些数可能是一条巡游，但这段文本是按吃兵用例读取的。请单独检查它们。";
    case "several-positions":
      return "表格上方有多个局面，或者一个也没有。请在每个局面下方各放一张表格。";
    case "unread-answer":
      return `“${it.name}”可能给出了答案，但没有被读取。请让每个答案各有一个用例，并标为“输出”。`;
    case "answer-in-comment":
      return "注释不会被读取。如果其中有答案，请另起一行，写在“输出：”或“预期结果：”之后。";
    case "unread-column":
      return `“${it.column}”这一列可能也是答案。请给它改名，或删掉它。`;
    case "stray-row":
      return "这些数可能是旁边棋盘的一行。请把它们与棋盘对齐，或删掉它们。";
    case "unread-condition":
      return `“${it.text}”与读到的内容不符。如果确有此意，请用标签写明，例如 rows = 8, cols = 8、start = (0, 0)、closed = true 或 toMove = bob。`;
    case "unread-problem":
      return "这里可能开始了另一道题，但无法读取。请按第一道题的写法给出。";
  }
}

const gap = (missing: number | undefined): string => (missing === undefined ? "" : `没有编号为 ${missing} 的格子。`);

function fault({ data: it }: WithMessage<FaultDetail>): string {
  switch (it.kind) {
    case "not-a-move":
      return `从 ${it.from} 到 ${it.to} 不符合马的走法：纵向走了 ${it.down} 格，横向走了 ${it.across} 格。马走“日”字，一个方向 2 格，另一个方向 1 格。`;
    case "number-out-of-range":
      return `${gap(it.missing)}编号 ${it.number} 超出了范围：这个棋盘的编号应从 ${it.first} 到 ${it.last}。`;
    case "number-repeated":
      return `${gap(it.missing)}编号 ${it.number} 出现在 ${numeral(it.times)} 个格子上，而每一步只能对应一格。`;
    case "off-board":
      return `马跳到了 ${it.square}，超出了 ${it.rows} × ${it.cols} 的棋盘。`;
    case "revisited":
      return `马第二次落在 ${it.square}，而巡游中每个格子只能访问一次。`;
    case "blocked":
      return `马落在了障碍格 ${it.square} 上。`;
    case "unvisited":
      return (
        gap(it.missing) +
        (it.count === 1
          ? `马没有到过 ${it.first}，而巡游必须访问每个格子。`
          : `有 ${numeral(it.count)} 个格子马没有到过，例如 ${it.first}，而巡游必须访问每个格子。`)
      );
    case "wrong-size":
      return `这个棋盘是 ${it.rows} × ${it.cols}，题目要求的却是 ${it.askedRows} × ${it.askedCols}。`;
    case "wrong-start":
      return `巡游从 ${place(it.square)} 出发，题目要求的却是 ${place(it.asked)}。`;
    case "wrong-end":
      return `巡游在 ${place(it.square)} 结束，题目要求的却是 ${place(it.asked)}。`;
    case "not-closed":
      return `题目要求闭合的巡游，但马无法从 ${place(it.last)} 一步回到 ${place(it.first)}。`;
    case "wrong-clue":
      return `已知应在 ${place(it.asked)} 的那一步，走在了 ${place(it.square)}。`;
    case "wrong-numbering":
      return "步数从 1 开始编号，而力扣 2664 要求从 0 开始。";
  }
}

function nothingToRead(wanted: Wanted): string {
  switch (wanted) {
    case "case":
      return "文本中没有测试用例。请粘贴类似这样的内容：kx = 1, ky = 1, positions = [[0,0]]";
    case "tour":
      return "文本中没有骑士巡游。请粘贴类似这样的内容：[[0,3,6,9],[11,8,1,4],[2,5,10,7]]";
    case "tour-problem":
      return "文本中没有巡游题目。请粘贴类似这样的内容：m = 3, n = 4, r = 0, c = 0";
    case "either":
      return "文本中没有测试用例，也没有骑士巡游。请粘贴类似 kx = 1, ky = 1, positions = [[0,0]] 的内容、标有步骤编号的棋盘，或表头为“姓名”和“答案”的表格。";
  }
}

export const reading = {
  error,
  cause: (it: WithMessage<ReadError>) => (it.data.kind === "unreadable" ? cause(it.data.cause) : error(it)),
  fault,
  noTourFromThere: (why: string) => `没有从那里出发的巡游。${why}`,
  assumed: ({ count, blocked }: Assumption) =>
    blocked ? `已把 ${numeral(count)} 个没有编号的格子当作障碍格。` : "如果这些格子是障碍格，巡游就是有效的。",
  switch: ({ blocked }: Assumption): string => (blocked ? "改为未访问" : "改为障碍格"),
};
