// The bits of a mask under their pawns' letters, and the figures of the lesson on it.
import type { JSX } from "preact";
import type { CaptureOrder, Growth as GrowthRow } from "#page";
import { numeral } from "../../common/words/format.ts";
import type { CardProps } from "./props.ts";
import "./mask.css";

/** In the lesson on the mask, each bit is a button that flips it. */
export function Bits({ card: { lesson, mask }, words: { lessons }, live }: CardProps): JSX.Element {
  const flips = lesson === "mask" && live;
  return (
    <p class="bits" role="group" aria-label={lessons.mask}>
      <span aria-hidden="true">{lessons.mask}</span>
      {mask.map(({ letter, isSet }) => {
        const Bit = flips ? "button" : "span";
        const control = flips && { "aria-pressed": isSet, onClick: () => live.act({ type: "flip", letter }) };
        return (
          <Bit key={letter} class={isSet ? "bit set" : "bit"} {...control}>
            <small>{letter}</small> <b>{Number(isSet)}</b>
          </Bit>
        );
      })}
    </p>
  );
}

export function Orders({ orders, words: { lessons } }: CardProps & { orders: CaptureOrder[] }): JSX.Element {
  return (
    <table class="plain orders">
      <Head titles={lessons.orderColumns} />
      <tbody>
        {orders.map(({ pawns, moves, bits }) => (
          <tr key={String(pawns)}>
            <th scope="row">{pawns.join(" → ")}</th>
            <td>{moves}</td>
            <td class="same">{bits}</td>
            <td class="same">{pawns.at(-1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Growth({ rows, words: { lessons } }: CardProps & { rows: GrowthRow[] }): JSX.Element {
  return (
    <table class="plain growth">
      <Head titles={lessons.growthColumns} />
      <tbody>
        {rows.map(({ pawns, orders, states }) => (
          <tr key={pawns}>
            <th scope="row">{pawns}</th>
            <td>{numeral(orders)}</td>
            <td>{numeral(states)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Head({ titles }: { titles: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}
