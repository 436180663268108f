// Watch a tour, or see why there is none.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Symmetry, type TourSetup, symmetries } from "#solvers";
import { job } from "../../shell/jobs.ts";
import type { Screen } from "../../shell/puzzle.ts";
import { run } from "../../shell/runner.ts";
import { useApp } from "../../ui/context.ts";
import { SizeFields } from "../../ui/size-fields.tsx";
import { Select, Tabs } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { Options } from "./options.tsx";
import { DropClues } from "./puzzles.tsx";
import { ShapeFields } from "./shape.tsx";
import { LOOKS, lookOf, styleOf } from "./state.ts";
import { WayOut, verdict } from "./verdict.tsx";

/** The scene weaves no larger board. */
const LARGEST_WOVEN = 200 * 200;

function Styles({ position: { board }, words, dispatch }: Props): JSX.Element {
  const turns = useMemo(() => symmetries(board), [board]);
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

function Looks({ position, words, dispatch }: Props): JSX.Element {
  const { camera, store } = useApp();
  const { state, board, steps } = position;
  const look = lookOf(state);
  const legibleCell = Math.max(22, 7 * String(steps + 1).length);
  function closeIn(): void {
    camera.zoomBy(legibleCell / camera.view.cell);
    camera.reveal(store.position.picture.knight(store.position.step) ?? [0, 0], 0.3);
  }
  return (
    <>
      <Tabs
        id="looks"
        label={words.tour.look}
        choices={LOOKS.filter((it) => it !== "woven" || board.rows * board.cols <= LARGEST_WOVEN)}
        name={(it) => words.tour.looks[it]}
        value={look}
        onChange={(it) => dispatch({ type: "look", view: { look: it } })}
      />
      {look === "numbers" && camera.view.cell < legibleCell - 0.5 && (
        <p class="row actions">
          <button onClick={closeIn}>{words.tour.zoomToNumbers}</button>
        </p>
      )}
    </>
  );
}

function Another({ position: { state }, words, dispatch }: Props): JSX.Element {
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

export function watch(props: Props): Screen {
  const { position, words } = props;
  const { study, ends, board, count, offer } = position;
  const { tool } = position.state.view;
  const isStartIdle = board.clues.length > 0 || (offer && offer.change.kind !== "start-at");
  return {
    intro: study && study.status !== "found" ? undefined : words.tour.intro,
    status: verdict(props),
    prompt: isStartIdle && tool === "start" ? undefined : words.tour.prompts[tool],
    panel: (
      <>
        <WayOut {...props} />
        {study?.status === "found" && <Looks {...props} />}
        {study?.status === "found" && (
          <p class="row actions">
            {board.clues.length ? <DropClues {...props} /> : <Styles {...props} />}
            {!(count?.count === 1 && !count.loops) && <Another {...props} />}
          </p>
        )}
        <SizeFields />
        {!board.clues.length && <ShapeFields {...props} />}
        {study?.status === "found" && (
          <p class="figures muted">
            {count && (
              <span class="count">
                {words.advice.count(count, board.clues.length ? "clues" : board.start ? "start" : "board")}{" "}
              </span>
            )}
            {!board.clues.length && words.tour.figures(study.turns, study.crossings)}
          </p>
        )}
        {ends && <p class="good">{words.tour.ends(board.start ? "end" : "start", ends.found, ends.open)}</p>}
      </>
    ),
    options: <Options {...props} />,
  };
}
