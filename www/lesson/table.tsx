// The matrix of distances, and the table of masks.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { CardCell, Figure } from "#page";
import { NAMES } from "../../common/words/format.ts";
import { type CardProps, useFollowing } from "./props.ts";

/** Pointing at a distance draws its route. */
function Cell({ cell: { label, tone, route }, words, live }: CardProps & { cell: CardCell }): JSX.Element {
  const show = () => live?.app.stage.trace(route);
  const hide = () => live?.app.stage.trace();
  useEffect(() => route && hide, [String(route)]);
  const pointing = { tabIndex: 0, onMouseEnter: show, onMouseLeave: hide, onFocus: show, onBlur: hide };
  return (
    <td class={tone} {...(route && pointing)}>
      {words.lessons.label(label)}
    </td>
  );
}

export function Table(props: CardProps & Extract<Figure, { kind: "table" }>): JSX.Element {
  const { head, rows, words, card } = props;
  const box = useFollowing<HTMLTableSectionElement>(".current, .chosen", JSON.stringify(card.says));
  return (
    <table class={rows.length > 8 ? "figure values tall" : "figure values"}>
      <thead>
        <tr>
          <td />
          {head.map((title, column) => (
            <th key={column} scope="col">
              {words.lessons.label(title)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody ref={box} tabIndex={0} aria-label={words.lessons.table}>
        {rows.map(({ label, player, cells }, row) => (
          <tr key={row}>
            <th scope="row">
              {words.lessons.label(label)}
              {player && <small class={player}> {NAMES[player]}</small>}
            </th>
            {cells.map((cell, column) => (
              <Cell key={column} {...props} cell={cell} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
