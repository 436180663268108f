// Two searches race from one start, and the one that is followed shows the move that doomed it.
import type { JSX } from "preact";
import type { Doom, Figure, Lane } from "#page";
import type { Lab as LabData } from "../state/lesson.ts";
import { resting } from "../state/moment.ts";
import { sentences, unbroken } from "../../common/words/format.ts";
import { MiniBoard, centre } from "./mini-board.tsx";
import { MoveOrder } from "./move-order.tsx";
import type { CardProps } from "./props.ts";
import { StartMaps } from "./start-maps.tsx";
import "./lab.css";

export type LabProps = CardProps & LabData & Extract<Figure, { kind: "race" }>;

function Racer({ lane, board, card, words, live }: LabProps & { lane: Lane }): JSX.Element {
  const { rule, path, total } = lane;
  const isFollowed = card.code.listing === rule;
  const name = words.tour.lessons[rule];
  return (
    <div class={isFollowed ? "lane followed" : "lane"} data-rule={rule}>
      <figure>
        <MiniBoard board={board}>
          <path class="walk" d={`M${path.map(centre).join("L")}`} />
          <path class="knight" d={`M${centre(path.at(-1)!)}h0`} />
        </MiniBoard>
        <small>{words.lab.progress(lane)}</small>
      </figure>
      <div>
        <button aria-pressed={isFollowed} onClick={() => live?.onLab?.({ type: "race", rule })}>
          {name}
        </button>
        <p class="muted">{words.lab.rules[rule]}</p>
        <p class="total">{total ? words.lab.placements(total) : words.lab.unforeseen}</p>
        {total && <p>{words.lab.time(total)}</p>}
      </div>
    </div>
  );
}

function DoomingMove({ doom, obstacles, words: { lab }, live }: LabProps & { doom: Doom }): JSX.Element {
  const { turn, wrong, isMade, due } = doom;
  const obstacle = obstacles[turn];
  const store = live?.app.store;
  const cause = !obstacle ? lab.hopeless : isMade ? lab.fatal(wrong, obstacle) : lab.looming(wrong);
  const isDue = store?.position.step === due;
  return (
    <>
      <p>{unbroken(sentences(cause, lab.wasted(wrong)))}</p>
      {store && (
        <button onClick={() => store.seek(resting(due + Number(isDue)))}>
          {isDue ? lab.takeBack : isMade ? lab.skip : lab.skipTo}
        </button>
      )}
    </>
  );
}

export function Lab(props: LabProps): JSX.Element {
  const { doom, lanes, costs, words } = props;
  return (
    <>
      <div class={doom?.isMade ? "doom astray" : "doom"}>
        {doom ? <DoomingMove {...props} doom={doom} /> : <p>{costs.length ? words.lab.sound : words.lab.tooLarge}</p>}
      </div>
      <div class="race" role="group" aria-label={words.lab.race}>
        {lanes.map((lane) => (
          <Racer key={lane.rule} {...props} lane={lane} />
        ))}
      </div>
      <div class="bench">
        <MoveOrder {...props} />
        {costs.length > 0 && <StartMaps {...props} />}
      </div>
    </>
  );
}
