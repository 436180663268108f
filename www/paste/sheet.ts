// The marks as a sheet to save: the user's own columns, and three more.
import type { Column, MarkedRow } from "#readers";
import { type Rows, answerOf, namesOf, notesOf, problemOf } from "../../common/marks.ts";
import { sentences } from "../../common/words/format.ts";
import type { Words } from "../../common/words/index.ts";

function marksOf(row: MarkedRow, words: Words): string[] {
  const { grade, total, error, pasted } = row;
  const fault = pasted?.kind === "tour" && pasted.fault;
  const reason = error ? words.reading.error(error) : fault && words.reading.fault(fault.detail);
  return [words.marks.grades[grade], String(total ?? ""), sentences(reason, ...notesOf(row, words))];
}

/** A row's own cells, one for each column. A row that was not in the user's table has only its name. */
function cellsUnder(columns: Column[], row: MarkedRow, name: string): string[] {
  const nameAt = columns.findIndex(({ label }) => label === "name");
  const cells = row.source?.cells ?? Array.from(columns, (_, at) => (at === Math.max(nameAt, 0) ? name : ""));
  // Cells beyond the header are joined in the last column, so that no text is lost.
  const last = columns.length - 1;
  return Array.from(columns, (_, at) => (at < last ? (cells[at] ?? "") : cells.slice(last).filter(Boolean).join(" ")));
}

export function sheetOf({ rows, headers }: Rows, words: Words): string[][] {
  const { name, problem, answer, mark, rightAnswer, note } = words.marks.columns;
  const sheet = headers.length > 0 ? [] : [[name, problem, answer, mark, rightAnswer, note]];
  const names = namesOf(rows, words);
  let columns: Column[] | undefined;
  for (const [index, row] of rows.entries()) {
    const rowName = names[index]!;
    const own = row.source ? headers[row.source.header] : (columns ?? headers[0]);
    if (own && own !== columns) sheet.push([...own.map((it) => it.name), mark, rightAnswer, note]);
    columns = own;
    const cells = columns
      ? cellsUnder(columns, row, rowName)
      : [rowName, problemOf(row, words) ?? "", String(answerOf(row) ?? "")];
    sheet.push([...cells, ...marksOf(row, words)]);
  }
  return sheet;
}
