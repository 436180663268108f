// Watch a tour, or see why there is none.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Symmetry, symmetries } from "#solvers";
import type { Screen } from "../../shell/puzzle.ts";
import { SizeFields } from "../../ui/size-fields.tsx";
import { Select } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { Options } from "./options.tsx";
import { DropClues } from "./puzzles.tsx";
import { styleOf } from "./state.ts";
import { WayOut, verdict } from "./verdict.tsx";

function Look({ position: { board }, words, dispatch }: Props): JSX.Element {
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
          onChange={(turn: Symmetry) =>
            dispatch({
              type: "change",
              change: turn === "none" ? { symmetry: undefined } : { symmetry: turn, closed: true },
            })
          }
        />
      )}
    </>
  );
}

export function watch(props: Props): Screen {
  const { position, words, dispatch } = props;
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
        <SizeFields />
        {study?.status === "found" && !board.clues.length && (
          <>
            <p class="row actions">
              <Look {...props} />
              <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.another}</button>
            </p>
            <p class="figures muted">{words.tour.figures(study.turns, study.crossings)}</p>
          </>
        )}
        {count && (count.exact || count.count > 1) && (
          <p class="count">
            {words.advice.count(count, board.clues.length ? "clues" : board.start ? "start" : "board")}
          </p>
        )}
        {study?.status === "found" && board.clues.length > 0 && (
          <p class="row actions">
            {count?.count !== 1 && <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.another}</button>}
            <DropClues {...props} />
          </p>
        )}
        {ends && <p class="good">{words.tour.ends(board.start ? "end" : "start", ends.found, ends.open)}</p>}
      </>
    ),
    options: <Options {...props} />,
  };
}
