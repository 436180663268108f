// Prints a verdict for each answer or tour in some texts.
import { type Mark, markOf, nameOf } from "../../www/paste/mark.ts";
import { words as later } from "../../www/words/en/later.ts";
import { library } from "../../www/words/en/library.ts";
import { counted, numeral } from "../../www/words/format.ts";
import { STANDARD_INPUT, readText } from "../input.ts";
import { parse } from "../options.ts";
import { read } from "../solvers.ts";
import { Refusal, STATUS, type Status, isRefusal } from "../status.ts";
import { oneLine, print, warn } from "../terminal.ts";

type Row = Mark & { name: string };

const words = { ...later, library };
const isTour = ({ kind }: { kind: string }): boolean => kind === "tour";

function rowsOf(text: string): Row[] {
  const found = read(text, true);
  // A grid with gaps may be a puzzle, but here it is meant as an answer.
  const answers = found.others.some(isTour) ? found.others.filter(isTour) : found.answers;
  const rows = answers.map((answer, index) => ({ name: nameOf(answer, index + 1, words), ...markOf(answer, words) }));
  if (rows.some((row) => row.isWrong !== undefined)) return rows;
  throw new Refusal("The text has a problem, but no answer to check. For the answer, use: knightwork solve");
}

const lineOf = ({ name, verdict, mistake }: Row): string =>
  `${name}: ${verdict}${mistake ? ` (Likely mistake: ${mistake})` : ""}`;

/** Undefined if the file cannot be checked, which need not stop the others. */
async function check(file: string, label: string): Promise<Row[] | undefined> {
  let text: string | undefined;
  try {
    text = await readText(file);
    const rows = rowsOf(text);
    await print(rows.map((row) => oneLine(label + lineOf(row))).join("\n"));
    return rows;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A failure to read names the file itself.
    warn(text === undefined ? error.message : label + error.message);
    return undefined;
  }
}

export async function run(args: string[]): Promise<Status> {
  const { positionals } = parse({ args, allowPositionals: true });
  const files = positionals.length > 0 ? positionals : [STANDARD_INPUT];
  const checked: (Row[] | undefined)[] = [];
  for (const file of files) checked.push(await check(file, files.length > 1 ? `${file}: ` : ""));

  const marked = checked.flat().filter((row) => row?.isWrong !== undefined);
  const wrong = marked.filter((row) => row?.isWrong).length;
  // Standard output has a line for each answer, and nothing else.
  if (marked.length > 1) warn(`${counted(marked.length, "answer")}, ${wrong ? numeral(wrong) : "none"} wrong.`);
  if (checked.includes(undefined)) return STATUS.refused;
  return wrong ? STATUS.wrong : STATUS.right;
}
