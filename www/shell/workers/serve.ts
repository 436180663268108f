import { type FromWorker, type JobName, type ToWorker, buffersIn } from "../jobs.ts";

type Exports = Partial<Record<JobName, (request: never, progress: (share: number) => void) => unknown>> & {
  initSync(source: { module: ArrayBuffer }): { memory: WebAssembly.Memory };
};

const reply = (message: FromWorker, transfer: Transferable[] = []): void => postMessage(message, { transfer });

/** Runs a module's jobs in this worker. */
export function serve(exports: Exports): void {
  let memory: WebAssembly.Memory;
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("module" in data) return void ({ memory } = exports.initSync(data));
      const result = exports[data.name]?.(data.request as never, (progress) => reply({ progress }));
      // A large board is handed over, not copied.
      reply({ result, memory: memory.buffer.byteLength }, buffersIn(result));
    } catch {
      // Requests are checked before they are sent, so a job fails only for want of memory.
      reply({ failure: "memory" });
    }
  });
}
