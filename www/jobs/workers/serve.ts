// The worker's side of runner.ts: it receives jobs, calls the module, and posts back what comes of them.
import { type FromWorker, type JobName, type ToWorker, buffersIn } from "../jobs.ts";

type Exports = Partial<Record<JobName, (request: never, listener: never) => unknown>> & {
  initSync(source: { module: ArrayBuffer }): { memory: WebAssembly.Memory };
};

const reply = (message: FromWorker, transfer: Transferable[] = []): void => postMessage(message, { transfer });

/** The module sets `outOfMemory` on its own error. The browser's error can be told only by its message. */
const isOutOfMemory = (error: unknown): boolean =>
  (error instanceof Error && "outOfMemory" in error) || /out of memory|allocation failed/i.test(String(error));

/** An error's message and stack. Only some browsers begin the stack with the message. */
function describe(error: unknown): string {
  const message = String(error);
  const stack = (error instanceof Error && error.stack) || "";
  return stack.startsWith(message) ? stack : `${message}\n${stack}`;
}

/** Runs a module's jobs in this worker. */
export function serve(exports: Exports): void {
  let memory: WebAssembly.Memory;
  let answer: (value: unknown) => void;
  /** Passes a job's event to the page. The promise gives the page's answer, and only a question awaits it. */
  function tell(event: unknown): Promise<unknown> {
    reply({ event });
    return new Promise((resolve) => {
      answer = resolve;
    });
  }
  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("module" in data) {
        memory = exports.initSync(data).memory;
        return;
      }
      if ("answer" in data) return answer(data.answer);
      const result = await exports[data.name]?.(data.request as never, tell as never);
      // The result's buffers are transferred and not copied, as a large tour's are megabytes long.
      reply({ result, memory: memory.buffer.byteLength }, buffersIn(result));
    } catch (error) {
      reply({ failure: isOutOfMemory(error) ? "memory" : "crash", cause: describe(error) });
    }
  });
}
