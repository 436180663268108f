// A picture for an exercise sheet, with the task written under it.
import { unbroken } from "../../common/words/format.ts";
import { imageOf, movedDown, svgFile } from "./svg.ts";
import { trace } from "./trace.ts";

export async function withTask(svg: string, task: string): Promise<string> {
  const { width, height } = await imageOf(svg);
  const text = Object.assign(document.createElement("p"), { textContent: unbroken(task) });
  text.style.cssText = `position: fixed; left: 100vw; width: ${width}px; padding: 8px 20px 16px; color: #000; font-size: 16px`;
  document.body.append(text);
  const lines = trace(text);
  const fullHeight = height + text.offsetHeight;
  text.remove();
  const paper = `<rect width="${width}" height="${fullHeight}" fill="#fff"/>\n`;
  return svgFile(width, fullHeight, paper + svg + movedDown(height, lines));
}
