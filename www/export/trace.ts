// Writes what an element shows as plain SVG, which slide programs read: its boxes, its lines and its text.
import { escaped } from "./svg.ts";

function tag(name: string, attributes: Record<string, string | number>, content = ""): string {
  const written = (value: string | number): string => (typeof value === "number" ? value.toFixed(1) : escaped(value));
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${written(value)}"`);
  return `<${name}${pairs.join("")}>${escaped(content)}</${name}>\n`;
}

/** Any colour of CSS as plain RGB, or "none". */
function painter(): (colour: string) => string {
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
    const [{ top, height }, last] = [boxOf(index, index + letter.length), lines.at(-1)];
    if (last && top < last.top + height / 2) last.end = index + letter.length;
    else lines.push({ start: index, end: index + letter.length, top });
  }
  return lines.map(({ start, end }) => ({ content: text.data.slice(start, end), box: boxOf(start, end) }));
}

/** The elements of an SVG whose corner is the root's. */
export function trace(root: HTMLElement): string {
  const [{ left, top }, paint] = [root.getBoundingClientRect(), painter()];

  function words(text: Text, { color, fontFamily, fontSize, fontWeight }: CSSStyleDeclaration): string[] {
    const font = { fill: paint(color), "font-family": fontFamily, "font-size": fontSize, "font-weight": fontWeight };
    return linesOf(text).map(({ content, box }) => {
      const y = box.top - top + box.height / 2 + 0.35 * parseFloat(fontSize);
      return tag("text", { x: box.left - left, y, ...font }, content);
    });
  }

  function shapes(element: Element): string[] {
    const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
    if (element instanceof SVGLineElement) {
      const corner = element.ownerSVGElement!.getBoundingClientRect();
      const [x1, x2] = [element.x1, element.x2].map((x) => corner.left - left + x.baseVal.value) as [number, number];
      const pen = {
        stroke: paint(style.stroke),
        "stroke-width": style.strokeWidth,
        "stroke-dasharray": style.strokeDasharray,
      };
      return [tag("line", { x1, x2, y1: corner.top - top, y2: corner.bottom - top, ...pen })];
    }
    const [fill, edge] = [paint(style.backgroundColor), parseFloat(style.borderTopWidth)];
    const stroke = edge > 0 ? paint(style.borderTopColor) : "none";
    const area = { x: box.left - left, y: box.top - top, width: box.width, height: box.height };
    const rx = Math.min(parseFloat(style.borderTopLeftRadius), box.width / 2, box.height / 2);
    const own =
      fill === "none" && stroke === "none" ? [] : [tag("rect", { ...area, rx, fill, stroke, "stroke-width": edge })];
    const inside = (node: Node): string[] => (node instanceof Text ? words(node, style) : shapes(node as Element));
    return [...own, ...[...element.childNodes].flatMap(inside)];
  }

  return shapes(root).join("");
}
