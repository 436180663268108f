// How to test code in a language that does not run on the page: by hand in three steps, or with the command.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Task } from "#readers";
import { extensionOf, isRunnable, nameOf } from "../../common/programs/languages.ts";
import type { Source } from "../../common/programs/source.ts";
import { whyFailed } from "../jobs/runner.ts";
import { useApp } from "../components/context.ts";
import { isCopied } from "../components/copy.ts";
import { download } from "../components/download.ts";
import { Fold } from "../components/widgets.tsx";
import { smallCasesText } from "./small-cases.tsx";
import type { Tester } from "./tester.ts";
import { testerWords } from "./words.ts";

interface Props {
  tester: Tester;
  source: Source;
}

const ON_LEETCODE: Record<Task, { slug: string; name: string }> = {
  capture: { slug: "maximum-number-of-moves-to-kill-all-pawns", name: "maxMoves" },
  tour: { slug: "the-knights-tour", name: "tourOfKnight" },
};

/** The box for a result from elsewhere. That may take several pastes, so it is read only when the user says so. */
function PasteField(): JSX.Element {
  const app = useApp();
  const { field, check } = testerWords(app).elsewhere;
  const [text, setText] = useState("");
  return (
    <>
      <textarea
        rows={2}
        aria-label={field}
        placeholder={field}
        data-longest={Infinity}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button disabled={!text.trim()} onClick={() => app.paste(text)}>
        {check}
      </button>
    </>
  );
}

function CopyCases({ task }: { task: Task }): JSX.Element {
  const app = useApp();
  const { words } = app.settings;
  const { copied, copyThese } = testerWords(app).elsewhere;
  const [result, setResult] = useState<JSX.Element>();
  async function copyCases(): Promise<void> {
    const text = smallCasesText(task);
    try {
      if (await isCopied(text)) return setResult(<small>{copied}</small>);
      setResult(<textarea readOnly aria-label={copyThese} value={await text} ref={(field) => field?.select()} />);
    } catch (error) {
      setResult(<small class="bad">{whyFailed(error)(words)}</small>);
    }
  }
  return (
    <>
      <button class="primary" onClick={copyCases}>
        {words.testing.copyCases}
      </button>{" "}
      <span aria-live="polite">{result}</span>
    </>
  );
}

function OnLeetCode({ source: { task, ground } }: Props): JSX.Element {
  const { elsewhere } = testerWords(useApp());
  const { slug, name } = ON_LEETCODE[task];
  const isNamed = ground === "name" || ground === "stub";
  return (
    <ol>
      <li>
        <CopyCases key={task} task={task} />
      </li>
      <li>
        <a href={elsewhere.address(slug)} target="_blank" rel="noreferrer">
          {elsewhere.open(task)}
        </a>{" "}
        {elsewhere.runCases} {!isNamed && elsewhere.rename(name)}
      </li>
      <li>
        {elsewhere.pasteCase}
        <PasteField />
      </li>
    </ol>
  );
}

function ByHand(): JSX.Element {
  const { elsewhere } = testerWords(useApp());
  return (
    <ol>
      <li>{elsewhere.runYourself}</li>
      <li>{elsewhere.copyOutput}</li>
      <li>
        {elsewhere.pasteOutput}
        <PasteField />
      </li>
    </ol>
  );
}

function WithCommand({ tester, source: { language, task, name, line, ground } }: Props): JSX.Element {
  const { elsewhere } = testerWords(useApp());
  const isBuilt = isRunnable(language) && (language !== "c" || ground === "whole");
  const file = `solution.${extensionOf(language)}`;
  const pick = tester.choices.length > 1 ? ` --function ${name}:${line}` : "";
  return (
    <Fold title={elsewhere.command}>
      <p>{elsewhere.install}</p>
      <code class="command">npm install --global .</code>
      <p>{isBuilt ? elsewhere.run : elsewhere.runAny}</p>
      <code class="command">knightwork test {isBuilt ? file + pick : `--problem ${task} -- ./solution`}</code>
      <button onClick={() => download(tester.code, file)}>{elsewhere.save}</button>
    </Fold>
  );
}

export function Elsewhere(props: Props): JSX.Element {
  const { elsewhere } = testerWords(useApp());
  const { language, ground } = props.source;
  return (
    <div class="elsewhere">
      <p>{language === "python" ? elsewhere.noPython : elsewhere.intro(nameOf(language))}</p>
      {ground === "whole" ? <ByHand /> : <OnLeetCode {...props} />}
      <WithCommand {...props} />
    </div>
  );
}
