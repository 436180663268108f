// Runs Python in a worker. A fresh start only loads the code again, unless the worker had to be ended.
import type { Reply } from "#extras";
import { FUNCTIONS, type Instance, type Trial } from "../../tester/program.ts";
import type { Source } from "../../tester/source.ts";
import { JobError } from "../shell/runner.ts";
import type { FromPython, ToPython } from "./workers/python.ts";
import address from "./workers/python.ts?worker&url";

/** `signal` must be aborted in the end, which ends the worker. */
export function python({ code, task }: Source, signal: AbortSignal, onFetch: (share: number) => void): Trial["start"] {
  let worker: Worker | undefined;
  let isSound = false;
  const post = (message: ToPython): void => worker?.postMessage(message);
  signal.addEventListener("abort", () => worker?.terminate());

  const ask = (message: ToPython): Promise<FromPython> =>
    new Promise((resolve) => {
      worker!.onerror = () => resolve("failed");
      worker!.onmessage = ({ data }: MessageEvent<FromPython>) =>
        typeof data === "object" && "fetched" in data ? onFetch(data.fetched / PYODIDE_BYTES) : resolve(data);
      post(message);
    });

  return async (): Promise<Instance> => {
    signal.throwIfAborted();
    if (!isSound) {
      worker = new Worker(address, { type: "module" });
      const folder = new URL("pyodide/", document.baseURI).href;
      if ((await ask({ folder })) !== "ready") throw new JobError("download");
      isSound = true;
    }
    post({ code, name: FUNCTIONS[task] });
    return {
      async call(input): Promise<Reply> {
        isSound = false;
        const reply = await ask({ input });
        if (typeof reply !== "object" || "fetched" in reply) throw new JobError("worker");
        // A failure with a line was Python's own, and it lives on.
        isSound = "text" in reply || (reply.kind === "crashed" && Boolean(reply.line));
        return reply;
      },
      stop: () => void (isSound || worker?.terminate()),
    };
  };
}
