import { type InitOutput, initSync } from "../pkg/wasm.js";
import { type FromWorker, JOBS, type ToWorker } from "./jobs.ts";
import { messageOf } from "./words.ts";

let instance: InitOutput;

const reply = (message: FromWorker, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("module" in data) return void (instance = initSync({ module: data.module }));
    const result = JOBS[data.name](data.request as never, (progress) => reply({ progress }));
    const buffers = Object.values(result).flatMap((field) => (ArrayBuffer.isView(field) ? [field.buffer] : []));
    reply({ result, memory: instance.memory.buffer.byteLength }, buffers);
  } catch (error) {
    const starved = error instanceof RangeError || error instanceof WebAssembly.RuntimeError;
    reply({ failure: starved ? "The solver stopped, most likely for want of memory." : messageOf(error) });
  }
});
