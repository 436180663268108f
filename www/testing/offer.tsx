// What the Paste dialog shows for a solution: the offer to test it, the test's progress, and its finding.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Finding } from "#readers";
import { linkTo } from "../../common/programs/link.ts";
import type { Source } from "../../common/programs/source.ts";
import type { App } from "../app/app.ts";
import { failureOf } from "../shell/runner.ts";
import { useApp } from "../ui/context.ts";
import { sentences } from "../../common/words/format.ts";
import type { Message, Words } from "../../common/words/index.ts";
import { type Progress, runsHere, testHere } from "./run.ts";
import { SmallCases } from "./small-cases.tsx";

const PROBLEMS = { capture: 3283, tour: 2664 };
const LANGUAGES = {
  python: { name: "Python", file: "solution.py" },
  javascript: { name: "JavaScript", file: "solution.js" },
  typescript: { name: "TypeScript", file: "solution.ts" },
  cpp: { name: "C++", file: "solution.cpp" },
  java: { name: "Java", file: "Solution.java" },
};

/** It stays while the code is mended, and goes with the next test. */
let last: { code: string; say: Message; isGood: boolean } | undefined;

const told = (finding: Finding): Message => {
  if (!finding.failure) return ({ testing }) => testing.passed(finding);
  return ({ testing }) => sentences(...testing.failed(finding));
};

/** The panel beside the board tells of a wrong total or tour itself. */
function land({ address, dialogs, store }: App, finding: Finding): void {
  const { failure, fault } = finding;
  if (!failure || failure.reply.kind === "unbuilt") return;
  const link = linkTo(failure, finding);
  dialogs.close();
  address.open(link);
  const isOnPanel = !failure.after && (fault !== undefined || link.includes("&answer="));
  const say: Message = (words) =>
    sentences(isOnPanel ? words.testing.smallest : told(finding)(words), words.testing.backToCode);
  store.notify({ say, refused: !isOnPanel });
}

function doing(progress: Progress, { testing }: Words): string {
  if (progress.kind === "starting") return testing.starting;
  return progress.kind === "fetching" ? testing.fetching : testing.stage(progress);
}

function Test({ source }: { source: Source }): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const [running, setRunning] = useState<AbortController>();
  const [progress, setProgress] = useState<Progress>({ kind: "starting" });
  useEffect(() => () => running?.abort(), [running]);

  async function start(): Promise<void> {
    const [stop, { code }] = [new AbortController(), source];
    last = undefined;
    setProgress({ kind: "starting" });
    setRunning(stop);
    try {
      const finding = await testHere(source, stop.signal, setProgress);
      last = { code, say: told(finding), isGood: !finding.failure };
      land(app, finding);
    } catch (error) {
      if (stop.signal.aborted) return;
      last = { code, say: (it) => it.page.failures[failureOf(error)], isGood: false };
    }
    setRunning(undefined);
  }

  // A pass says nothing about code that has changed since.
  const shown = last?.isGood && last.code !== source.code ? undefined : last;
  return (
    <>
      <div class="row">
        <button class={running ? "" : "primary"} onClick={() => (running ? setRunning(undefined) : start())}>
          {running ? words.testing.stop : words.testing.test}
        </button>
        {running ? (
          <label class="doing">
            {doing(progress, words)}
            {"share" in progress ? <progress key="known" value={progress.share} /> : <progress />}
          </label>
        ) : (
          <small>{words.testing.runsHere}</small>
        )}
      </div>
      <div aria-live="polite">{shown && <p class={shown.isGood ? "good" : "bad"}>{shown.say(words)}</p>}</div>
      {source.language === "python" && (
        <small>
          <a href="pyodide/NOTICE.txt" target="_blank">
            {words.testing.credit}
          </a>
        </small>
      )}
    </>
  );
}

function Command({ source: { language, task } }: { source: Source }): JSX.Element {
  const { testing } = useApp().settings.words;
  const advice = { python: testing.noPython, other: testing.useAnyCommand }[language as string] ?? testing.useCommand;
  return (
    <>
      <p>{advice}</p>
      <code>knightwork test {language === "other" ? `--problem ${task} -- ./solution` : LANGUAGES[language].file}</code>
      <div class="row">
        <SmallCases task={task} />
        <small>{testing.orByHand}</small>
      </div>
    </>
  );
}

export function Offer({ source }: { source: Source }): JSX.Element {
  const { testing } = useApp().settings.words;
  const { language, task } = source;
  return (
    <div class="offer">
      <b>{testing.found(PROBLEMS[task], language === "other" ? undefined : LANGUAGES[language].name)}</b>
      {runsHere(source) ? <Test source={source} /> : <Command source={source} />}
    </div>
  );
}
