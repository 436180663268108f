// The choice of how a tour is drawn.
import { MAX_WOVEN_AREA } from "#limits";
import type { JSX } from "preact";
import { LOOKS } from "../../../common/links/keys.ts";
import { useApp } from "../../components/context.ts";
import { Tabs } from "../../components/widgets.tsx";
import type { Props } from "./act.ts";
import { lookOf } from "./state.ts";

export function Looks({ position, words, dispatch }: Props): JSX.Element {
  const { camera, store } = useApp();
  const { state, board, steps } = position;
  const look = lookOf(board, state);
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
        choices={LOOKS.filter((it) => it !== "woven" || board.rows * board.cols <= MAX_WOVEN_AREA)}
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
