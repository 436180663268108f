// SVG files, as text.
import type { Box } from "./framing.ts";

export const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';

/** Safe in the text and in the quoted attributes of XML and HTML. */
export const escaped = (text: string): string =>
  text.replace(/[<>&"]/g, (letter) => (letter === "&" ? "&amp;" : `&#${letter.charCodeAt(0)};`));

export const svgFile = (width: number, height: number, elements: string): string =>
  `<svg ${XMLNS} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">\n${elements}\n</svg>\n`;

export const movedDown = (down: number, elements: string): string =>
  `<g transform="translate(0 ${down})">${elements}</g>`;

/** The size of a drawing in its own units. */
export function boxOf(svg: string): Box {
  const [, width, height] = /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(svg)!;
  return { width: Number(width), height: Number(height) };
}

export const addressOf = (svg: string): string => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

export async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
