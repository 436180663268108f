// What Share can save of the tour on screen, as text or as a drawing.
import type { ShownTour, TextFormat } from "#readers";
import { job } from "../../jobs/jobs.ts";
import type { Drawings, Writing } from "../../state/puzzle.ts";
import type { TourPosition } from "./position.ts";
import { baseOf, keepsSolutionBack, openCount } from "./state.ts";

/** On a larger board, each format's text would pass the 16 MB that can be pasted back. */
const MAX_AREA_BY_FORMAT: Record<TextFormat, number> = {
  csv: 2_200_000,
  leetcode: 1_500_000,
  json: 1_400_000,
  txt: 1_400_000,
};

/** For a puzzle with clues, the sheets to print: the puzzle, and its solution if it has one. */
function sheets(position: TourPosition): Drawings {
  const { state, board: problem, study } = position;
  const sheet = (solved: boolean) => () => job("writeSheet", { problem, base: baseOf(state.problem), solved });
  const isUndecided = position.kind === "play" && position.prospect?.status === "undecided";
  const isSolvable = study ? study.status === "found" : !isUndecided;
  return problem.clues.length ? { puzzle: sheet(false), ...(isSolvable && { solution: sheet(true) }) } : {};
}

export function writing(position: TourPosition): Writing {
  const text = asText(position);
  return { ...text, drawings: { ...sheets(position), ...text.drawings } };
}

/** Whether the board shows a walk that is under way, the user's or a search's, and not a whole tour. */
function showsWalk(position: TourPosition): boolean {
  if (position.kind === "play") return !position.numbering || position.time < position.steps;
  return position.cardAt !== undefined && position.state.view.lesson !== "joining";
}

function asText(position: TourPosition): Writing {
  const { state, board: problem, picture, study, numbering, time, cardAt, base = 0 } = position;
  const isWalk = showsWalk(position);
  const isEmpty = isWalk ? !picture.knight(0) : !numbering;
  const area = problem.rows * problem.cols;
  const visited = position.kind === "play" ? position.visited : 0;
  const isUnsolved = isWalk ? visited < openCount(problem) : keepsSolutionBack(state) && position.kind !== "lost-level";
  if (problem.clues.length && isUnsolved)
    return {
      title: (words) => words.tour.puzzleAsText,
      offers: (format) => format === "csv",
      job: () => job("writePuzzle", { problem, base: baseOf(state.problem) }),
    };
  if (isEmpty) {
    if (study?.status === "impossible") return { obstacle: (words) => words.tour.nothingToWrite.noTour };
    const cause = isWalk ? "noStart" : cardAt ? "notJoined" : study?.status === "undecided" ? "undecided" : "notYet";
    return { obstacle: (words) => words.tour.nothingToWrite[cause] };
  }
  if (area > MAX_AREA_BY_FORMAT.csv) return { obstacle: (words) => words.tour.nothingToWrite.tooLarge };
  const shown = (): ShownTour => (isWalk ? { problem, walk: picture.walk(Math.ceil(time)) } : { problem, numbering });
  return {
    title: (words) => (isWalk && visited < openCount(problem) ? words.tour.walkAsText : words.tour.tourAsText),
    offers: (format) => area <= MAX_AREA_BY_FORMAT[format],
    job: (format) => job("writeTour", { tour: shown(), format, base }),
    drawings: { line: () => job("writeLine", shown()) },
  };
}
