// The tour's screen in Watch: the engine's tour, or why there is none.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Symmetry, type TourSetup, symmetries } from "#solvers";
import { job } from "../../jobs/jobs.ts";
import type { Screen } from "../../state/puzzle.ts";
import { run } from "../../jobs/runner.ts";
import { useApp } from "../../components/context.ts";
import { SizeFields } from "../../components/size-fields.tsx";
import { Group, Select } from "../../components/widgets.tsx";
import type { Props } from "./act.ts";
import { Looks } from "./looks.tsx";
import { Closed, Options } from "./options.tsx";
import type { WatchPosition } from "./positions/watch.ts";
import { DropClues } from "./puzzles.tsx";
import { ShapeFields } from "./shape.tsx";
import { keepsSolutionBack, lookOf, styleOf } from "./state.ts";
import { WayOut, verdict } from "./verdict.tsx";

function Styles({ position: { state, board }, words, dispatch }: Props<WatchPosition>): JSX.Element {
  const turns = useMemo(() => symmetries(state.problem), [state.problem]);
  const names = words.tour.symmetries;
  return (
    <>
      <Select
        label={words.tour.style}
        choices={words.tour.styles}
        value={styleOf(board)}
        onChange={(style) => dispatch({ type: "style", style })}
      />
      {turns.length > 0 && (
        <Select
          label={words.tour.symmetry}
          choices={Object.fromEntries((["none", ...turns] as const).map((turn) => [turn, names[turn]]))}
          value={board.symmetry ?? "none"}
          onChange={(turn: Symmetry) => dispatch({ type: "symmetry", symmetry: turn === "none" ? undefined : turn })}
        />
      )}
    </>
  );
}

function Another({ position: { state }, words, dispatch }: Props<WatchPosition>): JSX.Element {
  const { store } = useApp();
  const style = styleOf(state.problem);
  function show(other: TourSetup | undefined): void {
    if (store.position.state.problem !== state.problem) return;
    if (!other) return store.warn((it) => it.tour.noOther);
    dispatch({
      type: "reseed",
      change: { seed: other.seed, ...((other.style ?? "any") !== style && { style: "any" }) },
    });
  }
  const find = (): unknown => run(job("anotherTour", { ...state.problem, style })).then(show, store.fail);
  return <button onClick={find}>{words.tour.another}</button>;
}

/** The buttons for a puzzle whose solution has not been asked for. */
function Unsolved(props: Props<WatchPosition>): JSX.Element {
  const { words, dispatch } = props;
  return (
    <p class="row actions">
      <button class="primary" onClick={() => dispatch({ type: "mode", mode: "play" })}>
        {words.tour.solveIt}
      </button>
      <button onClick={() => dispatch({ type: "reveal" })}>{words.tour.showSolution}</button>
    </p>
  );
}

function Count({ position: { board, count }, words }: Props<WatchPosition>): JSX.Element | undefined {
  const from = board.clues.length ? "clues" : board.start ? "start" : "board";
  return count && <p class="count muted">{words.advice.count(count, from)}</p>;
}

/** Three groups of controls: the board, which of its tours is shown, and how that is drawn. */
function Panel(props: Props<WatchPosition>): JSX.Element {
  const { position, words } = props;
  const { state, study, ends, board, count, numbering } = position;
  const isPuzzle = board.clues.length > 0;
  const isOnlyTour = count?.count === 1 && !count.loops;
  return (
    <>
      <WayOut {...props} />
      {study?.status === "found" && keepsSolutionBack(state) && <Unsolved {...props} />}
      <Group title={words.tour.groups.board}>
        <SizeFields />
        {isPuzzle ? <DropClues {...props} /> : <ShapeFields {...props} />}
      </Group>
      <Group title={words.tour.groups.tour}>
        <Closed {...props} />
        {numbering && (
          <p class="row actions">
            {!isPuzzle && <Styles {...props} />}
            {!isOnlyTour && <Another {...props} />}
          </p>
        )}
        <Count {...props} />
        {ends && <p class="good">{words.tour.ends(board.start ? "end" : "start", ends.found, ends.open)}</p>}
      </Group>
      {numbering && study?.status === "found" && (
        <Group title={words.tour.groups.line}>
          <Looks {...props} />
          {!isPuzzle && <p class="figures muted">{words.tour.figures(study.turns, study.crossings)}</p>}
        </Group>
      )}
    </>
  );
}

export function watch(props: Props<WatchPosition>): Screen {
  const { position, words } = props;
  const { state, study, board, offer } = position;
  const { tool } = state.view;
  // Placing the start is of no use if clues fix it, or if there is no tour and the offer is not another start.
  const isStartMoot = board.clues.length > 0 || (offer && offer.change.kind !== "start-at");
  // The invitation lies over the board, so it is left out where it would hide numbers or a shape.
  const isPlain = lookOf(board, state) !== "numbers" && !board.blocked.length;
  const isInviting = tool === "start" && study?.status === "found" && isPlain;
  return {
    intro: study && study.status !== "found" ? undefined : words.tour.intro,
    status: verdict(props),
    prompt: isStartMoot && tool === "start" ? undefined : words.tour.prompts[tool],
    invitation: isInviting && !isStartMoot ? { text: words.tour.invitation, isEmpty: false } : undefined,
    panel: <Panel {...props} />,
    options: <Options {...props} />,
  };
}
