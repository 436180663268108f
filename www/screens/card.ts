// What stands beside the board in a lesson: a sentence, the code, and a table or a tree.
import type { Player, Square } from "../../lib/types.ts";
import { stage } from "../board/stage.ts";
import { type Child, fill, h } from "../dom.ts";
import { NAMES } from "../words.ts";
import type { Screen } from "./screen.ts";

/** As in src/explain/card.rs. */
interface Card {
  code: string[];
  line: number;
  sentence: string;
  counters: [name: string, value: string][];
  head: string[];
  rows: Row[];
}

interface Row {
  label: string;
  player?: Player;
  cells: Cell[];
}

interface Cell {
  text: string;
  tone: string;
  route?: [Square, Square];
}

function pointAt(route?: [Square, Square]): void {
  stage.route = route;
  stage.redraw();
}

function tableCell({ text, tone, route }: Cell): HTMLElement {
  const [onmouseenter, onmouseleave] = [() => pointAt(route), () => pointAt()];
  const pointing = { tabIndex: 0, onmouseenter, onmouseleave, onfocus: onmouseenter, onblur: onmouseleave };
  return h("td", { className: tone, ...(route && pointing) }, text);
}

function table({ head, rows }: Card): HTMLElement {
  const line = ({ label, player, cells }: Row): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, label, player && h("small", player, ` ${NAMES[player]}`)),
      ...cells.map(tableCell),
    );
  const titles = h("tr", {}, h("td"), ...head.map((title) => h("th", { scope: "col" }, title)));
  return h("table", rows.length > 12 ? "tall" : "", titles, ...rows.map(line));
}

/** Only the open branch unfolds, so each level hangs from one node of the level above. */
function tree({ rows }: Card): HTMLElement {
  const centre = (index: number, { cells }: Row): number => (index + 0.5) / cells.length;
  const levels = rows.map((row, depth) => {
    const nodes = h("div", "nodes", ...row.cells.map(({ text, tone }) => h("div", {}, h("span", tone, text))));
    const above = rows[depth - 1];
    if (above) {
      const parent = centre(
        above.cells.findIndex(({ tone }) => tone === "source" || tone === "current"),
        above,
      );
      const [from, to] = [Math.min(parent, centre(0, row)), Math.max(parent, 1 - centre(0, row))];
      nodes.style.cssText = `--parent: ${parent}; --from: ${from}; --to: ${to}`;
    }
    return h("div", `level ${row.player ?? "root"}`, h("b", {}, row.label), nodes);
  });
  return h("div", "tree", ...levels);
}

function parts(card: Card): Child[] {
  const code = card.code.map((text, line) => h("div", line === card.line ? { ariaCurrent: "step" } : {}, text));
  const counters = card.counters.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return [
    // A square never breaks across lines.
    h("p", "sentence", card.sentence.replace(/, (?=\d+\))/g, ",\u00a0")),
    h("div", "code", h("code", {}, ...code), counters.length > 0 && h("dl", {}, ...counters)),
    card.rows.length > 0 && (card.head.length ? table(card) : tree(card)),
  ];
}

/** The part of a screen that every lesson shares. `extra` goes under the card. */
export function lesson(...extra: Child[]): Pick<Screen, "panel" | "follow" | "opening" | "pace"> {
  const element = h("div", "lesson");
  let shown: number | undefined;
  function follow(step: number): void {
    if (step === shown) return;
    shown = step;
    const card: Card | undefined = stage.show?.card(step);
    fill(element, card ? parts(card) : []);
    pointAt();
  }
  return { panel: [element, ...extra], follow, opening: "pause", pace: 1 };
}
