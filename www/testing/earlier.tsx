// The ways back to code that was replaced.
import type { JSX } from "preact";
import { brief } from "../../common/words/format.ts";
import { useApp } from "../components/context.ts";
import { type Version, earlierVersions, forgetVersions } from "./saved-code.ts";
import type { Tester } from "./tester.ts";
import { testerWords } from "./words.ts";

const FORGET = "forget";
const TIME = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

/** The menu of earlier versions, which is absent until there is one. */
export function EarlierCode({ tester }: { tester: Tester }): JSX.Element | undefined {
  const app = useApp();
  const { earlier } = testerWords(app);
  const versions = earlierVersions().filter(({ code }) => code !== tester.code);
  if (!versions.length) return undefined;

  function label({ time, code }: Version, at: number): string {
    const lines = code.trim().split("\n");
    // Versions are much alike, so each is known by a line that neither the present code nor its neighbours have.
    const rivals = [tester.code, versions[at - 1]?.code ?? "", versions[at + 1]?.code ?? ""];
    const lackedBy = (codes: string[]) => lines.find((line) => codes.every((it) => !it.includes(line.trim())));
    const telling = lackedBy(rivals) ?? lackedBy([tester.code]) ?? lines[0]!;
    const when = new Date(time).toLocaleString(app.settings.language, TIME);
    return earlier.version(when, lines.length, brief(telling.trim()));
  }
  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const version = versions.find(({ key }) => key === currentTarget.value);
    if (version) tester.restore(version.code);
    else if (currentTarget.value === FORGET && confirm(earlier.askToForget)) forgetVersions();
    currentTarget.value = "";
    app.store.refresh();
  }
  return (
    <select class="earlier" aria-label={earlier.title} onChange={choose}>
      <option value="">{earlier.title}</option>
      {versions.map((version, at) => (
        <option key={version.key} value={version.key}>
          {label(version, at)}
        </option>
      ))}
      <option value={FORGET}>{earlier.forget}</option>
    </select>
  );
}

export function Replaced({ tester, code }: { tester: Tester; code: string }): JSX.Element {
  const { earlier } = testerWords(useApp());
  return (
    <div class="replaced">
      <small>{earlier.replaced}</small>
      <button onClick={() => tester.restore(code)}>{earlier.undo}</button>
    </div>
  );
}
