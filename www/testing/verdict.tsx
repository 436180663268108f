// What a test found: the call, what came back and what was wanted.
import type { JSX } from "preact";
import type { FailedCase, Finding } from "#readers";
import type { Square } from "#page";
import { asLines, boardOf, hasRun, testBox } from "../../common/programs/input.ts";
import { linkTo, linkToLab } from "../../common/programs/link.ts";
import type { Source } from "../../common/programs/source.ts";
import { indexIn } from "../../common/squares.ts";
import { brief, called } from "../../common/words/format.ts";
import { readLink } from "../state/link.ts";
import { useApp } from "../components/context.ts";
import { Thumbnail } from "../components/thumbnail.tsx";
import type { Outcome, Tester } from "./tester.ts";
import { testerWords } from "./words.ts";

/** A board with a longer side than this would not fit beside the code. */
const MAX_SIDE_SHOWN = 10;
/** Of a longer text, this many lines are shown from each end. */
const LINES_AT_EACH_END = 100;
const MAX_LINE_LENGTH = 300;

function rowsIn(text: string): unknown[][] | undefined {
  try {
    const rows: unknown = JSON.parse(text);
    const fits = (it: unknown): it is unknown[] => Array.isArray(it) && it.length > 0 && it.length <= MAX_SIDE_SHOWN;
    return fits(rows) && rows.every(fits) ? rows : undefined;
  } catch {
    return undefined;
  }
}

function Lines({ text }: { text: string }): JSX.Element {
  const lines = text.trimEnd().split("\n");
  if (lines.length > 2 * LINES_AT_EACH_END)
    lines.splice(LINES_AT_EACH_END, lines.length - 2 * LINES_AT_EACH_END, "[…]");
  const cut = (line: string): string => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line);
  return <pre tabIndex={0}>{lines.map(cut).join("\n")}</pre>;
}

/** A value as a board, if it is a small one. */
function Value({
  text,
  start,
  faults = [],
}: {
  text: string;
  start?: Square | undefined;
  faults?: Square[] | undefined;
}): JSX.Element {
  const rows = rowsIn(text);
  if (!rows) return <Lines text={text} />;
  const marks = (square: Square): string =>
    `${start && indexIn([start], square) >= 0 ? "start" : ""} ${indexIn(faults, square) >= 0 ? "fault" : ""}`;
  return (
    <table class="steps">
      {rows.map((cells, row) => (
        <tr key={row}>
          {cells.map((cell, col) => (
            <td key={col} class={marks([row, col])}>
              {cell === "" ? "" : brief(JSON.stringify(cell))}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

/** The board that was read in what a program printed, as rows in JSON. */
function boardRead({ tour }: Finding): string | undefined {
  if (!tour || !("grid" in tour.steps) || Math.max(tour.rows, tour.cols) > MAX_SIDE_SHOWN) return undefined;
  const { rows, cols } = tour;
  const { cells } = tour.steps.grid;
  return JSON.stringify(
    Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).map((it) => (it < 0 ? "" : it))),
  );
}

function Case({ failure, finding, source }: { failure: FailedCase; finding: Finding; source: Source }): JSX.Element {
  const app = useApp();
  const { rows, board } = testerWords(app);
  const { input, seen } = failure;
  const { size, start } = boardOf(input);
  // With no verdict the right answer is hidden, as showing it beside the program's would suggest blame.
  const expected = finding.verdict.kind === "none" ? undefined : failure.expected;
  const isTotal = typeof expected === "number";
  const wanted = JSON.stringify(expected);
  const got = seen.reply.kind === "returned" ? seen.reply.text : (boardRead(finding) ?? finding.answer?.toString());
  const isCall = Array.isArray(input) && source.ground !== "whole";
  return (
    <div class="case">
      {testBox(input) && (
        <section class="across">
          <h4>{isCall ? rows.call : rows.input}</h4>
          <code>{isCall ? source.name + called(input) : asLines(input).trim()}</code>
          {size && start && <small>{board(size, start)}</small>}
        </section>
      )}
      {got && (
        <section class={expected === undefined ? "" : "got"}>
          <h4>{rows.got}</h4>
          <Value text={got} start={start} faults={finding.fault?.squares} />
        </section>
      )}
      {expected !== undefined && (isTotal || rowsIn(wanted)) && (
        <section>
          <h4>{isTotal ? rows.wanted : rows.oneRight}</h4>
          <Value text={wanted} start={start} />
        </section>
      )}
      {seen.printed.trim() && (
        <section class="across printed">
          <h4>{rows.printed}</h4>
          <Lines text={seen.printed} />
        </section>
      )}
      {isTotal && <Thumbnail link={readLink(linkTo(input)!, app.store.puzzles)} />}
    </div>
  );
}

export function Verdict({ outcome, tester }: { outcome: Outcome; tester: Tester }): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const testing = testerWords(app);
  if ("failure" in outcome) {
    return (
      <>
        <h3>{testing.headlines.none}</h3>
        <p>{outcome.failure(words)}</p>
      </>
    );
  }
  const { finding, source } = outcome;
  const { verdict, failure } = finding;
  const isSettled = verdict.kind !== "none";
  const { kind } = failure?.seen.reply ?? {};
  const shown = failure && hasRun(failure.seen.reply) ? failure : undefined;
  const link = shown?.textbook ? linkToLab(shown.textbook) : shown && isSettled && linkTo(shown.input, finding);
  const advice = verdict.kind === "none" && testing.advice[verdict.doubt];
  return (
    <>
      <h3 class={isSettled ? (failure ? "bad" : "good") : ""}>{testing.headlines[verdict.kind]}</h3>
      {testing.explained(finding, words).map((said) => (
        <p key={said}>{said}</p>
      ))}
      {advice && <p>{advice}</p>}
      {source.language === "python" && !isSettled && (finding.slow || kind === "timeout" || kind === "lost") && (
        <small>{testing.inBrowser}</small>
      )}
      {link && (
        <button onClick={() => tester.show(link, finding)}>
          {shown?.textbook ? testing.seeLab : testing.seeBoard}
        </button>
      )}
      {shown && <Case failure={shown} finding={finding} source={source} />}
    </>
  );
}
