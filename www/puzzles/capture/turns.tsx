// The list of a game's turns.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NAMES } from "../../words/format.ts";
import type { Props } from "./act.ts";

export function Turns({ position, words, dispatch }: Props): JSX.Element {
  const { state, review, over } = position;
  const current = Math.min(over, review.turns.length - 1);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const row = list.current?.children[current];
    if (!list.current || !(row instanceof HTMLElement)) return;
    // scrollIntoView would move the whole panel on a phone.
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(
      row.offsetTop,
      Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight),
    );
  }, [current]);

  return (
    <ol class="turns" aria-label={words.capture.turns} ref={list} hidden={current < 0}>
      {review.turns.map(({ player, pawn, path }, turn) => (
        <li key={turn}>
          <button aria-current={turn === current} onClick={() => dispatch({ type: "go-to-turn", turn })}>
            <span class="muted">{turn + 1} </span>
            <span class="what">
              <b class={`player ${player}`}>{NAMES[player]}</b> {words.capture.takes(state.problem.pawns[pawn]!)}{" "}
            </span>
            <span class="bad">{review.choices[turn]!.cost > 0 && words.capture.cost(review.choices[turn]!.cost)}</span>
            <span class="muted"> +{path.length - 1} </span>
            <b>{review.choices[turn + 1]!.step}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
