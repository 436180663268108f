// The list of a capture game's turns.
import type { Turn } from "../../lib/types.ts";
import { type Child, h } from "../dom.ts";
import type { Capture } from "../state.ts";
import { timeline } from "../timeline.ts";
import { NAMES, place } from "../words.ts";

/** The step at which a turn begins, which is the number of moves before it. */
export const stepsBefore = (turns: Turn[], turn = turns.length): number =>
  turns.slice(0, turn).reduce((sum, { path }) => sum + path.length - 1, 0);

/** How many turns are over at a step. */
export const turnAt = (turns: Turn[], step: number): number =>
  turns.filter((_, turn) => stepsBefore(turns, turn + 1) <= step).length;

export function turnList(
  capture: Capture,
  turns: Turn[],
  remark: (turn: number) => Child = () => undefined,
): { list: HTMLElement; follow: (step: number) => void } {
  const rows = turns.map(({ player, pawn, path }, turn) =>
    h(
      "button",
      { onclick: () => timeline.seek(stepsBefore(turns, turn)) },
      h("span", "muted", `${turn + 1} `),
      h("span", "what", h("b", `player ${player}`, NAMES[player]), ` takes ${place(capture.pawns[pawn]!)} `),
      h("span", "bad", remark(turn)),
      h("span", "muted", ` +${path.length - 1} `),
      h("b", {}, String(stepsBefore(turns, turn + 1))),
    ),
  );
  const list = h("ol", { className: "turns", ariaLabel: "Turns" }, ...rows.map((row) => h("li", {}, row)));
  let current: HTMLElement | undefined;
  const follow = (step: number): void => {
    const row = rows[Math.min(turnAt(turns, step), rows.length - 1)];
    if (!row || row === current) return;
    if (current) current.ariaCurrent = null;
    (current = row).ariaCurrent = "true";
    // scrollIntoView would move the whole page on a phone.
    list.scrollTop = Math.min(
      row.offsetTop,
      Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
    );
  };
  return { list, follow };
}
