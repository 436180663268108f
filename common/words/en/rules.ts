// The rules of thumb, and the lesson that compares them.
import type { Fate, Rule } from "#page";
import type { Score } from "#solvers";
import { listed, numeral, sides } from "../format.ts";

/** Short enough to stand at the end of a line in the plot. */
const names: Record<Rule, string> = {
  fixed: "Fixed order",
  random: "Random",
  static: "Static",
  warnsdorff: "Warnsdorff",
  "warnsdorff-random": "W. + random",
  pohl: "Pohl",
  roth: "Roth",
};

/** For a sentence. */
export const titles: Record<Rule, string> = {
  fixed: "Fixed order",
  random: "Random choice",
  static: "The static rule",
  warnsdorff: "Warnsdorff’s rule",
  "warnsdorff-random": "Warnsdorff’s rule with random ties",
  pohl: "Pohl’s rule",
  roth: "Roth’s rule",
};

const picks: Record<Rule, string> = {
  fixed: "The first free move in the order",
  random: "Any free move",
  static: "The square with the fewest moves on the empty board",
  warnsdorff: "The square with the fewest moves left; ties go by the order",
  "warnsdorff-random": "As Warnsdorff; ties go at random",
  pohl: "As Warnsdorff; ties go to the square whose next squares have the fewest moves left",
  roth: "As Warnsdorff; ties go to the square farthest from the centre",
};

const fates: Record<Fate, string> = {
  finishes: "the rule finishes from here",
  "gets-stuck": "the rule gets stuck from here",
  "no-tour": "no tour starts here",
};

const share = (tours: number, possible: number): string => `${numeral(tours)} of ${numeral(possible)}`;

export const rules = {
  names,
  titles,
  picks,
  fates,
  share,
  /** The rules that share the best score on a board. */
  best(scores: Score[]): string {
    const { tours, possible } = scores[0]!;
    const who =
      scores.length === 1
        ? `${titles[scores[0]!.rule]} does`
        : `${listed(
            scores.map(({ rule }) => names[rule]),
            "and",
          )} do`;
    return `${who} best: ${share(tours, possible)} starts.`;
  },
  plot: "A plot of each rule’s share of starts that end in a tour, against the board’s side",
  xTitle: "Side of the board",
  yTitle: "Possible starts that end in a tour",
  ruleColumn: "Rule",
  picksColumn: "What it picks",
  toursColumn: (side: number) => `Tours on ${sides({ rows: side, cols: side })}`,
  filling: "The plot is filling in",
  saveSvg: "Save SVG",
  saveCsv: "Save CSV",
  further: (side: number) => `Go on to ${side}`,
  backToMap: "Back to the map of starts",
};
