// The tour's screen in Watch: the engine's tour, or why there is none.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Symmetry, type TourSetup, symmetries } from "#page";
import { sentences } from "../../../common/words/format.ts";
import { job } from "../../jobs/jobs.ts";
import type { Screen } from "../../state/puzzle.ts";
import { run } from "../../jobs/runner.ts";
import { useApp } from "../../components/context.ts";
import { SizeFields } from "../../components/size-fields.tsx";
import { Group, Select } from "../../components/widgets.tsx";
import type { Props } from "./act.ts";
import { Looks } from "./looks.tsx";
import { ClosedSwitch, Options } from "./options.tsx";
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

/** Steps through the tours of a board that has few. On any other, it looks for a seed that gives another tour. */
function Another({ position: { state, place }, words, dispatch }: Props<WatchPosition>): JSX.Element {
  const { store } = useApp();
  const [progress, setProgress] = useState<number>();
  const style = styleOf(state.problem);

  function show(other: TourSetup | undefined): void {
    if (store.position.state.problem !== state.problem) return;
    if (!other) return store.warn((it) => it.tour.noOther);
    const dropsStyle = (other.style ?? "any") !== style;
    dispatch({ type: "reseed", change: { seed: other.seed, ...(dropsStyle && { style: "any" }) } });
  }
  function find(): void {
    const nth = place?.nth ?? state.problem.nth;
    if (nth !== undefined) return dispatch({ type: "reseed", change: { nth: (nth % (place?.total ?? Infinity)) + 1 } });
    if (progress !== undefined) return;
    setProgress(0);
    const search = job("anotherTour", { ...state.problem, style });
    run(search, undefined, setProgress)
      .then(show, store.fail)
      .finally(() => setProgress(undefined));
  }
  return (
    <>
      <button onClick={find}>{words.tour.another}</button>
      {progress !== undefined && <progress class="if-slow" aria-label={words.page.solving} value={progress} />}
    </>
  );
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

function Count({
  position: { board, count, boardCount, place },
  words,
}: Props<WatchPosition>): JSX.Element | undefined {
  const from = board.clues.length ? "clues" : board.start ? "start" : "board";
  const text =
    count && sentences(words.counts.tours(count, from, place?.nth), boardCount && words.counts.wholeBoard(boardCount));
  return text ? <p class="count muted">{text}</p> : undefined;
}

/** Three groups of controls: the board, which of its tours is shown, and how that is drawn. */
function Panel(props: Props<WatchPosition>): JSX.Element {
  const { position, words } = props;
  const { state, study, ends, board, place, numbering } = position;
  const isPuzzle = board.clues.length > 0;
  const isOnlyTour = place?.total === 1;
  return (
    <>
      <WayOut {...props} />
      {study?.status === "found" && keepsSolutionBack(state) && <Unsolved {...props} />}
      <Group title={words.tour.groups.board}>
        <SizeFields />
        {isPuzzle ? <DropClues {...props} /> : <ShapeFields {...props} />}
      </Group>
      <Group title={words.tour.groups.tour}>
        <ClosedSwitch {...props} />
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
