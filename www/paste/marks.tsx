// The list of a paste with several answers.
import type { JSX } from "preact";
import type { Marked } from "#extras";
import { job } from "../shell/jobs.ts";
import { failureOf, run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { download } from "../ui/download.ts";
import { sides } from "../words/format.ts";
import type { Words } from "../words/index.ts";
import { type Mark, markOf, nameOf } from "./mark.ts";

const MOST_LISTED = 200;

function rowOf(answer: Marked, number: number, words: Words): Mark & { answer: Marked; name: string; problem: string } {
  const problem = answer.kind === "case" ? words.paste.pieces(answer.case) : sides(answer.problem);
  return { answer, name: nameOf(answer, number, words), problem, ...markOf(answer, words) };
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
