// Why a search is slow: two searches race from one start, and the one on the board shows the move that doomed it.
import type { JSX } from "preact";
import { MAX_FORECAST_AREA } from "#limits";
import type { Doom, Figure, Lane } from "#page";
import type { Race as RaceData, Racer as RacerRule } from "../state/lesson.ts";
import { resting } from "../state/moment.ts";
import { sentences, unbroken } from "../../common/words/format.ts";
import { MiniBoard, centre } from "./mini-board.tsx";
import type { CardProps } from "./props.ts";
import { StartMap, StartsKey } from "./start-maps.tsx";
import "./race.css";

export type RaceProps = CardProps & RaceData & Extract<Figure, { kind: "race" }>;

/** One search: its total, its walk so far, and its map of starts. */
function Racer(props: RaceProps & { lane: Lane }): JSX.Element {
  const { lane, board, followed, costs, words, live } = props;
  const { path, total } = lane;
  const rule = lane.rule as RacerRule;
  return (
    <div class={rule === followed ? "lane followed" : "lane"} data-rule={rule}>
      <div>
        <button aria-pressed={rule === followed} onClick={() => live?.act({ type: "race", rule })}>
          {words.lab.racers[rule]}
        </button>
        <p class="total">{total ? words.lab.placements(total) : words.lab.unforeseen}</p>
        {total && <p>{words.lab.time(total)}</p>}
      </div>
      <figure>
        <MiniBoard board={board}>
          <path class="walk" d={`M${path.map(centre).join("L")}`} />
          <path class="knight" d={`M${centre(path.at(-1)!)}h0`} />
        </MiniBoard>
        <figcaption>{words.lab.progress(lane)}</figcaption>
      </figure>
      {costs[rule].length > 0 && <StartMap {...props} rule={rule} />}
    </div>
  );
}

function DoomingMove({ doom, obstacles, words: { lab }, live }: RaceProps & { doom: Doom }): JSX.Element {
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

/** What to say where no fatal move is to come. */
function withoutDoom({ lanes, followed, words: { lab } }: RaceProps): string {
  const { total, hasTour } = lanes.find(({ rule }) => rule === followed)!;
  if (!total) return lab.unknownFatal;
  return hasTour ? lab.sound : lab.failed;
}

export function Race(props: RaceProps): JSX.Element {
  const { doom, lanes, costs, board, words } = props;
  const isForetold = board.rows * board.cols <= MAX_FORECAST_AREA;
  return (
    <>
      <div class={doom?.isMade ? "sentence doom astray" : "sentence doom"}>
        {doom ? <DoomingMove {...props} doom={doom} /> : <p>{isForetold ? withoutDoom(props) : words.lab.tooLarge}</p>}
      </div>
      <div class="race" role="group" aria-label={words.lab.race}>
        {lanes.map((lane) => (
          <Racer key={lane.rule} {...props} lane={lane} />
        ))}
      </div>
      {costs.fixed.length > 0 && <StartsKey {...props} />}
    </>
  );
}
