// What the user has chosen in Share. Each puzzle keeps its own for the visit.
import { useState } from "preact/hooks";
import type { TextFormat } from "#readers";
import type { ShareWords } from "../../common/words/en/share.ts";
import type { Paper } from "./paper.ts";

export type Area = keyof ShareWords["areas"];

export interface Choices {
  kind: keyof ShareWords["kinds"];
  link: keyof ShareWords["links"];
  /** What the picture shows. Until the user chooses, `areaOf` picks what suits the position. */
  area?: Area | undefined;
  moment: keyof ShareWords["moments"];
  ink: keyof ShareWords["inks"];
  /** Whether the picture has the axes and the caption. */
  labelled: boolean;
  size: "screen" | Paper;
  shape: keyof ShareWords["shapes"];
  film: keyof ShareWords["films"];
  /** The text's format. Until the user chooses, it is the first format that loses nothing of the position. */
  text?: TextFormat;
}

export interface Choosing {
  choices: Choices;
  choose(this: void, change: Partial<Choices>): void;
}

const DEFAULTS: Omit<Choices, "moment"> = {
  kind: "link",
  link: "address",
  ink: "colour",
  labelled: false,
  size: "screen",
  shape: "square",
  film: "video",
};

const choicesByPuzzle = new Map<string, Partial<Choices>>();

/** The choices for a puzzle. If its replay `isRunning`, the user has chosen no moment, so the default is the end. */
export function useChoices(puzzle: string, isRunning: boolean): Choosing {
  const [chosen, setChosen] = useState(choicesByPuzzle.get(puzzle));
  function choose(change: Partial<Choices>): void {
    const next = { ...chosen, ...change };
    setChosen(next);
    // "Solution" is not remembered, or the preview would spoil the next number puzzle.
    choicesByPuzzle.set(puzzle, next.area === "solution" ? { ...next, area: undefined } : next);
  }
  return { choices: { ...DEFAULTS, moment: isRunning ? "end" : "now", ...chosen }, choose };
}
