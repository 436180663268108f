// The list of a paste with several answers.
import type { JSX } from "preact";
import type { Marked } from "#extras";
import { job } from "../shell/jobs.ts";
import { failureOf, run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { download } from "../ui/download.ts";
import { sides } from "../words/format.ts";
import type { Words } from "../words/index.ts";

const MOST_LISTED = 200;

interface Row {
  answer: Marked;
  name: string;
  problem: string;
  verdict: string;
  mistake?: string | undefined;
  /** Undefined where there is nothing to mark. */
  isWrong?: boolean;
}

type Verdict = Pick<Row, "verdict" | "mistake" | "isWrong">;

function caseVerdict({ case: found, oddOutput, mark }: Marked & { kind: "case" }, words: Words): Verdict {
  const { paste } = words;
  if (!mark) return { verdict: paste.noAnswer };
  if (mark.kind === "invalid") return { verdict: words.library.error(mark.error), isWrong: true };
  const { total } = mark;
  const mistake = mark.mistake && words.mistake(mark.mistake, found.toMove ?? "alice");
  const [output = total, expected = total] = [oddOutput ?? found.output, found.expected];
  if (output !== total) return { verdict: paste.wrong(output, total), mistake, isWrong: true };
  if (expected !== total) return { verdict: paste.wrongExpected(expected, total), mistake, isWrong: true };
  return { verdict: paste.right(total), isWrong: false };
}

function rowOf(answer: Marked, number: number, words: Words): Row {
  const { paste, reading } = words;
  if (answer.kind === "case") {
    const name = answer.case.name ?? paste.case(number);
    return { answer, name, problem: paste.pieces(answer.case), ...caseVerdict(answer, words) };
  }
  const { name = paste.tour(number), problem, fault } = answer;
  const verdict = fault ? paste.faulty(reading.flaw(fault.flaw)) : paste.validTour;
  const mistake = fault?.mistake && reading.mistake(fault.mistake);
  return { answer, name, problem: sides(problem), verdict, mistake, isWrong: Boolean(fault) };
}

export function Marks({ answers, open }: { answers: Marked[]; open: (answer: Marked) => void }): JSX.Element {
  const { settings, store } = useApp();
  const { words } = settings;
  const rows = answers.map((answer, index) => rowOf(answer, index + 1, words));
  const wrong = rows.filter((row) => row.isWrong);
  const isMarked = rows.some((row) => row.isWrong !== undefined);
  const isLong = rows.length > MOST_LISTED;
  const listed = isLong ? [...wrong, ...rows.filter((row) => !row.isWrong)].slice(0, MOST_LISTED) : rows;

  function save(): void {
    const cells = rows.map(({ name, problem, verdict, mistake = "" }) => [name, problem, verdict, mistake]);
    run(job("marksAsCsv", { rows: [words.paste.columns, ...cells] }), new AbortController().signal).then(
      (text) => download(text, "knightwork-marks.csv"),
      (error) => store.warn((it) => it.page.failures[failureOf(error)]),
    );
  }

  return (
    <>
      <p class="row tally">
        {words.paste.tally(rows.length, isMarked ? wrong.length : undefined)}
        <button onClick={save}>{words.paste.save}</button>
      </p>
      {isLong && <p>{words.paste.onlySome(MOST_LISTED)}</p>}
      {listed.map(({ answer, name, problem, verdict, mistake, isWrong }, index) => (
        <button key={index} class="marked" onClick={() => open(answer)}>
          <b>{name}</b>
          <span class={isWrong ? "bad" : isWrong === false ? "good" : ""}>{isMarked ? verdict : problem}</span>
          {isMarked && <small>{problem}</small>}
          {mistake && <small>{mistake}</small>}
        </button>
      ))}
    </>
  );
}
