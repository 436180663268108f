import type { JSX } from "preact";
import { resting, toggled } from "../shell/moment.ts";
import { numeral } from "../words/format.ts";
import { useApp } from "./context.ts";
import { IconButton, Select } from "./widgets.tsx";

/** With nothing to replay its controls are gone, but its room stays, so that the board does not move. */
export function Timeline({ isEmpty }: { isEmpty: boolean }): JSX.Element {
  const { store, settings } = useApp();
  const { position, seek } = store;
  const { time, step, steps, playing } = position;
  const words = settings.words.timeline;
  const toggle = playing ? "pause" : step === steps ? "replay" : "play";
  if (isEmpty) return <div id="timeline" />;
  return (
    <section id="timeline" aria-label={words.title}>
      <IconButton id="first" icon="first" label={words.first} onClick={() => seek(resting(0))} />
      <IconButton
        id="back"
        icon="back"
        label={words.back}
        onClick={() => seek(resting(Math.max(0, Math.ceil(time) - 1)))}
      />
      <IconButton
        id="toggle"
        class="primary"
        icon={toggle}
        label={words[toggle]}
        onClick={() => seek(toggled(store.position))}
      />
      <IconButton
        id="forward"
        icon="forward"
        label={words.forward}
        onClick={() => seek(resting(Math.min(steps, step + 1)))}
      />
      <IconButton id="last" icon="last" label={words.last} onClick={() => seek(resting(steps))} />
      <input
        id="step"
        type="range"
        min={0}
        max={steps}
        value={step}
        aria-label={words.step}
        onInput={({ currentTarget }) => seek(resting(currentTarget.valueAsNumber))}
      />
      <span id="counter">
        {numeral(step)} / {numeral(steps)}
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
