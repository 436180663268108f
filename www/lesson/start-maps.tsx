// Every start, coloured by what it costs each search.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Square, StartCost } from "#page";
import { PLACEMENTS_A_SECOND, SECONDS, place } from "../../common/words/format.ts";
import type { LabProps } from "./lab.tsx";
import { MiniBoard, centre, tiles } from "./mini-board.tsx";

const GRADES = ["direct", "second", "hour", "year", "ages"] as const;
type Grade = (typeof GRADES)[number];

function gradeOf({ cost, retreats }: StartCost): Grade {
  const isWithin = (unit: keyof typeof SECONDS): boolean => cost.placed < SECONDS[unit] * PLACEMENTS_A_SECOND;
  return retreats ? ((["second", "hour", "year"] as const).find(isWithin) ?? "ages") : "direct";
}

export function StartMaps({ board, costs, lanes, words, live }: LabProps): JSX.Element {
  const [pointed, setPointed] = useState<{ square: Square; lane: number }>();
  const startsWhere = (lane: number, holds: (cost: StartCost) => boolean): Square[] =>
    costs.flatMap((costByLane, at): Square[] =>
      costByLane?.[lane] && holds(costByLane[lane]) ? [[Math.floor(at / board.cols), at % board.cols]] : [],
    );
  function squareAt({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: SVGSVGElement }): Square {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()!.inverse());
    const within = (length: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(length)));
    return [within(y, board.rows), within(x, board.cols)];
  }
  const pointedCost = pointed && costs[pointed.square[0] * board.cols + pointed.square[1]]?.[pointed.lane];
  const hasHopeless = startsWhere(0, (it) => !it.hasTour).length > 0;
  return (
    <div class="maps">
      <b>
        {pointedCost
          ? `${place(pointed.square)} ${words.lab.placements(pointedCost.cost)}`
          : live
            ? words.lab.pickStart
            : words.lab.everyStart}
      </b>
      {lanes.map(({ rule }, lane) => (
        <figure key={rule} data-rule={rule}>
          <figcaption>{words.tour.lessons[rule]}</figcaption>
          <MiniBoard
            board={board}
            onClick={(event) => live?.onLab?.({ type: "race", rule, start: squareAt(event) })}
            onPointerMove={(event) => setPointed({ square: squareAt(event), lane })}
            onPointerLeave={() => setPointed(undefined)}
          >
            {GRADES.map((grade) => (
              <path key={grade} class={grade} d={tiles(startsWhere(lane, (it) => gradeOf(it) === grade))} />
            ))}
            <path
              class="hopeless"
              d={startsWhere(lane, (it) => !it.hasTour)
                .map((it) => `M${centre(it)}m-.2-.2l.4.4m0-.4l-.4.4`)
                .join("")}
            />
            <path class="start" d={tiles([board.start!])} />
          </MiniBoard>
        </figure>
      ))}
      <ul>
        {GRADES.map((grade) => (
          <li key={grade}>
            <i class={grade} /> {words.lab.grades[grade]}
          </li>
        ))}
        {hasHopeless && <li>× {words.lab.noTour}</li>}
      </ul>
    </div>
  );
}
