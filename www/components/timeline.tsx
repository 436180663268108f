// The controls of the replay: step, play, scrub and speed.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { sentences } from "../../common/words/format.ts";
import { focusOf } from "../board/director.ts";
import { resting, stepped, toggled } from "../state/moment.ts";
import type { TimelineTurn } from "../state/puzzle.ts";
import { useApp } from "./context.ts";
import { Icon } from "./icons.tsx";
import { IconButton, Select } from "./widgets.tsx";

/** A press that strays less than this many pixels is a click on a turn. */
const SLOP = 5;

/** A segment for each turn, laid over the slider. A click goes to a turn's start, and a drag scrubs. */
function Turns({ turns }: { turns: TimelineTurn[] }): JSX.Element {
  const { store, settings } = useApp();
  const { time, steps } = store.position;
  const pressedAt = useRef<number>(undefined);

  function scrub({ clientX, currentTarget, pointerId, buttons }: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!buttons || pressedAt.current === undefined) {
      pressedAt.current = undefined;
      return;
    }
    if (!currentTarget.hasPointerCapture(pointerId) && Math.abs(clientX - pressedAt.current) < SLOP) return;
    // With the pointer captured, the click that ends the drag goes to the list, and not to the turn under it.
    currentTarget.setPointerCapture(pointerId);
    const { left, width } = currentTarget.getBoundingClientRect();
    store.seek(resting(Math.round(steps * Math.max(0, Math.min(1, (clientX - left) / width)))));
  }

  return (
    <ol
      aria-label={settings.words.timeline.turns}
      onPointerDown={({ clientX }) => {
        pressedAt.current = clientX;
      }}
      onPointerMove={scrub}
    >
      {turns.map(({ step, length, side, name, description, isMistake }) => (
        <li
          key={step}
          class={side}
          style={{ flexGrow: length, "--done": Math.max(0, Math.min(1, (time - step) / length)) }}
        >
          <button
            title={description}
            aria-current={step <= time && time < step + length}
            class={isMistake ? "mistake" : ""}
            onClick={() => store.seek(resting(step))}
          >
            <span class="unseen">{description}</span>
            <span aria-hidden="true">
              <b>{name}</b> <small>{length}</small>
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Closes in on a replay that would run too small, and plays it. */
function WatchButton(): JSX.Element {
  const { store, settings, camera } = useApp();
  function watch(): void {
    store.seek({ time: 0, motion: "playing" });
    camera.open(store.position.board, focusOf(camera, store.position));
  }
  return (
    <button id="toggle" class="primary watch" onClick={watch}>
      <Icon name="play" />
      {settings.words.timeline.watch}
    </button>
  );
}

/** With nothing to replay the timeline has no controls, but keeps its height, so that the board does not move. */
export function Timeline({ isEmpty, turns }: { isEmpty: boolean; turns: TimelineTurn[] | undefined }): JSX.Element {
  const { store, settings, stage } = useApp();
  const { position, seek } = store;
  const { step, steps, playing, base = 0 } = position;
  const words = settings.words.timeline;
  const toggle = playing ? "pause" : step === steps ? "replay" : "play";
  if (isEmpty) return <div id="timeline" />;
  const turn = turns?.findLast((it) => it.step <= step && step < steps);
  return (
    <section id="timeline" class={turns && "of-turns"} aria-label={words.title}>
      <IconButton id="back" icon="back" label={words.back} onClick={() => seek(stepped(position, -1))} />
      {stage.awaitsWatch ? (
        <WatchButton />
      ) : (
        <IconButton
          id="toggle"
          class="primary"
          icon={toggle}
          label={words[toggle]}
          onClick={() => seek(toggled(store.position))}
        />
      )}
      <IconButton id="forward" icon="forward" label={words.forward} onClick={() => seek(stepped(position, 1))} />
      <div id="track">
        <input
          id="step"
          type="range"
          min={0}
          max={steps}
          value={step}
          aria-label={words.step}
          aria-valuetext={sentences(`${words.counter(step + base, steps + base)}.`, turn?.description)}
          onInput={({ currentTarget }) => seek(resting(currentTarget.valueAsNumber))}
        />
        {turns && <Turns turns={turns} />}
      </div>
      {/* In Play the answer has the count, and a second one would differ from it. */}
      <span
        id="counter"
        hidden={position.state.view.mode === "play"}
        style={{ minWidth: `${words.counter(steps, steps).length - 1}ch` }}
      >
        {words.counter(step + base, steps + base)}
      </span>
      <Select
        id="speed"
        label={words.speed}
        choices={words.speeds}
        value={settings.speed}
        onChange={(speed) => settings.setSpeed(speed)}
      />
    </section>
  );
}
