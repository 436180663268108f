// What the user has chosen in Share. Each puzzle keeps its own for the visit.
import { useState } from "preact/hooks";
import type { TextFormat } from "#readers";
import type { Words } from "../../common/words/index.ts";
import type { Paper } from "./paper.ts";

export type Area = keyof Words["export"]["areas"];

export interface Choices {
  kind: keyof Words["export"]["kinds"];
  link: keyof Words["export"]["links"];
  /** Until one is chosen, the position says which suits it. */
  area?: Area;
  moment: keyof Words["export"]["moments"];
  ink: keyof Words["export"]["inks"];
  /** With the axes and the caption. */
  labelled: boolean;
  size: "screen" | Paper;
  shape: keyof Words["export"]["shapes"];
  film: keyof Words["export"]["films"];
  text: TextFormat;
}

export interface Choosing {
  choices: Choices;
  choose(this: void, change: Partial<Choices>): void;
}

const DEFAULTS: Choices = {
  kind: "link",
  link: "address",
  moment: "now",
  ink: "colour",
  labelled: false,
  size: "screen",
  shape: "square",
  film: "video",
  text: "leetcode",
};

const kept = new Map<string, Choices>();

export function useChoices(puzzle: string): Choosing {
  const [choices, setChoices] = useState(kept.get(puzzle) ?? DEFAULTS);
  function choose(change: Partial<Choices>): void {
    kept.set(puzzle, { ...choices, ...change });
    setChoices(kept.get(puzzle)!);
  }
  return { choices, choose };
}
