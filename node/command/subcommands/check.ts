// Prints a verdict for each answer or tour in some texts.
import type { Grade, MarkedRow } from "#readers";
import { hasLeetCodeRules } from "../../../common/leetcode.ts";
import { type Rows, commonProblem, gameOf, hasAnswers, ignoredColumns, markOf } from "../../../common/marks.ts";
import { namesOf, needsHoles, problemOf, tallyOf } from "../../../common/marks.ts";
import { words } from "../../../common/words/en/index.ts";
import { listed } from "../../../common/words/format.ts";
import { STANDARD_INPUT, filesUnder, readText } from "../input.ts";
import { parse } from "../options.ts";
import { read } from "../modules.ts";
import { Refusal, STATUS, type Status, isRefusal, worstOf } from "../status.ts";
import { oneLine, print, warn } from "../terminal.ts";

const STATUSES: Record<Grade, Status> = {
  right: STATUS.right,
  question: STATUS.right,
  wrong: STATUS.wrong,
  "no-answer": STATUS.wrong,
  "not-marked": STATUS.unsettled,
};

function marked(text: string, holes: boolean): Rows {
  const found = read({ text, purpose: "check", holes });
  const { rows, headers, needsColumn, unread } = found;
  if (needsColumn) {
    const names = headers[0]?.map(({ name }) => `“${name}”`) ?? [];
    throw new Refusal(`The columns are ${listed(names, "and")}. Name just one of them Answer, to have it marked.`);
  }
  if (hasAnswers(rows)) return found;
  const advice =
    unread.length > 0
      ? `${words.marks.unread(unread)} To have a table marked, head its columns Name and Answer.`
      : "For the answer, use: knightwork solve";
  throw new Refusal(`The text has a problem, but no answer to check. ${advice}`);
}

function lineOf(row: MarkedRow, name: string): string {
  const { verdict, notes } = markOf(row, words);
  const isUnusual = row.pasted?.kind === "case" && !hasLeetCodeRules(gameOf(row.pasted.case));
  if (isUnusual) notes.unshift(`For ${problemOf(row, words)}.`);
  if (needsHoles(row)) notes.push("It would be valid if those squares were holes. If they are, add --holes.");
  return `${name}: ${verdict}${notes.map((note) => ` (${note})`).join("")}`;
}

async function check(text: string, label: string, holes: boolean): Promise<MarkedRow[]> {
  const { rows, headers, unread } = marked(text, holes);
  const names = namesOf(rows, words);
  const lines = rows.flatMap((row, at) => (row.grade === "question" ? [] : oneLine(label + lineOf(row, names[at]!))));
  await print(lines.join("\n"));
  const ignored = ignoredColumns(headers);
  if (ignored.length > 0) warn(oneLine(label + words.marks.ignored(ignored)));
  if (unread.length > 0) warn(oneLine(label + words.marks.unread(unread)));
  return rows;
}

export async function run(args: string[]): Promise<Status> {
  const { positionals, values } = parse({
    args,
    allowPositionals: true,
    options: { holes: { type: "boolean", default: false } },
  });
  const paths = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  const files = paths.flatMap((path) => filesUnder(path) ?? path);
  if (!files.length) throw new Refusal(`There is no file in ${listed(paths, "or")}.`);
  const isLone = files.length === 1 && files[0] === paths[0];

  const checked: MarkedRow[][] = [];
  for (const file of files) {
    try {
      checked.push(await check(await readText(file), isLone ? "" : `${file}: `, values.holes));
    } catch (error) {
      // Among several, a file that cannot be checked is a row like the others.
      if (isLone || !isRefusal(error)) throw error;
      await print(oneLine(`${file}: ${words.marks.notMarked(error.message)}`));
    }
  }

  // The summary goes to standard error, as standard output has a line for each answer and nothing else.
  const rows = checked.flat();
  const refused = files.length - checked.length;
  const tally = tallyOf(rows);
  tally["not-marked"] += refused;
  const problem = commonProblem(rows, words);
  if (problem && tally.right + tally.wrong > 0) warn(words.marks.allFor(problem));
  if (rows.length + refused > 1) warn(words.marks.tally(tally));
  const statuses = rows.map(({ grade, key }) => (key === "wrong" ? STATUS.wrong : STATUSES[grade]));
  return worstOf([...statuses, refused > 0 ? STATUS.unsettled : STATUS.right]);
}
