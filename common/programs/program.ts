// Lets the judge call a user's program, wherever that runs. The page and the command share this folder.
import type { Call, Finding, Input, Reply, Stage, Task, testProgram } from "#readers";

/** One run of the program. Its calls share whatever the code keeps. */
export interface Instance {
  /** Never rejects for a fault of the user's code: that is a reply. */
  call(input: Input): Promise<Reply>;
  /** Asked after a timeout, where running out of memory is silent. */
  hasDied?(): Promise<boolean>;
  /** Ends it, even in the middle of a call. */
  stop(): void;
}

export interface Trial {
  task: Task;
  start: () => Instance | Promise<Instance>;
  onStage: (stage: Stage) => void;
  signal: AbortSignal;
}

export const FUNCTIONS: Record<Task, string> = { capture: "maxMoves", tour: "tourOfKnight" };

/** As LeetCode's test box takes it. */
export const testBox = (input: Input): string => input.map((argument) => JSON.stringify(argument)).join("\n");

function within(seconds: number, signal: AbortSignal, reply: Promise<Reply>): Promise<Reply> {
  const done = new AbortController();
  return new Promise<Reply>((resolve, reject) => {
    const timer = setTimeout(resolve, seconds * 1000, { kind: "timeout" });
    done.signal.addEventListener("abort", () => clearTimeout(timer));
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    reply.then(resolve, reject);
  }).finally(() => done.abort());
}

/** Rejects with the signal's reason, or with whatever `start` throws. */
export async function test(judge: typeof testProgram, { task, start, onStage, signal }: Trial): Promise<Finding> {
  // The judge's clock must not count a download.
  let instance: Instance | undefined = await start();
  function stop(): void {
    instance?.stop();
    instance = undefined;
  }
  async function call({ input, fresh, seconds, stage }: Call): Promise<Reply> {
    onStage(stage);
    if (fresh) stop();
    instance ??= await start();
    signal.throwIfAborted();
    let reply = await within(seconds, signal, instance.call(input));
    if (reply.kind === "timeout" && (await instance.hasDied?.())) reply = { kind: "out-of-memory" };
    if (!("text" in reply)) stop();
    return reply;
  }
  return judge({ task }, call).finally(stop);
}
