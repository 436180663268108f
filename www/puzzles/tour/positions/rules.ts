// The position in the lesson on the rules. It has square boards of its own, and leaves the user's problem alone.
import { type Fate, type Square, type TourSetup, rulesLesson } from "#page";
import type { Score } from "#solvers";
import { ORDERS } from "../../../../common/leaps.ts";
import { PLOTTED_SIDES } from "../../../../common/links/keys.ts";
import { isOn } from "../../../../common/squares.ts";
import { type Moment, within } from "../../../state/moment.ts";
import type { Sources } from "../../../state/puzzle.ts";
import { EMPTY, type TourState } from "../state.ts";
import { type BasePosition, NO_SQUARES, draw } from "./shared.ts";

/** The lesson opens on a board where the rules have come apart, with the map of the rule that does best there. */
const OPENING_SIDE = 30;

export interface RulesPosition extends BasePosition {
  kind: "rules";
  /** Every rule's score on the board that is on screen. */
  scores: Score[] | undefined;
  /** What becomes of the chosen rule's walk from each start, by cell. */
  fates: Fate[] | undefined;
  /** Whether a walk is shown in place of the map. */
  showsWalk: boolean;
  study: undefined;
  numbering: undefined;
}

/** One board for each side, since a new one in each frame would make a new picture too. */
const boards = new Map<number, TourSetup>();

function boardOf(side: number): TourSetup {
  if (!boards.has(side)) boards.set(side, { ...EMPTY, rows: side, cols: side });
  return boards.get(side)!;
}

export function rulesAt(state: TourState, moment: Moment, sources: Sources): RulesPosition {
  const { moves = ORDERS.clockwise, rule = "roth", side = OPENING_SIDE, walkFrom, plotsAll } = state.view;
  const board = boardOf(side);
  const start: Square | undefined = walkFrom && isOn(board, walkFrom) ? walkFrom : undefined;
  const scores = sources.ask("scoreRules", { side, moves })?.scores;
  const map = sources.ask("mapStarts", { side, rule, moves });
  const walk = start ? sources.ask("walkRule", { side, rule, moves, start })?.squares : NO_SQUARES;

  const lastSide = plotsAll || side > PLOTTED_SIDES.usual ? PLOTTED_SIDES.greatest : PLOTTED_SIDES.usual;
  const sides = Array.from({ length: lastSide - PLOTTED_SIDES.least + 1 }, (_, index) => PLOTTED_SIDES.least + index);
  const known = sides.map((it) => sources.askOptional("scoreRules", { side: it, moves })?.scores);
  // A line must not run across sides that are still to come.
  const plotted = known.includes(undefined) ? known.slice(0, known.indexOf(undefined)) : known;
  const comparison = { scores: plotted.flatMap((it) => it ?? []), ranked: scores ?? [], lastSide, rule, side };

  const common = {
    kind: "rules",
    ...within(moment, 0),
    editable: false,
    isFixed: true,
    study: undefined,
    numbering: undefined,
  } as const;
  const results = { scores, fates: map?.fates, showsWalk: start !== undefined };
  if (!map || !walk) return { ...common, ...results, ...draw(state, { problem: board, notes: { base: 0 } }, sources) };
  const picture = sources.picture([map, walk], () => rulesLesson({ rule, map, walk }));
  return {
    ...common,
    ...results,
    state,
    board,
    picture,
    pieces: NO_SQUARES,
    marks: NO_SQUARES,
    hasFooter: false,
    cardAt: () => ({ ...picture.card(0)!, isFirst: true, moves, comparison }),
  };
}
