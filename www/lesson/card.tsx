// What stands beside the board in a lesson: a sentence, one figure with its legend, and the code.
import type { JSX } from "preact";
import { unbroken } from "../../common/words/format.ts";
import { Code } from "./code.tsx";
import { Lab } from "./lab.tsx";
import type { CardProps } from "./props.ts";
import { Table } from "./table.tsx";
import { Tree } from "./tree.tsx";
import "./lesson.css";

function Legend({ card: { code, counters }, words }: CardProps): JSX.Element {
  return (
    <p class="key">
      {words.lessons.legends[code.listing].map(([tone, sample, meaning]) => (
        <span key={meaning}>
          <b class={`sample ${tone}`}>{sample}</b> {meaning}
        </span>
      ))}
      {counters.map(words.lessons.counter).map(([name, value]) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

export function LessonCard(props: CardProps): JSX.Element {
  const { says, code, figure, lab } = props.card;
  return (
    <div class="lesson">
      <div class="parts" data-listing={code.listing} data-figure={figure?.kind}>
        <p class="sentence">{unbroken(props.words.lessons.sentence(says))}</p>
        {figure?.kind === "table" && <Table {...props} {...figure} />}
        {figure?.kind === "tree" && <Tree {...props} {...figure} />}
        <Legend {...props} />
        {figure?.kind === "race" && lab && <Lab {...props} {...figure} {...lab} />}
        <Code {...props} />
      </div>
    </div>
  );
}
