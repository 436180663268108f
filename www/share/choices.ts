// What the user has chosen in Share. Each puzzle keeps its own for the visit.
import { useState } from "preact/hooks";
import type { TextFormat } from "#readers";
import type { ShareWords } from "../../common/words/en/share.ts";
import type { Paper } from "./paper.ts";

export type Area = keyof ShareWords["areas"];

export interface Choices {
  kind: keyof ShareWords["kinds"];
  link: keyof ShareWords["links"];
  /** Until one is chosen, the position says which suits it. */
  area?: Area | undefined;
  moment: keyof ShareWords["moments"];
  ink: keyof ShareWords["inks"];
  /** With the axes and the caption. */
  labelled: boolean;
  size: "screen" | Paper;
  shape: keyof ShareWords["shapes"];
  film: keyof ShareWords["films"];
  /** Until one is chosen, the first that holds the position whole. */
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

const kept = new Map<string, Partial<Choices>>();

/** A replay that is still running stands at no moment that the user chose. */
export function useChoices(puzzle: string, isRunning: boolean): Choosing {
  const [chosen, setChosen] = useState(kept.get(puzzle));
  function choose(change: Partial<Choices>): void {
    const next = { ...chosen, ...change };
    setChosen(next);
    // A solution is asked for each time, as the next puzzle may be another.
    kept.set(puzzle, next.area === "solution" ? { ...next, area: undefined } : next);
  }
  return { choices: { ...DEFAULTS, moment: isRunning ? "end" : "now", ...chosen }, choose };
}
