// The order of the eight moves: dragged, chosen, or pasted from a program.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Square } from "#page";
import { ORDERS } from "../../common/leaps.ts";
import { job } from "../jobs/jobs.ts";
import { run } from "../jobs/runner.ts";
import { Select } from "../components/widgets.tsx";
import type { CardProps } from "./props.ts";
import "./move-order.css";

type Props = CardProps & { moves: Square[]; live: NonNullable<CardProps["live"]> };

/** A longer paste is no table of moves. The field's `data-longest` has the page read it as any other paste. */
const MAX_PASTE_LENGTH = 200_000;

const moved = (moves: Square[], from: number, to: number): Square[] =>
  moves.toSpliced(from, 1).toSpliced(Math.max(0, to), 0, moves[from]!);

function Leaps({ moves: given, words, live }: Props): JSX.Element {
  // The order is also kept here, as `given` changes only when its forecast is ready, and the user may move another leap
  // before that.
  const [moves, setMoves] = useState(given);
  useLayoutEffect(() => setMoves(given), [given]);
  const [drag, setDrag] = useState<{ from: number; to: number }>();
  function reorder(order: Square[]): void {
    setMoves(order);
    live.act({ type: "order", moves: order });
  }
  function placeAt({ clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement }): number {
    const { left, width } = currentTarget.getBoundingClientRect();
    return Math.max(0, Math.min(7, Math.floor((8 * (clientX - left)) / width)));
  }
  function shift(event: KeyboardEvent, from: number): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    reorder(moved(moves, from, from + by));
    const button = event.currentTarget as HTMLElement;
    requestAnimationFrame(() => button.focus());
  }
  const shown = drag ? moved(moves, drag.from, drag.to) : moves;
  return (
    <ol
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from: placeAt(event), to: placeAt(event) });
      }}
      onPointerMove={(event) => drag && setDrag({ ...drag, to: placeAt(event) })}
      onPointerUp={() => reorder(shown)}
      onLostPointerCapture={() => setDrag(undefined)}
    >
      {shown.map(([down, right], at) => (
        <li key={`${down} ${right}`}>
          <button
            class={at === drag?.to ? "held" : ""}
            title={words.lab.howToOrder}
            onKeyDown={(event) => shift(event, at)}
          >
            <small>{at + 1}</small>
            <svg viewBox="-3 -3 6 6" aria-hidden>
              <path
                d="M-2.4 0H2.4M.9-1.2L2.4 0L.9 1.2"
                transform={`rotate(${(Math.atan2(down, right) * 180) / Math.PI})`}
              />
            </svg>
            <span>{`${down},${right}`.replaceAll("-", "−")}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Choices({ moves, words, live }: Props): JSX.Element {
  const [text, setText] = useState("");
  const { store } = live.app;
  const reorder = (order: Square[]): void => live.act({ type: "order", moves: order });
  const preset = Object.entries(ORDERS).find(([, order]) => String(order) === String(moves))?.[0] ?? "own";
  async function read(written: string): Promise<void> {
    try {
      const table = await run(job("readMoveTable", { text: written }));
      if ("fault" in table) return store.warn((it) => it.lab.fault(table.fault));
      setText("");
      reorder(table.moves);
      store.notify({ say: (it) => it.lab.read(table.moves) });
    } catch (error) {
      store.fail(error);
    }
  }
  const { own, ...presets } = words.lab.orders;
  return (
    <p class="row">
      <Select
        label={words.lab.order}
        choices={preset === "own" ? { own, ...presets } : presets}
        value={preset}
        onChange={(name) => reorder(ORDERS[name as keyof typeof ORDERS])}
      />
      <textarea
        rows={1}
        data-longest={MAX_PASTE_LENGTH}
        aria-label={words.lab.pasteTable}
        placeholder={words.lab.pasteTable}
        value={text}
        onInput={({ currentTarget: { value }, inputType }) => {
          setText(value);
          if (/Paste|Drop/.test(inputType)) void read(value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
        onChange={({ currentTarget: { value } }) => value.trim() && read(value)}
      />
    </p>
  );
}

export function MoveOrder(props: Props): JSX.Element {
  return (
    <div class="order">
      <p class="muted">{props.words.lab.dragOrder}</p>
      <Leaps {...props} />
      <Choices {...props} />
    </div>
  );
}
