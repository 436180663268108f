// The Export dialog. This folder is loaded when it is first opened.
import type { Show } from "../../pkg/wasm.js";
import { currentScreen } from "../app.ts";
import type { View } from "../board/camera.ts";
import { type Frame, stage } from "../board/stage.ts";
import { type Child, all, button, byId, fill, h } from "../dom.ts";
import { mention } from "../notice.ts";
import { store } from "../store.ts";
import { messageOf, numeral } from "../words.ts";
import { encodeGif } from "./gif.ts";
import { cropped, legible, overview, painted } from "./picture.ts";
import { type TextFormat, solutionText } from "./text.ts";

type PictureFormat = "svg" | "png" | "gif";

/** The longest side of a whole board that is still useful, and the side to offer in its place. */
const SIDES: Record<PictureFormat, { most: number; offered: number }> = {
  svg: { most: 4096, offered: 1600 },
  png: { most: 4096, offered: 1600 },
  gif: { most: 900, offered: 640 },
};
/** Beyond these, the text would pass the 16 MB that can be pasted back. */
const MOST_SQUARES: Record<TextFormat, number> = { csv: 2_200_000, json: 1_400_000, txt: 1_400_000 };

const dialog = byId<HTMLDialogElement>("export");
const reply = (...children: Child[]): void => fill(byId("export-reply"), children);
let making = new AbortController();

function save(content: Blob | string, format: string): void {
  const { rows, cols } = store.state[store.state.puzzle];
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const download = `knightwork-${store.state.puzzle}-${rows}x${cols}.${format}`;
  h("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  dialog.close();
  mention(`Saved ${download}.`);
}

async function render(format: PictureFormat, show: Show, frame: Frame): Promise<Blob | string | null | undefined> {
  if (format === "svg") return show.svg(frame);
  if (format === "png") {
    const density = Math.min(2, SIDES.png.most / Math.max(frame.view.width, frame.view.height));
    return new Promise((done) => painted(show, frame, density).canvas.toBlob(done));
  }
  const progress = h("progress", { ariaLabel: "Making the GIF" });
  reply(h("p", "row", progress, button("Cancel", stop)));
  return encodeGif(show, frame, making.signal, (share) => (progress.value = share));
}

function stop(): void {
  making.abort();
  making = new AbortController();
  reply();
}

async function savePicture(format: PictureFormat, view: View): Promise<void> {
  // A show of its own, as the board's is freed by the next edit.
  const show = currentScreen().show();
  try {
    const content = await render(format, show, { ...stage.frame, view });
    if (content) save(content, format);
  } catch (error) {
    reply(h("p", "bad", `The picture could not be made. ${messageOf(error)}`));
  } finally {
    show.free();
  }
}

function exportPicture(format: PictureFormat): unknown {
  const board = store.state[store.state.puzzle];
  if (byId<HTMLSelectElement>("export-area").value === "screen")
    return savePicture(format, cropped(board, stage.frame.view));
  const [view, { most, offered }] = [legible(board), SIDES[format]];
  if (Math.max(view.width, view.height) <= most) return savePicture(format, view);
  const smaller = overview(board, offered);
  const size = ({ width, height }: View): string => `${numeral(width)} × ${numeral(height)}`;
  return reply(
    h("p", {}, `With every square legible, this picture would be ${size(view)} pixels, which is too big to be useful.`),
    button(`Save a smaller one, ${size(smaller)}`, () => savePicture(format, smaller), "primary"),
  );
}

function exportText(format: TextFormat): void {
  const solution = currentScreen().solution?.();
  if (!solution) return reply(h("p", {}, "There is no solution to save: finish the game, or wait for the answer."));
  if ("steps" in solution && solution.steps.length > MOST_SQUARES[format]) {
    const other =
      solution.steps.length <= MOST_SQUARES.csv ? "The CSV grid is small enough." : "Copy link keeps it whole.";
    return reply(h("p", {}, `This tour would be too much text to paste back in. ${other}`));
  }
  save(solutionText(format, solution), format);
}

dialog.addEventListener("close", stop);
for (const choice of all<HTMLButtonElement>("#export [name]")) {
  choice.addEventListener("click", () => {
    stop();
    if (choice.name === "picture") exportPicture(choice.value as PictureFormat);
    else exportText(choice.value as TextFormat);
  });
}

export const openExport = (): void => dialog.showModal();
