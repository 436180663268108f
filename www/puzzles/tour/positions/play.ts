// The position in Play: the user's walk up to the step on screen, and whether it can still be finished.
import type { Numbering, Prospect, Square, TourNotes, TourStudy } from "#page";
import type { TourOffer, Ways } from "#solvers";
import { tally } from "../../../../common/words/format.ts";
import { type Moment, within } from "../../../state/moment.ts";
import type { Attempt, Sources } from "../../../state/puzzle.ts";
import { type TourState, baseOf, isCountable, openCount, plain, walkOf } from "../state.ts";
import { checkPasted } from "./pasted.ts";
import { type BasePosition, draw, isColourProof, marksOf, offerFor } from "./shared.ts";

export interface PlayPosition extends BasePosition {
  kind: "play";
  base: number;
  targets: Square[];
  /** How many squares the knight has visited by this moment, with the one that it is landing on. */
  visited: number;
  /** Whether the walk through those squares can be finished. */
  prospect: Prospect | undefined;
  /** Whether mistakes go untold, as in a level, until a hint is asked for or the knight is stuck. */
  isQuiet: boolean;
  /** Whether the page may say now what the `prospect` is. */
  isTold: boolean;
  /** A good next square, if the user has asked for one. */
  hint: Square | undefined;
  /** The whole tour, if the user has had the engine finish the walk. */
  numbering: Numbering | undefined;
  /** Why the board has no tour. That is asked only once the prospect has said that it has none. */
  study: TourStudy | undefined;
  /** In that case, the nearest problem that has a tour. */
  offer: TourOffer | undefined;
}

const pricesByWays = new WeakMap<Ways, TourNotes["prices"]>();

/** Labels each move with its number of ways to finish. A new list in each frame would make a new picture too. */
function pricesOf(ways: Ways): TourNotes["prices"] {
  if (!pricesByWays.has(ways))
    pricesByWays.set(
      ways,
      ways.moves.map(([to, found]) => [to, tally(found), found.kind !== "exactly" || found.digits !== "0"]),
    );
  return pricesByWays.get(ways);
}

/** The number on the first square. A pasted tour and a puzzle keep their own, and any other walk counts from 1. */
function firstNumber(state: TourState, sources: Sources): number {
  const pasted = checkPasted(state, sources);
  if (pasted?.status === "read") return pasted.base;
  return state.problem.clues.length ? baseOf(state.problem) : 1;
}

export const attemptOf = ({ play }: TourState, standing: Pick<Attempt, "isWon" | "isHelped">): Attempt | undefined =>
  play.challenge && { challenge: play.challenge, moves: play.path.map(String), ...standing };

export function playAt(state: TourState, moment: Moment, sources: Sources): PlayPosition {
  const { problem, play, view, transient } = state;
  const walk = walkOf(state);
  const finalProspect = sources.ask("finishTour", { problem, squares: walk });
  const numbering = play.finish && finalProspect?.status === "found" ? finalProspect.numbering : undefined;
  const length = numbering?.length ?? walk.length;
  const now = within(moment, Math.max(0, length - 1));
  const visited = walk.length ? Math.ceil(now.time) + 1 : 0;

  let prospect = finalProspect;
  if (finalProspect && visited < length) {
    // If the whole walk can be finished then so can its beginning, which therefore needs no search of its own.
    if (finalProspect.status === "found") prospect = { ...finalProspect, next: walk[visited] };
    else prospect = sources.ask("finishTour", { problem, squares: walk.slice(0, visited) });
  }
  const hasNoTour = prospect?.status === "impossible" && prospect.obstacle.kind === "no-tour";
  const study = hasNoTour ? sources.ask("studyTour", plain(problem)) : undefined;
  const offer = offerFor(problem, study, sources);
  const hint = transient === "hint" && prospect?.status === "found" ? prospect.next : undefined;
  const { challenge } = play;
  const isQuiet = Boolean(challenge ?? view.quiet);
  const wantsHelp = !isQuiet || transient === "hint";
  const showsChoices = !hasNoTour && !(numbering && visited >= walk.length);
  const base = firstNumber(state, sources);
  const showsWays = view.ways && !challenge && showsChoices && visited > 0 && isCountable(problem);
  const ways = showsWays ? sources.askOptional("countWays", { problem, squares: walk.slice(0, visited) }) : undefined;
  const notes = {
    marks: marksOf(wantsHelp || hasNoTour ? prospect : undefined),
    doomed: wantsHelp && prospect?.status === "impossible",
    hint,
    onward: view.onward && !challenge,
    choices: showsChoices,
    colours: isColourProof(study),
    movable: true,
    base,
    ...(ways && { prices: pricesOf(ways) }),
  };
  const drawn = draw(state, { problem, numbering, walk, notes }, sources, play.path);
  const targets = drawn.picture.choices(Math.ceil(now.time));
  return {
    kind: "play",
    ...drawn,
    ...now,
    editable: false,
    marks: hint ? [hint] : drawn.marks,
    targets,
    // The engine's completion plays in about 15 seconds at most, however large the board.
    pace: numbering ? Math.max(6, openCount(problem) / 15) : 5,
    base,
    visited,
    prospect,
    isQuiet,
    isTold: wantsHelp || targets.length === 0,
    isFixed: challenge !== undefined,
    attempt: attemptOf(state, {
      isWon: !play.finish && walk.length === openCount(problem) && prospect?.status === "found",
      isHelped: transient === "hint",
    }),
    hint,
    numbering,
    study,
    offer,
  };
}
