// Every start, coloured by what it costs a search. Each is a button that races from there.
import type { JSX } from "preact";
import type { Square, StartCost } from "#page";
import { same } from "../../common/squares.ts";
import { PLACEMENTS_A_SECOND, SECONDS, place } from "../../common/words/format.ts";
import type { Racer } from "../state/lesson.ts";
import type { RaceProps } from "./race.tsx";

const GRADES = ["direct", "second", "hour", "year", "ages"] as const;

function gradeOf({ cost, retreats }: StartCost): (typeof GRADES)[number] {
  const isWithin = (unit: keyof typeof SECONDS): boolean => cost.placed < SECONDS[unit] * PLACEMENTS_A_SECOND;
  return retreats ? ((["second", "hour", "year"] as const).find(isWithin) ?? "ages") : "direct";
}

/** The map is one stop for the Tab key, and the arrows move within it. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }, cols: number): void {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols }[event.key];
  if (by === undefined) return;
  event.preventDefault();
  const starts = [...event.currentTarget.querySelectorAll("button")];
  starts[starts.indexOf(event.target as HTMLButtonElement) + by]?.focus();
}

export function StartMap({ board, costs, rule, words: { lab }, live }: RaceProps & { rule: Racer }): JSX.Element {
  const { rows, cols } = board;
  return (
    <figure>
      <div
        class="map"
        role="group"
        aria-label={lab.mapOf(lab.racers[rule])}
        style={{ "--cols": cols, "--side": Math.max(rows, cols) }}
        onKeyDown={(event) => moveFocus(event, cols)}
      >
        {costs[rule].map((cost, cell) => {
          const start: Square = [Math.floor(cell / cols), cell % cols];
          const isChosen = same(start, board.start);
          const name = cost ? lab.startCosts(start, cost) : place(start);
          return (
            <button
              key={cell}
              class={cost && gradeOf(cost)}
              title={name}
              aria-label={name}
              aria-pressed={isChosen}
              tabIndex={isChosen ? 0 : -1}
              onClick={() => live?.act({ type: "race", rule, start })}
            >
              {cost?.hasTour === false && "×"}
            </button>
          );
        })}
      </div>
      <figcaption>{live ? lab.pickStart : lab.everyStart}</figcaption>
    </figure>
  );
}

export function StartsKey({ costs, words: { lab } }: RaceProps): JSX.Element {
  return (
    <p class="key grades">
      {GRADES.map((grade) => (
        <span key={grade}>
          <i class={grade} /> {lab.grades[grade]}
        </span>
      ))}
      {costs.fixed.some((cost) => cost?.hasTour === false) && <span>× {lab.noTour}</span>}
    </p>
  );
}
