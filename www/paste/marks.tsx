// The list of a paste with several answers, under what was read.
import type { JSX } from "preact";
import type { Grade, MarkedRow, Pasted, PastedText } from "#readers";
import { job } from "../shell/jobs.ts";
import { run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { download } from "../ui/download.ts";
import { Select, Switch } from "../ui/widgets.tsx";
import { sentences, sides } from "../../common/words/format.ts";
import type { Words } from "../../common/words/index.ts";
import { type Mark, type Rows, markOf, nameOf, needsHoles, tallyOf } from "../../common/marks.ts";

const MOST_LISTED = 200;
const CLASSES: Record<Grade, string> = { right: "good", wrong: "bad", "no-answer": "" };

interface Props {
  list: Rows;
  request: PastedText;
  read: (request: PastedText) => void;
  open: (pasted: Pasted, name: string) => void;
}

function lineOf(row: MarkedRow, number: number, words: Words): Mark & MarkedRow & { name: string; problem: string } {
  const { pasted } = row;
  const problem = !pasted ? "" : pasted.kind === "case" ? words.paste.pieces(pasted.case) : sides(pasted.problem);
  return { ...row, ...markOf(row, words), name: nameOf(row, number, words), problem };
}

function Choices({ list: { rows, columns, needsColumn, unread }, request, read }: Props): JSX.Element {
  const { paste } = useApp().settings.words;
  const answers = columns.findIndex(({ role }) => role === "answer");
  const isCandidate = ({ role }: Rows["columns"][number]): boolean => !role || role === "answer" || role === "expected";
  const candidates = columns.flatMap((column, at) =>
    column.name && isCandidate(column) ? [[`#${at}`, column.name]] : [],
  );
  const ignored = columns.filter(({ name, role }) => name && (!role || role === "remark")).map(({ name }) => name);
  const remarks = sentences(
    !needsColumn && ignored.length > 0 && paste.ignored(ignored),
    unread.length > 0 && paste.unread(unread),
  );
  return (
    <>
      {(needsColumn || answers >= 0) && (
        <label class={needsColumn ? "bad" : ""}>
          {needsColumn ? paste.whichColumn : paste.answersColumn}
          <Select
            choices={{ ...(needsColumn && { "#-1": "" }), ...Object.fromEntries(candidates) }}
            value={`#${answers}`}
            onChange={(choice) => read({ ...request, column: Number(choice.slice(1)) })}
          />
        </label>
      )}
      {(request.holes || rows.some(needsHoles)) && (
        <Switch on={request.holes ?? false} onChange={(holes) => read({ ...request, holes })}>
          {paste.holes}
        </Switch>
      )}
      {remarks && <small>{remarks}</small>}
    </>
  );
}

export function Marks(props: Props): JSX.Element {
  const { settings, store } = useApp();
  const [{ words }, { list, open }] = [settings, props];
  const lines = list.rows.map((row, index) => lineOf(row, index + 1, words));
  const isMarked = !list.needsColumn && list.rows.some((row) => row.grade !== "no-answer" || (row.trouble ?? row.name));
  const isLong = lines.length > MOST_LISTED;
  const isRight = ({ grade }: MarkedRow): number => Number(grade === "right");
  const listed = isLong ? lines.toSorted((one, other) => isRight(one) - isRight(other)).slice(0, MOST_LISTED) : lines;
  const problems = new Set(lines.map(({ problem }) => problem).filter(Boolean));
  const common = isMarked && problems.size === 1 ? [...problems][0] : undefined;

  function save(): void {
    const cells = lines.map(({ name, problem, verdict, notes }) => [name, problem, verdict, notes.join(" ")]);
    run(job("marksAsCsv", { rows: [words.paste.columns, ...cells] })).then(
      (text) => download(text, "knightwork-marks.csv"),
      store.fail,
    );
  }

  return (
    <>
      <Choices {...props} />
      <p class="row tally">
        <span>
          <b>{isMarked ? words.paste.tally(tallyOf(list.rows)) : words.paste.cases(lines.length)}</b>
          <small>{sentences(common && words.paste.allFor(common), words.paste.openOne)}</small>
        </span>
        {isMarked && <button onClick={save}>{words.paste.save}</button>}
      </p>
      {isLong && <p>{words.paste.onlySome(MOST_LISTED)}</p>}
      {listed.map(({ pasted, name, problem, verdict, notes, grade }, index) => (
        <button key={index} class="marked" aria-disabled={!pasted} onClick={() => pasted && open(pasted, name)}>
          <b>{name}</b>
          <span class={CLASSES[grade]}>{isMarked ? verdict : problem}</span>
          {isMarked && <small>{!common && problem}</small>}
          {isMarked && <small>{notes.join(" ")}</small>}
        </button>
      ))}
    </>
  );
}
