// The half of the Export dialog that saves or copies text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TextFormat } from "#readers";
import type { Job, JobGiving } from "../shell/jobs.ts";
import type { Writing } from "../shell/puzzle.ts";
import { run } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { copy } from "../ui/copy.ts";
import { Select } from "../ui/widgets.tsx";

const EXTENSIONS: Record<TextFormat, string> = { leetcode: "txt", json: "json", csv: "csv", txt: "txt" };

interface Props {
  writing: Writing;
  save(this: void, extension: string, job: Job<JobGiving<string>>): void;
}

export function TextExport({ writing, save }: Props): JSX.Element {
  const { store, settings, dialogs } = useApp();
  const { words } = settings;
  const [chosen, setChosen] = useState<TextFormat>("leetcode");
  if ("obstacle" in writing)
    return (
      <div>
        <h3>{words.export.text}</h3>
        <p class="muted">{writing.obstacle(words)}</p>
      </div>
    );

  const formats = (Object.keys(EXTENSIONS) as TextFormat[]).filter((it) => writing.offers?.(it) ?? true);
  const format = formats.includes(chosen) ? chosen : formats[0]!;
  const job = (): Job<JobGiving<string>> => writing.job(format);
  function copyText(): void {
    dialogs.close();
    void copy(store, run(job()), (it) => it.export.copied);
  }
  return (
    <div>
      <h3>{writing.title(words)}</h3>
      <Select
        label={words.export.format}
        choices={Object.fromEntries(formats.map((it) => [it, words.export.formats[it]]))}
        value={format}
        onChange={setChosen}
      />
      <button onClick={copyText}>{words.export.copy}</button>
      <button onClick={() => save(EXTENSIONS[format], job())}>{words.export.save}</button>
      <p class="muted">{(format === "leetcode" && writing.caveat?.(words)) || words.export.pastesBack}</p>
    </div>
  );
}
