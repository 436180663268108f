// A magnified panel over the board, with a frame round the place that it shows. It never takes a click.
import type { View } from "#page";
import type { Position } from "../state/puzzle.ts";
import { type Layout, layOut } from "./close-up-layout.ts";
import { type Point, type Rectangle, opacityNear } from "./geometry.ts";
import type { Passage } from "./passages.ts";

/** A pointer that has rested on the panel for this long makes it move aside. */
const MOVE_ASIDE_MS = 900;

const svgElement = (name: string): SVGElement => document.createElementNS("http://www.w3.org/2000/svg", name);

/** An SVG path of the frame, and of the two lines that join its outer corners to the panel's. */
function outlineOf({ frame, panel }: Layout): string {
  const corner = ({ left, top, width, height }: Rectangle, [across, down]: Point): string =>
    `${left + across * width} ${top + down * height}`;
  const across = panel.left + panel.width / 2 - frame.left - frame.width / 2;
  const down = panel.top + panel.height / 2 - frame.top - frame.height / 2;
  const first: Point = [down > 0 ? 1 : 0, across > 0 ? 0 : 1];
  const opposite: Point = [1 - first[0], 1 - first[1]];
  const lines = [first, opposite].map((it) => `M${corner(frame, it)}L${corner(panel, it)}`);
  return `M${corner(frame, [0, 0])}h${frame.width}v${frame.height}h${-frame.width}z${lines.join("")}`;
}

export class CloseUp {
  readonly canvas = document.createElement("canvas");
  private element = Object.assign(document.createElement("div"), { id: "close-up", ariaHidden: "true" });
  private outline = svgElement("path");
  private layout: Layout | undefined;
  /** What the layout was made for. The panel stays where it is for as long as this is the same. */
  private layoutKey: string | undefined;
  private pointer: Point | undefined;
  private moveAsideTimer: number | undefined;

  constructor(
    private board: HTMLCanvasElement,
    private redraw: () => void,
  ) {
    const drawing = svgElement("svg");
    drawing.append(this.outline);
    this.element.append(drawing, this.canvas);
  }

  get view(): View | undefined {
    return this.layout?.view;
  }

  /** From 0 to 1. The panel fades as the mouse comes near. */
  get opacity(): number {
    return this.layout ? opacityNear(this.layout.panel, this.pointer) : 0;
  }

  /** Takes the mouse's point on the board's canvas, or `undefined` once the mouse has left. */
  giveWayTo(pointer: Point | undefined): void {
    this.pointer = pointer;
    clearTimeout(this.moveAsideTimer);
    if (!this.layout || this.opacity === 1) return;
    this.moveAsideTimer = window.setTimeout(() => {
      this.layoutKey = undefined;
      this.redraw();
    }, MOVE_ASIDE_MS);
  }

  /** Shows a passage, and gives the view to paint on the panel, unless there is no room for one. */
  show({ board, routes = [] }: Position, view: View, { squares }: Passage): View | undefined {
    const key = JSON.stringify([view, squares]);
    if (key !== this.layoutKey) {
      this.layoutKey = key;
      const busy = routes.flat();
      this.layout = layOut(view, board, squares, busy, this.pointer) ?? layOut(view, board, squares, busy);
    }
    if (!this.layout) {
      this.element.remove();
      return undefined;
    }
    const { left, top, width, height } = this.layout.panel;
    this.canvas.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
    this.outline.setAttribute("d", outlineOf(this.layout));
    this.element.style.opacity = String(this.opacity);
    if (!this.element.isConnected) this.board.after(this.element);
    return this.layout.view;
  }

  hide(): void {
    this.layout = undefined;
    this.layoutKey = undefined;
    this.element.remove();
  }
}
