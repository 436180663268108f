// A row for each pawn, with the total that it leads to as moves now plus moves later. A click on a row takes the pawn.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Choices } from "#page";
import { same } from "../../../common/squares.ts";
import { useApp } from "../../components/context.ts";
import { IconButton } from "../../components/widgets.tsx";
import type { Outlook } from "../../../common/words/en/levels.ts";
import { letter, place } from "../../../common/words/format.ts";
import type { Props } from "./act.ts";

/** The pawns that remain, the best for the player first. */
export function ranked({ player, totals }: Choices): number[] {
  const left = [...totals.keys()].filter((pawn) => totals[pawn] !== undefined);
  return left.sort((one, other) => (totals[one]! - totals[other]!) * (player === "alice" ? -1 : 1));
}

export function outlookOf({ step, moves, totals }: Choices, pawn: number): Outlook {
  const now = moves[pawn]!;
  const total = totals[pawn]!;
  return { pawn, now, later: total - step - now, total };
}

function Remove({
  position: { state, editable },
  words,
  dispatch,
  pawn,
}: Props & { pawn: number }): JSX.Element | false {
  const square = state.problem.pawns[pawn]!;
  const label = words.capture.remove(pawn, square);
  return editable && <IconButton icon="close" label={label} onClick={() => dispatch({ type: "remove", square })} />;
}

function Choice(props: Props & { choices: Choices; pawn: number; longest: number }): JSX.Element {
  const { position, words, dispatch, choices, pawn, longest } = props;
  const { state, turn, showsTotals, hint, pointed, editable } = position;
  const { store } = useApp();
  const square = state.problem.pawns[pawn]!;
  const { now, later, total } = outlookOf(choices, pawn);
  const isFinger = useRef(false);
  const point = (): void => store.point({ square, by: "row" });

  /** A finger cannot hover, so in Watch its first tap previews the pawn's game, and its second takes the pawn. */
  function take(): void {
    if (!isFinger.current || !editable || pointed === pawn) return dispatch({ type: "take", pawn });
    dispatch({ type: "go-to-turn", turn });
    point();
  }

  const marks = {
    best: showsTotals && choices.best === pawn,
    bait: showsTotals && choices.rationale?.kind === "trap" && choices.rationale.bait === pawn,
    pointed: pointed === pawn,
    hinted: same(square, hint),
  };
  const width = (moves: number): { flexBasis: string } => ({ flexBasis: `${(100 * moves) / longest}%` });
  return (
    <li
      class={Object.entries(marks)
        .flatMap(([name, isOn]) => (isOn ? [name] : []))
        .join(" ")}
      onPointerMove={({ pointerType }) => pointerType === "touch" || point()}
      onPointerLeave={({ pointerType }) => pointerType === "touch" || store.point()}
    >
      <button
        class="choice"
        title={place(square)}
        aria-description={words.capture.outlook(pawn, now, showsTotals ? { later, total } : undefined)}
        onPointerDown={({ pointerType }) => {
          isFinger.current = pointerType === "touch";
        }}
        onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && point()}
        onBlur={() => isFinger.current || store.point()}
        onClick={take}
      >
        <span class="unseen">{words.capture.take(square)}</span>
        <b aria-hidden="true">{letter(pawn)}</b>
        <span class="bar" aria-hidden="true">
          <span class="now" style={width(now)}>
            {now}
          </span>
          {showsTotals && later > 0 && (
            <span class="later" style={width(later)}>
              {later}
            </span>
          )}
        </span>
        <span class="total" aria-hidden="true">
          {showsTotals ? total : "?"}
        </span>
      </button>
      <Remove {...props} />
    </li>
  );
}

/** A pawn that is taken keeps a row, so that it can be removed at any moment. */
function Taken(props: Props & { turn: number }): JSX.Element {
  const { position, words, dispatch, turn } = props;
  const { player, pawn, path } = position.review.turns[turn]!;
  return (
    <li class="taken">
      <button class="choice" title={place(path.at(-1)!)} onClick={() => dispatch({ type: "go-to-turn", turn })}>
        <b class={player}>{letter(pawn)}</b>
        <span>{words.capture.took(player, path.length - 1)}</span>
        <span class="total">{position.review.choices[turn + 1]!.step}</span>
      </button>
      <Remove {...props} pawn={pawn} />
    </li>
  );
}

export function Ranking(props: Props): JSX.Element | undefined {
  const { position, words, dispatch } = props;
  const { choices, showsTotals, editable, over, playing } = position;
  if (!choices) return undefined;
  const pawns = showsTotals ? ranked(choices) : ranked(choices).sort((one, other) => one - other);
  const lengthOf = (pawn: number): number =>
    showsTotals ? choices.totals[pawn]! - choices.step : choices.moves[pawn]!;
  const longest = Math.max(...pawns.map(lengthOf));
  const { past, now, later, total } = words.capture.columns;
  // The rows change order at each turn, so a touch stops the replay before a row can move from under the finger.
  function stop({ pointerType }: PointerEvent): void {
    if (pointerType === "touch" && playing && editable) dispatch({ type: "go-to-turn", turn: over });
  }
  return (
    <div class={`ranking for-${choices.player}`} onPointerDown={stop}>
      {showsTotals && pawns.length > 1 && <p class="key">{words.capture.labelMeans(choices.player)}</p>}
      {pawns.length > 0 && (
        <p class="legend" aria-hidden="true">
          {showsTotals && choices.step > 0 && <span class="past">{past(choices.step)}</span>}
          <span class="now">{now}</span>
          {showsTotals && pawns.length > 1 && <span class="later">{later}</span>}
          <span class="total">{total}</span>
        </p>
      )}
      <ul aria-label={words.capture.pawns}>
        {pawns.map((pawn) => (
          <Choice key={pawn} {...props} choices={choices} pawn={pawn} longest={longest} />
        ))}
        {(editable || !pawns.length) &&
          Array.from({ length: over }, (_, turn) => <Taken key={`turn ${turn}`} {...props} turn={turn} />)}
      </ul>
    </div>
  );
}
