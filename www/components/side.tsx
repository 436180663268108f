// What stands beside the board: the answer, the prompt and the puzzle's own panel.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen, Status } from "../state/puzzle.ts";
import { IS_TOUCH, sentences } from "../../common/words/format.ts";
import { useApp } from "./context.ts";
import { NoticeBox } from "./notice.tsx";

/** A headline wider than this many Latin letters is set smaller. */
const MAX_LARGE_HEADLINE_LETTERS = 18;

/** A text's width in Latin letters. A Chinese character counts as two. */
const widthOf = (text: string): number => text.length + (text.match(/[^ -\u2e7f]/g)?.length ?? 0);

export function Answer({ status, busy }: { status: Status; busy: boolean }): JSX.Element {
  return (
    <div id="status" role="status" aria-busy={busy}>
      {status.headline && (
        <strong class={widthOf(status.headline) > MAX_LARGE_HEADLINE_LETTERS ? "long" : ""}>{status.headline}</strong>
      )}{" "}
      <p>{status.detail}</p>
    </div>
  );
}

/** With `isSlow`, the wait for a result has lasted long enough to be shown. */
export function Side({ screen, isSlow }: { screen: Screen; isSlow: boolean }): JSX.Element {
  const { store, settings, stage } = useApp();
  const { results, session } = store;
  const words = settings.words.page;
  const { failure } = results;
  const pending = failure
    ? { headline: words.notSolved, detail: words.failures[failure] }
    : { headline: words.solving, detail: "" };
  // The answer is at the top of the panel, so a new mode or a move scrolls back there.
  const section = useRef<HTMLElement>(null);
  const { state, editable, targets } = store.position;
  useLayoutEffect(() => section.current?.scrollTo(0, 0), [state.view.mode, state.play]);
  // On a phone the whole page scrolls. It goes back to the top only for a new mode, or when Play's choices run out.
  useLayoutEffect(() => section.current?.closest("#page")?.scrollTo(0, 0), [state.view.mode, targets?.length === 0]);
  return (
    <section id="side" aria-label={words.details} ref={section}>
      {screen.intro && <p id="intro">{screen.intro}</p>}
      <Answer status={screen.status ?? pending} busy={results.waiting} />
      {isSlow && (
        <p id="busy" class="row">
          <progress aria-label={words.solving} value={results.progress} />
          <button onClick={() => results.cancel()}>{words.cancel}</button>
        </p>
      )}
      {failure && (
        <p id="failure" class="row actions">
          {screen.status && words.failures[failure]}
          <button id="retry" class="primary" onClick={() => results.retry()}>
            {words.solveAgain}
          </button>
        </p>
      )}
      {screen.verdict}
      {screen.sentence && <div id="sentence">{screen.sentence}</div>}
      <div id="panel">{screen.panel}</div>
      <div id="messages">
        <NoticeBox />
        {screen.prompt && (
          <p id="prompt" hidden={session.notice !== undefined}>
            {sentences(screen.prompt, IS_TOUCH && editable && stage.needsLoupe && !session.pointed ? words.aiming : "")}
          </p>
        )}
      </div>
      <div id="more">
        {screen.options}
        <small>{session.puzzle.titles(settings.words).source}</small>
      </div>
    </section>
  );
}
