// The table of a paste with several answers, under its tally.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Grade, Pasted } from "#readers";
import { type Rows, commonProblem, hasAnswers, tallyOf } from "../../common/marks.ts";
import { numeral, sentences } from "../../common/words/format.ts";
import { job } from "../jobs/jobs.ts";
import { run } from "../jobs/runner.ts";
import { useApp } from "../components/context.ts";
import { download } from "../components/download.ts";
import { Tabs } from "../components/widgets.tsx";
import { box } from "./box.ts";
import { AnswersColumn, Holes, type ListProps, Unread } from "./choices.tsx";
import { type Group, truncatedGroups, groupsOf } from "./groups.ts";
import { sheetOf } from "./sheet.ts";

const MAX_LISTED_ROWS = 500;
const FILTERS = ["wrong", "not-marked", "no-answer"] as const;
const CLASSES: Partial<Record<Grade, string>> = { right: "good", wrong: "bad" };

type Open = (pasted: Pasted, name: string) => void;

const isMarked = ({ rows, needsColumn }: Rows): boolean => !needsColumn && hasAnswers(rows);

interface RowProps {
  group: Group & { count: number };
  showsMark: boolean;
  showsProblem: boolean;
  open: Open;
}

function Row({ group, showsMark, showsProblem, open }: RowProps): JSX.Element {
  const { marks } = useApp().settings.words;
  const { grade, verdict, note, problem, members, count } = group;
  const hasVerdict = showsMark ? grade !== "question" : grade === "not-marked";
  return (
    <tr>
      <td class="count">{count > 1 && numeral(count)}</td>
      <td class="names">
        {members.map(({ name, line, pasted }, index) => {
          const label = line ? marks.onLine(name, line) : name;
          return pasted ? (
            <button key={index} onClick={() => open(pasted, name)}>
              {label}
            </button>
          ) : (
            <span key={index}>{label}</span>
          );
        })}
      </td>
      <td>
        <span class={CLASSES[grade]}>{hasVerdict ? verdict : problem}</span>
        {hasVerdict && showsProblem && <small>{problem}</small>}
        {hasVerdict && <small>{note}</small>}
      </td>
    </tr>
  );
}

export function Marks({ open, ...props }: ListProps & { open: Open }): JSX.Element {
  const { settings, store } = useApp();
  const { words } = settings;
  const { marks } = words;
  const { rows, needsColumn, unread } = props.list;
  const showsMarks = isMarked(props.list);
  const groups = useMemo(() => groupsOf(rows, showsMarks, words), [rows, words]);
  const common = useMemo(() => commonProblem(rows, words), [rows, words]);
  const tally = tallyOf(rows);
  const filters = ["all" as const, ...FILTERS.filter((grade) => tally[grade] > 0 && tally[grade] < rows.length)];
  const filter = filters.find((it) => it === box.filter) ?? "all";
  const filtered = groups.filter(({ grade }) => filter === "all" || filter === grade);
  const mayOpen = rows.some(({ pasted, grade }) => pasted && (!showsMarks || grade !== "question"));
  const against = tally.right + tally.wrong > 0 && common && marks.allFor(common);
  return (
    <>
      {needsColumn && <AnswersColumn {...props} />}
      <div class="tally">
        <b>{showsMarks ? marks.tally(tally) : marks.cases(rows.length)}</b>
        {showsMarks && filters.length > 1 && (
          <Tabs
            label={marks.filter}
            choices={filters}
            name={(it) => (it === "all" ? marks.all : marks.grades[it])}
            value={filter}
            onChange={(choice) => {
              box.filter = choice;
              store.refresh();
            }}
          />
        )}
      </div>
      <div class="marks">
        <small>{sentences(against, mayOpen && marks.openOne, unread.length > 0 && marks.unread(unread))}</small>
        <Holes {...props} />
        <table>
          {truncatedGroups(filtered, MAX_LISTED_ROWS).map((group, index) => (
            <Row key={index} group={group} showsMark={showsMarks} showsProblem={!common} open={open} />
          ))}
        </table>
        {(filter === "all" ? rows.length : tally[filter]) > MAX_LISTED_ROWS && <p>{marks.onlySome(MAX_LISTED_ROWS)}</p>}
        <Unread {...props} />
        {!needsColumn && <AnswersColumn {...props} />}
      </div>
    </>
  );
}

export function SaveMarks({ list }: { list: Rows }): JSX.Element | null {
  const { settings, store } = useApp();
  function save(): void {
    run(job("marksAsCsv", { rows: sheetOf(list, settings.words) })).then(
      (text) => download(text, "knightwork-marks.csv"),
      store.fail,
    );
  }
  return isMarked(list) ? <button onClick={save}>{settings.words.marks.save}</button> : null;
}
