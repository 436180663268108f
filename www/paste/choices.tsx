// What the user may tell the reader about a list, and what it did not read.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Column, PastedText } from "#readers";
import { type Rows, ignoredColumns, needsHoles } from "../../common/marks.ts";
import { useApp } from "../components/context.ts";
import { Select, Switch } from "../components/widgets.tsx";

/** The list of unread lines is unfolded from the start if it has no more than this. */
const MAX_UNFOLDED_LINES = 5;
const MAX_LISTED_LINES = 100;
const MAX_LINE_LENGTH = 200;

export interface ListProps {
  list: Rows;
  request: PastedText;
  read: (request: PastedText) => void;
}

const mayHoldAnswers = ({ name, label }: Column): boolean =>
  name !== "" && (!label || ["output", "outcome", "expected"].includes(label));

export function AnswersColumn({ list: { headers, needsColumn }, request, read }: ListProps): JSX.Element | null {
  const { marks } = useApp().settings.words;
  const columns = headers[0] ?? [];
  const answers = columns.findIndex(({ label }) => label === "output");
  const candidates = columns.flatMap((column, at) => (mayHoldAnswers(column) ? [[`#${at}`, column.name]] : []));
  if (!needsColumn && (answers < 0 || candidates.length < 2)) return null;
  return (
    <label class={needsColumn ? "bad" : ""}>
      {needsColumn ? marks.whichColumn : marks.answersColumn}
      <Select
        choices={{ ...(needsColumn && { "#-1": "" }), ...Object.fromEntries(candidates) }}
        value={`#${answers}`}
        onChange={(choice) => read({ ...request, column: Number(choice.slice(1)) })}
      />
    </label>
  );
}

export function Holes({ list, request, read }: ListProps): JSX.Element | null {
  const { marks } = useApp().settings.words;
  if (!request.holes && !list.rows.some(needsHoles)) return null;
  return (
    <Switch on={request.holes ?? false} onChange={(holes) => read({ ...request, holes })}>
      {marks.holes}
    </Switch>
  );
}

/** The first unread lines, each with its number. */
function linesOf(text: string, unread: Rows["unread"]): [number, string][] {
  const lines = text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  const shown: [number, string][] = [];
  for (const [first, last] of unread) {
    for (let line = first; line <= last && shown.length < MAX_LISTED_LINES; line++)
      shown.push([line, lines[line - 1]?.slice(0, MAX_LINE_LENGTH) ?? ""]);
  }
  return shown;
}

export function Unread({ list: { headers, needsColumn, unread }, request }: ListProps): JSX.Element {
  const { marks } = useApp().settings.words;
  const ignored = ignoredColumns(headers);
  const count = unread.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const lines = useMemo(() => (count > 0 ? linesOf(request.text, unread) : []), [unread]);
  return (
    <>
      {count > 0 && (
        <details class="unread" open={count <= MAX_UNFOLDED_LINES}>
          <summary>{marks.unreadLines(count)}</summary>
          <ol>
            {lines.map(([number, text]) => (
              <li key={number} value={number}>
                {text}
              </li>
            ))}
          </ol>
        </details>
      )}
      {!needsColumn && ignored.length > 0 && <small>{marks.ignored(ignored)}</small>}
    </>
  );
}
