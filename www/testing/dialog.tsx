// The dialog "Test my code": the editor, and beside it what is to be tested and the verdict. It is loaded on first use.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Square } from "#page";
import { nameOf } from "../../common/programs/languages.ts";
import { linkToLab } from "../../common/programs/link.ts";
import { type Source, fullName } from "../../common/programs/source.ts";
import { IS_TOUCH, PROBLEMS } from "../../common/words/format.ts";
import type { App } from "../wiring/app.ts";
import { job } from "../jobs/jobs.ts";
import { failureOf, run } from "../jobs/runner.ts";
import { useApp } from "../components/context.ts";
import { Dialog } from "../components/dialog.tsx";
import { Select } from "../components/widgets.tsx";
import { EarlierCode, Replaced } from "./earlier.tsx";
import { Elsewhere } from "./elsewhere.tsx";
import { runsHere } from "./run.ts";
import { STARTERS, type Starter } from "./starters.ts";
import { Tester } from "./tester.ts";
import { Told } from "./told.tsx";
import { Verdict } from "./verdict.tsx";
import { testerWords } from "./words.ts";
import "./testing.css";

const FORECAST_OFFER_DELAY_MS = 4000;

interface Props {
  tester: Tester;
}

let sharedTester: Tester | undefined;

function testerFor(app: App): Tester {
  sharedTester ??= new Tester(app);
  return sharedTester;
}

/** Opens the dialog on a program that was pasted. */
export function receive(app: App, code: string): void {
  testerFor(app).receive(code);
  app.dialogs.open(TestCode);
}

function Starters({ tester }: Props): JSX.Element {
  const app = useApp();
  const testing = testerWords(app);
  const { capture, tour } = app.settings.words;
  const { task, language } = tester;
  const starter = (it: string): Starter => (it in STARTERS ? (it as Starter) : "python");
  const languages = [...(Object.keys(STARTERS) as Starter[]), language].map((it) => [it, nameOf(it)]);
  return (
    <div class="row starters">
      <Select
        label={testing.problem}
        choices={{ capture: `${capture.title} (${PROBLEMS.capture})`, tour: `${tour.title} (${PROBLEMS.tour})` }}
        value={task}
        onChange={(it) => tester.switchTo(it, starter(language))}
      />
      <Select
        label={testing.language}
        choices={Object.fromEntries(languages)}
        value={language}
        onChange={(it) => tester.switchTo(task, starter(it))}
      />
      <EarlierCode tester={tester} />
    </div>
  );
}

function Choices({ tester }: Props): JSX.Element {
  const testing = testerWords(useApp());
  return (
    <fieldset>
      <legend>{testing.which}</legend>
      {tester.choices.map((source) => (
        <label key={`${source.name} ${source.line}`}>
          <input
            type="radio"
            name="source"
            checked={source === tester.source}
            onChange={() => {
              tester.change({ source });
              tester.editor.reveal(source.lines[0]);
            }}
          />
          {testing.choice(source, fullName(source))} <small>{nameOf(source.language)}</small>
        </label>
      ))}
    </fieldset>
  );
}

/**
 * While a whole program runs long, offers the lab's forecast for its table of moves. That is ready at once, whereas
 * confirming a timeout takes most of a minute.
 */
function Meanwhile({ tester, source }: Props & { source: Source }): JSX.Element | undefined {
  const app = useApp();
  const [moves, setMoves] = useState<Square[]>();
  useEffect(() => {
    const read = async (): Promise<void> => {
      const table = await run(job("readMoveTable", { text: source.code }));
      if ("moves" in table) setMoves(table.moves);
    };
    const timer = setTimeout(() => read().catch(failureOf), FORECAST_OFFER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return moves && <button onClick={() => tester.leaveFor(linkToLab({ moves }))}>{testerWords(app).meanwhile}</button>;
}

function Side({ tester }: Props): JSX.Element {
  const testing = testerWords(useApp());
  const { source, choices, running, outcome } = tester;
  const isWritten = source && source.ground !== "stub";
  const verdict = useRef<HTMLDivElement>(null);
  // The verdict is scrolled into view, as on a phone the fields above it can fill the panel.
  useEffect(() => void verdict.current?.querySelector("p")?.scrollIntoView({ block: "nearest" }), [outcome]);
  return (
    <aside tabIndex={0}>
      {tester.replaced && <Replaced tester={tester} code={tester.replaced} />}
      {choices.length > 1 && <Choices tester={tester} />}
      {choices.length === 1 && isWritten && <p class="muted">{testing.found(source, nameOf(source.language))}</p>}
      {choices.length < 2 && !isWritten && !outcome && (
        <p class="muted">{!source && tester.code.trim() ? testing.nothing : testing.intro}</p>
      )}
      {source && !runsHere(source) && <Elsewhere tester={tester} source={source} />}
      {source?.ground === "whole" && runsHere(source) && <Told tester={tester} />}
      {running && (
        <label class="doing">
          {testing.stage(running.progress)}
          {"share" in running.progress ? <progress key="known" value={running.progress.share} /> : <progress />}
        </label>
      )}
      {source?.ground === "whole" && running && <Meanwhile tester={tester} source={source} />}
      <div class="verdict" aria-live="polite" ref={verdict}>
        {outcome && <Verdict outcome={outcome} tester={tester} />}
      </div>
      {source?.language === "python" && runsHere(source) && (
        <a href="pyodide/NOTICE.txt" target="_blank">
          {testing.credit(PYODIDE.python)}
        </a>
      )}
    </aside>
  );
}

export function TestCode(): JSX.Element {
  const app = useApp();
  const tester = testerFor(app);
  const testing = testerWords(app);
  const { source, running, editor } = tester;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    editor.attach(holder.current!, testing.code);
    // A keyboard on the screen would cover the dialog.
    if (!IS_TOUCH) editor.focus();
  }, []);
  const footer = (!source || runsHere(source)) && (
    <button
      class={running ? "" : "primary"}
      disabled={!source || !tester.whole}
      onClick={() => (running ? tester.stop() : tester.run())}
    >
      {running ? testing.stop : testing.test}
    </button>
  );
  return (
    <Dialog title={app.settings.words.page.testCode} footer={footer} closedby="closerequest">
      <Starters tester={tester} />
      <div class="editor" ref={holder} />
      <Side tester={tester} />
    </Dialog>
  );
}
