// A drawing on a sheet of paper, in real units.
import type { Box } from "./framing.ts";
import { XMLNS, boxOf } from "./svg.ts";

/** The shorter and the longer side, in millimetres. */
const PAPERS = { A4: [210, 297], A3: [297, 420], A2: [420, 594], A1: [594, 841] } as const;
export type Paper = keyof typeof PAPERS;

/** The margin, as a share of the sheet's shorter side. */
const MARGIN = 0.06;

/** Centres a drawing on a sheet, landscape if the drawing is clearly wide. The `sheet` returned is in millimetres. */
export function onPaper(svg: string, paper: Paper): { svg: string; sheet: Box } {
  const drawing = boxOf(svg);
  const [short, long] = PAPERS[paper];
  const sheet = drawing.width > 1.05 * drawing.height ? { width: long, height: short } : { width: short, height: long };
  const margins = 2 * MARGIN * short;
  // The drawing's units per millimetre. The drawing keeps its coordinates, and the view box grows round it.
  const scale = Math.max(drawing.width / (sheet.width - margins), drawing.height / (sheet.height - margins));
  const across = sheet.width * scale;
  const down = sheet.height * scale;
  const area = [(drawing.width - across) / 2, (drawing.height - down) / 2, across, down];
  const [x, y, width, height] = area.map((length) => length.toFixed(3));
  // A drawing's first fill is its background, which is spread over the sheet. The line for a plotter has
  // `fill="none"` and must stay a single path, so it gets no rectangle and loses its own <svg> tags.
  const background = / fill="(.+?)"/.exec(svg)![1];
  const content =
    background === "none"
      ? svg.replace(/<\/?svg[^>]*>\n/g, "")
      : `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${background}"/>\n${svg}`;
  const size = `width="${sheet.width}mm" height="${sheet.height}mm" viewBox="${x} ${y} ${width} ${height}"`;
  return { svg: `<svg ${XMLNS} ${size}>\n${content}</svg>\n`, sheet };
}
