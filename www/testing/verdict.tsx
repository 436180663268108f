// What a test found: the call, what came back and what was wanted.
import type { JSX } from "preact";
import type { FailedCase, Finding } from "#readers";
import type { Square } from "#solvers";
import { boardOf, testBox } from "../../common/programs/input.ts";
import { linkTo, linkToLab } from "../../common/programs/link.ts";
import type { Source } from "../../common/programs/source.ts";
import { indexIn } from "../../common/squares.ts";
import { brief, called } from "../../common/words/format.ts";
import { readLink } from "../shell/link.ts";
import { useApp } from "../ui/context.ts";
import { Thumbnail } from "../ui/thumbnail.tsx";
import type { Outcome, Tester } from "./tester.ts";
import { testerWords } from "./words.ts";

/** More would not fit beside the code. */
const LONGEST_SIDE = 10;
const MOST_LINES = 32;

function rowsIn(text: string): unknown[][] | undefined {
  try {
    const rows: unknown = JSON.parse(text);
    const fits = (it: unknown): it is unknown[] => Array.isArray(it) && it.length > 0 && it.length <= LONGEST_SIDE;
    return fits(rows) && rows.every(fits) ? rows : undefined;
  } catch {
    return undefined;
  }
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
  if (!rows) return <pre tabIndex={0}>{text.trimEnd().split("\n").slice(-MOST_LINES).join("\n")}</pre>;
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
function boardRead({ tour = "{}" }: Finding): string | undefined {
  const { rows, cols, steps } = JSON.parse(tour);
  const cells: number[] | undefined = steps?.grid?.cells;
  if (!cells || Math.max(rows, cols) > LONGEST_SIDE) return undefined;
  return JSON.stringify(
    Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).map((it) => (it < 0 ? "" : it))),
  );
}

function Case({ failure, finding, source }: { failure: FailedCase; finding: Finding; source: Source }): JSX.Element {
  const app = useApp();
  const { rows, board } = testerWords(app);
  const { input, reply, expected } = failure;
  const [{ size, start }, isTotal] = [boardOf(input), typeof expected === "number"];
  const read = reply.kind === "printed" ? boardRead(finding) : undefined;
  const wanted = JSON.stringify(expected);
  return (
    <div class="case">
      {testBox(input) && (
        <section class="across">
          <h4>{Array.isArray(input) ? rows.call : rows.input}</h4>
          <code>{Array.isArray(input) ? source.name + called(input) : testBox(input)}</code>
          {size && start && <small>{board(size, start)}</small>}
        </section>
      )}
      {"text" in reply && reply.text.trim() && (
        <section class={reply.kind === "printed" && !read ? "across" : "got"}>
          <h4>{rows.got}</h4>
          <Value text={read ?? reply.text} start={start} faults={finding.fault?.squares} />
        </section>
      )}
      {expected !== undefined && (isTotal || rowsIn(wanted)) && (
        <section>
          <h4>{isTotal ? rows.wanted : rows.oneRight}</h4>
          <Value text={wanted} start={start} />
        </section>
      )}
      {isTotal && <Thumbnail link={readLink(linkTo(input)!, app.store.puzzles)} />}
    </div>
  );
}

export function Verdict({ outcome, tester }: { outcome: Outcome; tester: Tester }): JSX.Element {
  const app = useApp();
  const [{ words }, testing] = [app.settings, testerWords(app)];
  if ("trouble" in outcome) {
    return (
      <>
        <h3>{testing.headlines.none}</h3>
        <p>{outcome.trouble(words)}</p>
      </>
    );
  }
  const { finding, source } = outcome;
  const { failure, slow } = finding;
  if (!failure) {
    return (
      <>
        <h3 class={slow ? "" : "good"}>{testing.headlines[slow ? "slow" : "passed"]}</h3>
        <p>{testing.passed(finding)}</p>
      </>
    );
  }
  const { kind } = failure.reply;
  const link = failure.textbook ? linkToLab(failure.textbook) : linkTo(failure.input, finding);
  return (
    <>
      <h3 class="bad">{testing.headlines[kind === "timeout" ? "slow" : "failed"]}</h3>
      {testing.failed(finding, words).map((said) => (
        <p key={said}>{said}</p>
      ))}
      {source.language === "python" && (kind === "timeout" || kind === "too-deep") && (
        <small>{testing.inBrowser}</small>
      )}
      {kind !== "unbuilt" && link && (
        <button onClick={() => tester.show(link, finding)}>
          {failure.textbook ? testing.seeLab : testing.seeBoard}
        </button>
      )}
      {kind !== "unbuilt" && <Case failure={failure} finding={finding} source={source} />}
    </>
  );
}
