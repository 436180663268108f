// The tour's screens in Explain, each of which answers one question.
import type { JSX } from "preact";
import { MAX_FORECAST_AREA, MAX_SEARCH_STEPS } from "#limits";
import { SEARCH_RULES } from "../../../common/links/keys.ts";
import { tourLink } from "../../../common/links/write.ts";
import { sides } from "../../../common/words/format.ts";
import { LiveCard } from "../../lesson/live.tsx";
import type { Screen } from "../../state/puzzle.ts";
import { LinkButton, Select, Tabs } from "../../components/widgets.tsx";
import type { Props } from "./act.ts";
import { type ExplainPosition, MAX_JOINING_AREA } from "./positions/explain.ts";
import type { RulesPosition } from "./positions/rules.ts";
import { Options } from "./options.tsx";
import { verdict } from "./verdict.tsx";

const TOPICS = ["search", "cost", "rules", "joining"] as const;

/** A tab for each question. The search has a view for each rule, which a list beside the tabs chooses. */
function Lessons({ position: { state }, words, dispatch }: Props): JSX.Element {
  const { lesson } = state.view;
  const rule = SEARCH_RULES.find((it) => it === lesson);
  return (
    <div class="row lessons">
      <Tabs
        label={words.page.lesson}
        choices={TOPICS}
        name={(topic) => words.lessons.tabs[topic]}
        value={TOPICS.find((topic) => topic === lesson) ?? "search"}
        onChange={(topic) => dispatch({ type: "lesson", lesson: topic === "search" ? (rule ?? "warnsdorff") : topic })}
      />
      {rule && (
        <Select
          label={words.rules.ruleColumn}
          choices={Object.fromEntries(SEARCH_RULES.map((it) => [it, words.rules.titles[it]]))}
          value={rule}
          onChange={(it) => dispatch({ type: "lesson", lesson: it })}
        />
      )}
    </div>
  );
}

/** Why the joining lesson has nothing to show. */
function whyNoJoining({ position: { state, board, study }, words }: Props<ExplainPosition>): string | undefined {
  if (!study || state.view.lesson !== "joining") return undefined;
  if (study.status !== "found") return words.tour.noLoops;
  return board.rows * board.cols > MAX_JOINING_AREA ? words.tour.tooLargeToJoin : undefined;
}

/** The notes and buttons under a lesson's card. */
function Afterword({
  position: { state, board, cardAt, steps },
  words,
  dispatch,
}: Props<ExplainPosition>): JSX.Element {
  const { lesson } = state.view;
  const area = board.rows * board.cols;
  const isJoining = lesson === "joining";
  // On a board that does not suit the lesson, a button opens one of this side.
  const side = isJoining ? 12 : 8;
  const isUnfit = isJoining ? area < 100 || area > 400 : area > MAX_FORECAST_AREA;
  return (
    <p class="row muted">
      {!isJoining && steps > MAX_SEARCH_STEPS && words.lab.shortened}{" "}
      {state.problem.clues.length > 0 && words.tour.cluesIgnored}
      {isJoining && cardAt && <button onClick={() => dispatch({ type: "reseed" })}>{words.tour.anotherCover}</button>}
      {isUnfit && (
        <LinkButton link={tourLink({ size: { rows: side, cols: side }, start: [0, 0], mode: "explain", lesson })}>
          {words.tour.useBoard(side)}
        </LinkButton>
      )}
    </p>
  );
}

export function explain(props: Props<ExplainPosition>): Screen {
  const { position, words, dispatch } = props;
  const card = position.cardAt?.(position.step);
  return {
    status: verdict(props),
    prompt: whyNoJoining(props),
    narration: card && words.lessons.sentence(card.says),
    panel: (
      <>
        <Lessons {...props} />
        <LiveCard key={position.state.view.lesson} card={card} act={dispatch} />
        <Afterword {...props} />
      </>
    ),
    options: <Options {...props} />,
  };
}

export function rules(props: Props<RulesPosition>): Screen {
  const { position, words, dispatch } = props;
  const { scores, showsWalk } = position;
  const card = position.cardAt?.(0);
  const most = Math.max(...(scores ?? []).map(({ tours }) => tours));
  const best = scores?.filter(({ tours }) => tours === most).toReversed();
  return {
    status: best && { headline: sides(position.board), detail: words.rules.best(best) },
    narration: card && words.lessons.sentence(card.says),
    panel: (
      <>
        <Lessons {...props} />
        {showsWalk && (
          <p class="row">
            <button onClick={() => dispatch({ type: "look", view: { walkFrom: undefined } })}>
              {words.rules.backToMap}
            </button>
          </p>
        )}
        <LiveCard key={position.state.view.lesson} card={card} act={dispatch} />
      </>
    ),
  };
}
