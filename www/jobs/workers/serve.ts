import { type FromWorker, type JobName, type ToWorker, buffersIn } from "../jobs.ts";

type Exports = Partial<Record<JobName, (request: never, listener: never) => unknown>> & {
  initSync(source: { module: ArrayBuffer }): { memory: WebAssembly.Memory };
};

const reply = (message: FromWorker, transfer: Transferable[] = []): void => postMessage(message, { transfer });

/** The module marks its own such error. A browser's is known only by its words. */
const isOutOfMemory = (error: unknown): boolean =>
  (error instanceof Error && "outOfMemory" in error) || /out of memory|allocation failed/i.test(String(error));

/** Only some browsers begin a stack with the message. */
function describe(error: unknown): string {
  const [message, stack] = [String(error), (error instanceof Error && error.stack) || ""];
  return stack.startsWith(message) ? stack : `${message}\n${stack}`;
}

/** Runs a module's jobs in this worker. */
export function serve(exports: Exports): void {
  let memory: WebAssembly.Memory;
  let answer: (value: unknown) => void;
  /** Only a job that asks a question waits for this. */
  function tell(event: unknown): Promise<unknown> {
    reply({ event });
    return new Promise((resolve) => (answer = resolve));
  }
  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    try {
      if ("module" in data) return void ({ memory } = exports.initSync(data));
      if ("answer" in data) return answer(data.answer);
      const result = await exports[data.name]?.(data.request as never, tell as never);
      // A large board is handed over, not copied.
      reply({ result, memory: memory.buffer.byteLength }, buffersIn(result));
    } catch (error) {
      reply({ failure: isOutOfMemory(error) ? "memory" : "crash", cause: describe(error) });
    }
  });
}
