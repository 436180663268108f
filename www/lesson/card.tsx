// What stands beside the board in a lesson: its question, a sentence, one figure with its legend, and the code.
import type { JSX } from "preact";
import { unbroken } from "../../common/words/format.ts";
import { Fold } from "../components/widgets.tsx";
import { Code } from "./code.tsx";
import { Comparison } from "./comparison.tsx";
import { Bits, Growth, Orders } from "./mask.tsx";
import { MoveOrder } from "./move-order.tsx";
import type { CardProps } from "./props.ts";
import { Race } from "./race.tsx";
import { Table } from "./table.tsx";
import { Tree } from "./tree.tsx";
import "./lesson.css";

function Legend({ card: { lesson, code, counters }, words: { lessons } }: CardProps): JSX.Element {
  return (
    <p class="key">
      {lessons.legends[code?.listing === "fixed" ? "fixed" : lesson].map(([tone, sample, meaning]) => (
        <span key={meaning}>
          <b class={`sample ${tone}`}>{sample}</b> {meaning}
        </span>
      ))}
      {counters.map(lessons.counter).map(([name, value]) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}

function Figure(props: CardProps): JSX.Element | undefined {
  const { figure, race, comparison } = props.card;
  switch (figure?.kind) {
    case "table":
      return <Table {...props} {...figure} />;
    case "tree":
      return <Tree {...props} {...figure} />;
    case "race":
      return race && <Race {...props} {...figure} {...race} />;
    case "orders":
      return <Orders {...props} {...figure} />;
    case "growth":
      return <Growth {...props} {...figure} />;
    case undefined:
      return comparison && <Comparison {...props} {...comparison} />;
  }
}

export function LessonCard(props: CardProps): JSX.Element {
  const { card, words, live, showsCode } = props;
  const { lesson, says, mask, code, figure, moves, isFirst } = card;
  const { lessons } = words;
  // In a lesson with no other figure, the code is the figure. Elsewhere it is there for whoever unfolds it.
  const isCodeFolded = code && figure;
  const hasCode = code && (!isCodeFolded || showsCode);
  const opening = isFirst && lessons.openings[lesson];
  return (
    <div class="lesson" data-lesson={lesson}>
      <h2>{lessons.questions[lesson]}</h2>
      {opening && <p class="opening">{opening}</p>}
      {lesson !== "cost" && lesson !== "rules" && <p class="sentence">{unbroken(lessons.sentence(says))}</p>}
      <div class={hasCode ? "parts with-code" : "parts"}>
        <div class="shown">
          {mask.length > 0 && <Bits {...props} />}
          <Figure {...props} />
          <Legend {...props} />
        </div>
        {hasCode && <Code {...props} code={code} />}
      </div>
      {live && isCodeFolded && (
        <button class="unfold" aria-expanded={showsCode} onClick={() => live.app.settings.setShowsCode(!showsCode)}>
          {showsCode ? lessons.hideCode : lessons.showCode}
        </button>
      )}
      {live && moves && (
        <Fold title={words.lab.ownOrder}>
          <MoveOrder {...props} moves={moves} live={live} />
        </Fold>
      )}
    </div>
  );
}
