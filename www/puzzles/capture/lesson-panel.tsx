// The choice of a lesson, and its card.
import type { JSX } from "preact";
import type { Card } from "#solvers";
import { LiveCard } from "../../lesson/card.tsx";
import { LinkButton, Select, Tabs } from "../../ui/widgets.tsx";
import type { Props } from "./act.ts";
import { LAST_TURNS, LESSONS } from "./state.ts";

const CORNER = "#capture?knight=1,1&pawns=0,0&size=8x8&mode=explain&step=4";

export function LessonPanel({ position, words, dispatch, card }: Props & { card: Card | undefined }): JSX.Element {
  const [{ covered }, { view }] = [position, position.state];
  return (
    <>
      <div class="row lessons">
        <Tabs
          label={words.page.lesson}
          choices={LESSONS}
          name={(lesson) => words.capture.lessons[lesson]}
          value={view.lesson}
          onChange={(lesson) => dispatch({ type: "look", view: { lesson } })}
        />
        {covered && (
          <Select
            label={words.timeline.turns}
            choices={Object.fromEntries(LAST_TURNS.map((turns) => [turns, words.capture.lastTurns(turns)]))}
            value={String(covered)}
            onChange={(turns) => dispatch({ type: "look", view: { lastTurns: Number(turns) as typeof covered } })}
          />
        )}
      </div>
      {card && <LiveCard card={card} words={words} />}
      {card && view.lesson === "distances" && (
        <p class="row muted">
          {words.capture.pointAtEntry}
          <LinkButton link={CORNER}>{words.capture.cornerOddity}</LinkButton>
        </p>
      )}
    </>
  );
}
