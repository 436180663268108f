// The rows of a class in groups: those that need the teacher come first, and those with the same mistake together.
import type { Grade, MarkedRow, Pasted } from "#readers";
import { markOf, namesOf, problemOf } from "../../common/marks.ts";
import { sides } from "../../common/words/format.ts";
import type { Words } from "../../common/words/index.ts";

const ORDER: Grade[] = ["question", "wrong", "not-marked", "no-answer", "right"];

/** Rows that have the same verdict, notes and problem. */
export interface Group {
  grade: Grade;
  verdict: string;
  note: string;
  problem: string | undefined;
  members: { name: string; line: number | undefined; pasted: Pasted | undefined }[];
}

/** Groups and sorts the rows. If there is nothing to mark, each row is a group of its own and keeps its place. */
export function groupsOf(rows: MarkedRow[], isMarked: boolean, words: Words): Group[] {
  const names = namesOf(rows, words);
  const groups = new Map<string | number, Group>();
  for (const [index, row] of rows.entries()) {
    const { grade, pasted, error } = row;
    const { notes, ...mark } = markOf(row, words);
    // A line's number goes with its name, so that rows with the same error come together.
    const verdict = error ? words.marks.notMarked(words.reading.cause(error)) : mark.verdict;
    const line = error?.data.kind === "unreadable" ? error.data.line : undefined;
    const problem = problemOf(row, words) ?? (pasted?.kind === "tour" ? sides(pasted.problem) : undefined);
    const key = isMarked ? JSON.stringify([verdict, notes, problem]) : index;
    const group = groups.get(key) ?? { grade, verdict, note: notes.join(" "), problem, members: [] };
    groups.set(key, group);
    group.members.push({ name: names[index]!, line, pasted });
  }
  const all = [...groups.values()];
  return isMarked ? all.sort(byUrgency) : all;
}

function byUrgency(one: Group, other: Group): number {
  return (
    ORDER.indexOf(one.grade) - ORDER.indexOf(other.grade) ||
    other.members.length - one.members.length ||
    other.note.localeCompare(one.note)
  );
}

/** The groups, cut short after so many members in all. Each keeps its whole count. */
export function truncatedGroups(groups: Group[], maxMembers: number): (Group & { count: number })[] {
  let room = maxMembers;
  return groups.flatMap((group) => {
    const members = group.members.slice(0, room);
    room -= members.length;
    return members.length > 0 ? { ...group, members, count: group.members.length } : [];
  });
}
