// What stands beside the board in a lesson: a sentence, the code, and a table or a tree.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Card, CardCell, Figure, Operation } from "#solvers";
import { NAMES, unbroken } from "../../common/words/format.ts";
import type { Words } from "../../common/words/index.ts";
import { useApp } from "../ui/context.ts";
import { Memo, Tree } from "./tree.tsx";
import "./lesson.css";

interface Props {
  words: Words;
  trace?: ((route?: CardCell["route"]) => void) | undefined;
}

function TableCell({ cell: { label, tone, route }, words, trace }: Props & { cell: CardCell }): JSX.Element {
  const [show, hide] = [() => trace?.(route), () => trace?.()];
  useEffect(() => route && hide, [String(route)]);
  const pointing = { tabIndex: 0, onMouseEnter: show, onMouseLeave: hide, onFocus: show, onBlur: hide };
  return (
    <td class={tone} {...(route && pointing)}>
      {words.lessons.label(label)}
    </td>
  );
}

function Table({ head, rows, words, trace }: Props & Extract<Figure, { kind: "table" }>): JSX.Element {
  return (
    <table class={rows.length > 12 ? "values tall" : "values"}>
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
            <TableCell key={column} cell={cell} words={words} trace={trace} />
          ))}
        </tr>
      ))}
    </table>
  );
}

/** The pawns stand in the order of their bits, as the table's columns do. */
function Bits({ operation: { pawn, letters, mask, bit, result } }: { operation: Operation }): JSX.Element {
  const pawns = Array.from(mask, (_, place) => mask.length - 1 - place);
  const rows = { mask, [`1 << ${pawn}`]: bit, [`mask | 1 << ${pawn}`]: result };
  return (
    <table class="operation">
      <tr>
        <td />
        {pawns.map((it) => (
          <th key={it} scope="col">
            {letters[it]}
          </th>
        ))}
      </tr>
      {Object.entries(rows).map(([name, bits]) => (
        <tr key={name}>
          <th scope="row">{name}</th>
          {pawns.map((it, place) => (
            <td key={it} class={it === pawn ? "source" : ""}>
              {bits[place]}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function LessonCard({ card, words, trace }: Props & { card: Card }): JSX.Element {
  const { code, line, says, counters, operation, figure } = card;
  return (
    <div class="lesson" data-code={code}>
      <p class="sentence">{unbroken(words.lessons.sentence(says))}</p>
      <code>
        {words.lessons.code[code].map((text, at) => (
          <div key={at} aria-current={at === line ? "step" : undefined}>
            {text}
          </div>
        ))}
      </code>
      <div class="figures">
        {operation && <Bits operation={operation} />}
        {counters.length > 0 && (
          <dl>
            {counters.map(words.lessons.counter).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
      {figure?.kind === "table" && <Table {...figure} words={words} trace={trace} />}
      {figure?.kind === "tree" && (
        <>
          <Memo {...figure} words={words} />
          <p class="saving">{words.lessons.saving(...figure.savings)}</p>
          <div class="branches" tabIndex={0} role="group" aria-label={words.lessons.tree}>
            <Tree levels={figure.levels} words={words} />
          </div>
        </>
      )}
    </div>
  );
}

/** On the page, where pointing at a distance draws its route. */
export function LiveCard(props: { card: Card; words: Words }): JSX.Element {
  const { stage } = useApp();
  return <LessonCard {...props} trace={(route) => stage.trace(route)} />;
}
