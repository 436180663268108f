// A drawing on a sheet of paper, in real units.
import type { Box } from "./framing.ts";
import { XMLNS, boxOf } from "./svg.ts";

/** The shorter and the longer side, in millimetres. */
const PAPERS = { A4: [210, 297], A3: [297, 420], A2: [420, 594], A1: [594, 841] } as const;
export type Paper = keyof typeof PAPERS;

/** As a share of the sheet's shorter side. */
const MARGIN = 0.06;

/** The sheet is turned to suit the drawing. Its size is in millimetres. */
export function onPaper(svg: string, paper: Paper): { svg: string; sheet: Box } {
  const [drawing, [short, long]] = [boxOf(svg), PAPERS[paper]];
  const sheet = drawing.width > 1.05 * drawing.height ? { width: long, height: short } : { width: short, height: long };
  const margins = 2 * MARGIN * short;
  const scale = Math.max(drawing.width / (sheet.width - margins), drawing.height / (sheet.height - margins));
  const [across, down] = [sheet.width * scale, sheet.height * scale];
  const area = [(drawing.width - across) / 2, (drawing.height - down) / 2, across, down];
  const [x, y, width, height] = area.map((length) => length.toFixed(3));
  // A drawing begins with its ground, except for a plotter's, which must stay one path.
  const ground = / fill="(.+?)"/.exec(svg)![1];
  const content =
    ground === "none"
      ? svg.replace(/<\/?svg[^>]*>\n/g, "")
      : `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${ground}"/>\n${svg}`;
  const size = `width="${sheet.width}mm" height="${sheet.height}mm" viewBox="${x} ${y} ${width} ${height}"`;
  return { svg: `<svg ${XMLNS} ${size}>\n${content}</svg>\n`, sheet };
}
