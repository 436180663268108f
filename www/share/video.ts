// A video of a replay. It is loaded apart from the dialog, as the muxer is large.
import {
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
  getFirstEncodableVideoCodec,
} from "mediabunny";
import { type Film, frames, projectorOf } from "./film.ts";
import { FRAME_RATE } from "./schedule.ts";

/**
 * Encodes a film, or gives undefined if the browser has no encoder. H.264 is preferred, as every phone and chat plays
 * it.
 */
export async function encodeVideo(
  film: Film,
  signal: AbortSignal,
  progress: (share: number) => void,
): Promise<{ content: Blob; extension: string } | undefined> {
  const quality = new Quality("very-high");
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], { ...film.pixels, quality });
  if (!codec) return undefined;
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const projector = projectorOf(film);
  const source = new CanvasSource(projector.context.canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: FRAME_RATE });
  try {
    await output.start();
    let frame = 0;
    for await (const { seconds } of frames(film, projector, signal, progress))
      await source.add(frame++ / FRAME_RATE, seconds);
    await output.finalize();
  } catch (error) {
    // Cancelling releases the browser's encoder.
    await output.cancel();
    throw error;
  }
  return { content: new Blob([output.target.buffer!]), extension: format.fileExtension };
}
