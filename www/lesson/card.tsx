// What stands beside the board in a lesson: a sentence, the code, and a table or a tree.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Card, CardCell, CardRow } from "#extras";
import { NAMES } from "../words/format.ts";
import type { Words } from "../words/index.ts";
import { useApp } from "../ui/context.ts";
import "./lesson.css";

interface Props {
  card: Card;
  words: Words;
}

function TableCell({ cell: { label, tone, route }, words }: { cell: CardCell; words: Words }): JSX.Element {
  const { stage } = useApp();
  const [show, hide] = [() => stage.trace(route), () => stage.trace()];
  useEffect(() => route && hide, [String(route)]);
  const pointing = { tabIndex: 0, onMouseEnter: show, onMouseLeave: hide, onFocus: show, onBlur: hide };
  return (
    <td class={tone} {...(route && pointing)}>
      {words.lessons.label(label)}
    </td>
  );
}

function Table({ card: { head, rows }, words }: Props): JSX.Element {
  return (
    <table class={rows.length > 12 ? "tall" : ""}>
      <tr>
        <td />
        {head.map((title, column) => (
          <th key={column} scope="col">
            {words.lessons.label(title)}
          </th>
        ))}
      </tr>
      {rows.map(({ label, player, cells }, row) => (
        <tr key={row}>
          <th scope="row">
            {words.lessons.label(label)}
            {player && <small class={player}> {NAMES[player]}</small>}
          </th>
          {cells.map((cell, column) => (
            <TableCell key={column} cell={cell} words={words} />
          ))}
        </tr>
      ))}
    </table>
  );
}

/** Only the open branch unfolds, so each level hangs from one node of the level above. */
function branches(row: CardRow, above: CardRow | undefined): string | undefined {
  if (!above) return undefined;
  const centre = (index: number, { cells }: CardRow): number => (index + 0.5) / cells.length;
  const parent = centre(
    above.cells.findIndex(({ tone }) => tone === "source" || tone === "current"),
    above,
  );
  return `--parent: ${parent}; --from: ${Math.min(parent, centre(0, row))}; --to: ${Math.max(parent, 1 - centre(0, row))}`;
}

function Tree({ card: { rows }, words }: Props): JSX.Element {
  return (
    <div class="tree">
      {rows.map((row, depth) => (
        <div key={depth} class={`level ${row.player ?? "root"}`}>
          <b>{words.lessons.label(row.label)}</b>
          <div class="nodes" style={branches(row, rows[depth - 1])}>
            {row.cells.map(({ label, tone }, index) => (
              <div key={index}>
                <span class={tone}>
                  {words.lessons.label(label)}
                  {tone === "hit" && <small> {words.page.memoHit}</small>}
                </span>
              </div>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function LessonCard(props: Props): JSX.Element {
  const { card, words } = props;
  return (
    <div class="lesson">
      {/* A square never breaks across lines. */}
      <p class="sentence">{words.lessons.sentence(card.says).replace(/, (?=\d+\))/g, ",\u00a0")}</p>
      <div class="code">
        <code>
          {words.lessons.code[card.code].map((text, line) => (
            <div key={line} aria-current={line === card.line ? "step" : undefined}>
              {text}
            </div>
          ))}
        </code>
        {card.counters.length > 0 && (
          <dl>
            {card.counters.map(words.lessons.counter).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {card.rows.length > 0 && (card.head.length ? <Table {...props} /> : <Tree {...props} />)}
    </div>
  );
}
