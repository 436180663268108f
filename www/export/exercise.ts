// A picture for an exercise sheet, with the task written under it.
import { unbroken } from "../words/format.ts";
import { imageOf } from "./shot.ts";
import { trace } from "./trace.ts";

export async function withTask(svg: string, task: string): Promise<string> {
  const { width, height } = await imageOf(svg);
  const text = Object.assign(document.createElement("p"), { textContent: unbroken(task) });
  text.style.cssText = `position: fixed; left: 100vw; width: ${width}px; padding: 8px 20px 16px; color: #000; font-size: 16px`;
  document.body.append(text);
  const [lines, whole] = [trace(text), height + text.offsetHeight];
  text.remove();
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${whole}" viewBox="0 0 ${width} ${whole}">
<rect width="${width}" height="${whole}" fill="#fff"/>\n${svg}<g transform="translate(0 ${height})">${lines}</g>\n</svg>\n`;
}
