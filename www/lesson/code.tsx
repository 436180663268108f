// A lesson's code, with its live line, its variables and its call stack.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { RunningCode } from "#page";
import { CODE_LANGUAGES } from "../state/settings.ts";
import { unbroken } from "../../common/words/format.ts";
import { copy } from "../components/copy.ts";
import { Select } from "../components/widgets.tsx";
import { hasParser, highlighted, loadParser } from "./highlight.ts";
import { type CodeLine, solution } from "./listing.ts";
import { type CardProps, useFollowing } from "./props.ts";

type CodeProps = CardProps & { code: RunningCode };

function Toolbar({ lines, words, language, live }: CardProps & { lines: CodeLine[] }): JSX.Element {
  if (!live) return <b>{CODE_LANGUAGES[language]}</b>;
  const { settings, store } = live.app;
  const wholeText = async (): Promise<string> => lines.map(({ text }) => `${text}\n`).join("");
  return (
    <p class="row">
      <Select
        label={words.lessons.language}
        choices={CODE_LANGUAGES}
        value={language}
        onChange={settings.setCodeLanguage}
      />
      <button onClick={() => copy(store, wholeText(), (it) => it.lessons.copied)}>{words.lessons.copy}</button>
    </p>
  );
}

function VariablesAndStack({ card: { differs }, code, words: { lessons } }: CodeProps): JSX.Element {
  const calls = code.stack.map((call) => `${call.name}(${call.arguments.map(lessons.label).join(", ")})`);
  return (
    <dl class="machine">
      <dt>{lessons.variables}</dt>
      <dd>
        {code.variables.map(({ name, value }) => (
          <span key={name}>
            {name} = <b>{unbroken(lessons.label(value))}</b>{" "}
          </span>
        ))}
      </dd>
      <dt>{lessons.stack}</dt>
      <dd>
        <b>{calls[0]}</b>{" "}
        {[...calls.slice(1), ...(code.deeper ? [lessons.deeper(code.deeper)] : [])].map((call, depth) => (
          <span key={depth}>← {call} </span>
        ))}
      </dd>
      {differs && <dd class="differs">{lessons.differs[differs]}</dd>}
    </dl>
  );
}

export function Code(props: CodeProps): JSX.Element {
  const { card, code, words, language, live } = props;
  const { listing, line } = code;
  // The lesson on joining loops lists its stages in words, and has no program.
  const isProgram = listing !== "joining";
  const lines = isProgram
    ? solution(listing, language, card.moves)
    : Object.entries(words.lessons.joining).map(([mark, text]) => ({ mark, text }));
  // Code reads well enough without colour, so a parser that fails to load is no error.
  useEffect(() => {
    if (isProgram && live && !hasParser(language)) loadParser(language).then(live.app.store.refresh, () => {});
  }, [isProgram, language]);
  const texts = lines.map(({ text }) => text);
  const tokens = useMemo(() => highlighted(texts, language), [String(texts), hasParser(language)]);
  const box = useFollowing("[aria-current]", `${listing} ${language} ${line}`);
  return (
    <div class="code">
      {isProgram && <Toolbar {...props} lines={lines} />}
      <div class="listing" ref={box} tabIndex={0} role="group" aria-label={words.lessons.code}>
        <code>
          {lines.map(({ text, mark }, at) => (
            <div key={at} aria-current={mark === line ? "step" : undefined}>
              {isProgram
                ? tokens[at]!.map(([part, classes], index) => (
                    <span key={index} class={classes}>
                      {part}
                    </span>
                  ))
                : text}
            </div>
          ))}
        </code>
      </div>
      {isProgram && <VariablesAndStack {...props} />}
    </div>
  );
}
