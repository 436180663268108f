// Prints a verdict for each answer or tour in some texts.
import type { MarkedRow } from "#readers";
import { type Rows, markOf, nameOf, needsHoles, tallyOf } from "../../../common/marks.ts";
import { words } from "../../../common/words/en/index.ts";
import { listed } from "../../../common/words/format.ts";
import { STANDARD_INPUT, readText } from "../input.ts";
import { parse } from "../options.ts";
import { read } from "../modules.ts";
import { Refusal, STATUS, type Status, isRefusal } from "../status.ts";
import { oneLine, print, warn } from "../terminal.ts";

function marked(text: string, holes: boolean): Rows {
  const found = read({ text, purpose: "check", holes });
  const { rows, columns, needsColumn, unread } = found;
  if (needsColumn) {
    const seen = listed(
      columns.map(({ name }) => `“${name}”`),
      "and",
    );
    throw new Refusal(`The columns are ${seen}. Name just one of them Answer, to have it marked.`);
  }
  const isAnswered = ({ grade, key, name, trouble }: MarkedRow): unknown =>
    grade !== "no-answer" || (key ?? name ?? trouble);
  if (rows.some(isAnswered)) return found;
  const advice =
    unread.length > 0
      ? `${words.paste.unread(unread)} To have a table marked, head its columns Name and Answer.`
      : "For the answer, use: knightwork solve";
  throw new Refusal(`The text has a problem, but no answer to check. ${advice}`);
}

function lineOf(row: MarkedRow, index: number): string {
  const { verdict, notes } = markOf(row, words);
  if (needsHoles(row)) notes.push("It would be valid if those squares were holes. If they are, add --holes.");
  return `${nameOf(row, index + 1, words)}: ${verdict}${notes.map((note) => ` (${note})`).join("")}`;
}

/** Undefined if the file cannot be checked, which need not stop the others. */
async function check(file: string, label: string, holes: boolean): Promise<MarkedRow[] | undefined> {
  let text: string | undefined;
  try {
    text = await readText(file);
    const { rows, unread } = marked(text, holes);
    await print(rows.map((row, index) => oneLine(label + lineOf(row, index))).join("\n"));
    if (unread.length > 0) warn(label + words.paste.unread(unread));
    return rows;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A failure to read names the file itself.
    warn(text === undefined ? error.message : label + error.message);
    return undefined;
  }
}

export async function run(args: string[]): Promise<Status> {
  const { positionals, values } = parse({
    args,
    allowPositionals: true,
    options: { holes: { type: "boolean", default: false } },
  });
  const files = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  const checked: (MarkedRow[] | undefined)[] = [];
  for (const file of files) checked.push(await check(file, files.length > 1 ? `${file}: ` : "", values.holes));

  const rows = checked.flatMap((it) => it ?? []);
  // Standard output has a line for each answer, and nothing else.
  if (rows.length > 1) warn(words.paste.tally(tallyOf(rows)));
  if (checked.includes(undefined)) return STATUS.refused;
  return rows.every(({ grade, key }) => grade === "right" && key !== "wrong") ? STATUS.right : STATUS.wrong;
}
