// Writes what an element shows as plain SVG, which slide programs read: its boxes, its lines and its text.
import { escaped } from "./svg.ts";

function tag(name: string, attributes: Record<string, string | number>, content = ""): string {
  const written = (value: string | number): string => (typeof value === "number" ? value.toFixed(1) : escaped(value));
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${written(value)}"`);
  return `<${name}${pairs.join("")}>${escaped(content)}</${name}>\n`;
}

/**
 * Gives a function that turns any CSS colour into `rgb(…)`, or "none" if it is transparent, by painting a pixel with
 * it.
 */
function colourConverter(): (colour: string) => string {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  const known = new Map<string, string>();
  return (colour) => {
    if (!known.has(colour)) {
      context.clearRect(0, 0, 1, 1);
      context.fillStyle = colour;
      context.fillRect(0, 0, 1, 1);
      const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
      known.set(colour, alpha ? `rgb(${red},${green},${blue})` : "none");
    }
    return known.get(colour)!;
  };
}

/** The parts of a text that stand on one line each, without the spaces at their ends. */
function linesOf(text: Text): { content: string; box: DOMRect }[] {
  const range = new Range();
  const boxOf = (start: number, end: number): DOMRect => {
    range.setStart(text, start);
    range.setEnd(text, end);
    return range.getBoundingClientRect();
  };
  const lines: { start: number; end: number; top: number }[] = [];
  for (const { index, 0: letter } of text.data.matchAll(/\S/gu)) {
    const { top, height } = boxOf(index, index + letter.length);
    const last = lines.at(-1);
    if (last && top < last.top + height / 2) last.end = index + letter.length;
    else lines.push({ start: index, end: index + letter.length, top });
  }
  return lines.map(({ start, end }) => ({ content: text.data.slice(start, end), box: boxOf(start, end) }));
}

const fitsVertically = (box: DOMRect, clip: DOMRect): boolean => box.top > clip.top - 1 && box.bottom < clip.bottom + 1;

/** All that `root` shows, as SVG elements whose origin is its top left corner. */
export function trace(root: HTMLElement): string {
  const { left, top } = root.getBoundingClientRect();
  const toRgb = colourConverter();

  function textElements(
    text: Text,
    { color, fontFamily, fontSize, fontWeight }: CSSStyleDeclaration,
    clip: DOMRect,
  ): string[] {
    const font = { fill: toRgb(color), "font-family": fontFamily, "font-size": fontSize, "font-weight": fontWeight };
    const shown = linesOf(text).filter(({ box }) => fitsVertically(box, clip));
    return shown.map(({ content, box }) => {
      const y = box.top - top + box.height / 2 + 0.35 * parseFloat(fontSize);
      return tag("text", { x: box.left - left, y, ...font }, content);
    });
  }

  /**
   * The SVG of an element and its children. `clip` is the nearest box that scrolls: what is out of sight there is left
   * out.
   */
  function shapes(element: Element, clip: DOMRect): string[] {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    // A drawing that is SVG already, with all its looks in its attributes, is copied.
    if (element.matches("svg[xmlns]")) {
      return [`<g transform="translate(${box.left - left} ${box.top - top})">${element.outerHTML}</g>\n`];
    }
    if (element instanceof SVGLineElement) {
      const corner = element.ownerSVGElement!.getBoundingClientRect();
      const [x1, x2] = [element.x1, element.x2].map((x) => corner.left - left + x.baseVal.value) as [number, number];
      const pen = {
        stroke: toRgb(style.stroke),
        "stroke-width": style.strokeWidth,
        "stroke-dasharray": style.strokeDasharray,
      };
      return [tag("line", { x1, x2, y1: corner.top - top, y2: corner.bottom - top, ...pen })];
    }
    if (element instanceof SVGPathElement) {
      const { a, b, c, d, e, f } = element.getScreenCTM()!;
      const colour = (value: string): string => (value === "none" ? value : toRgb(value));
      const pen = {
        fill: colour(style.fill),
        stroke: colour(style.stroke),
        "stroke-width": style.strokeWidth,
        "stroke-dasharray": style.strokeDasharray,
      };
      const place = {
        d: element.getAttribute("d")!,
        transform: `matrix(${[a, b, c, d, e - left, f - top].join(" ")})`,
      };
      return [tag("path", { ...place, ...pen, "stroke-linecap": "round", "stroke-linejoin": "round" })];
    }
    const fill = toRgb(style.backgroundColor);
    const borderWidth = parseFloat(style.borderTopWidth);
    const stroke = borderWidth > 0 ? toRgb(style.borderTopColor) : "none";
    const area = {
      x: box.left - left,
      y: box.top - top,
      width: Math.min(box.width, clip.right - box.left),
      height: box.height,
    };
    const rx = Math.min(parseFloat(style.borderTopLeftRadius), box.width / 2, box.height / 2);
    const isUnseen = (fill === "none" && stroke === "none") || !fitsVertically(box, clip);
    const own = isUnseen ? [] : [tag("rect", { ...area, rx, fill, stroke, "stroke-width": borderWidth })];
    const inner = style.overflowY === "auto" ? box : clip;
    const inside = (node: Node): string[] =>
      node instanceof Text ? textElements(node, style, inner) : shapes(node as Element, inner);
    return [...own, ...[...element.childNodes].flatMap(inside)];
  }

  return shapes(root, root.getBoundingClientRect()).join("");
}
