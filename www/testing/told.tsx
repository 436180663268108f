// The fields for a whole program's problem, input and board size. They stay folded away until a test shows that it
// reads input.
import type { JSX } from "preact";
import { MAX_WHOLE_PROGRAM_SIDE } from "../../common/programs/attempts.ts";
import { useApp } from "../components/context.ts";
import { Select } from "../components/widgets.tsx";
import type { Tester } from "./tester.ts";
import { testerWords } from "./words.ts";

export function Told({ tester }: { tester: Tester }): JSX.Element {
  const app = useApp();
  const testing = testerWords(app);
  const { capture, tour } = app.settings.words;
  const { told } = tester;
  const tell = (fields: Partial<Tester["told"]>): void => tester.change({ told: { ...told, ...fields } });
  const field = (name: "template" | "size", placeholder: string): JSX.Element => (
    <label>
      {testing[name]}
      <input
        value={told[name]}
        placeholder={placeholder}
        data-longest={200}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => tell({ [name]: currentTarget.value })}
      />
    </label>
  );
  return (
    <details open={tester.readsInput} onToggle={({ currentTarget }) => (tester.readsInput = currentTarget.open)}>
      <summary>{testing.readsInput}</summary>
      <div class="told">
        <label class="across">
          {testing.solves}
          <Select
            choices={{ tour: tour.title, capture: capture.title }}
            value={told.task}
            onChange={(task) => tell({ task })}
          />
        </label>
        {told.task === "tour" && field("template", "")}
        {told.task === "tour" && field("size", "8")}
        <small>{told.task === "tour" ? testing.templateHint : testing.captureInput}</small>
        {!tester.whole && <small class="bad">{testing.badInput(MAX_WHOLE_PROGRAM_SIDE)}</small>}
      </div>
    </details>
  );
}
