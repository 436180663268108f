// Lets the judge call a user's program, wherever that runs. The page and the command share this folder.
// It only reports what it sees: every verdict is decided in src/judge/program/verdict.rs.
import type { Call, Finding, Observation, Plan, Reply, Stage, testProgram } from "#readers";
import { type Heard, SILENCE } from "./transcript.ts";

/** One run of the program. Its calls share whatever the code keeps. */
export interface Instance {
  /** Never rejects for a fault of the user's code: that is a reply. */
  call(call: Call): Promise<Reply>;
  /** What the latest call has printed and read so far. */
  heard?(): Heard;
  /** Asked after a timeout, where a sandbox can end in silence. */
  isLost?(): Promise<boolean>;
  /** Ends it, even in the middle of a call. */
  stop(): void;
}

export interface Trial {
  plan: Plan;
  /** `listens` is whether what a function prints is wanted. */
  start: (listens: boolean) => Instance | Promise<Instance>;
  onStage: (stage: Stage) => void;
  signal: AbortSignal;
}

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
export async function test(judge: typeof testProgram, { plan, start, onStage, signal }: Trial): Promise<Finding> {
  // The judge's clock must not count a download.
  let instance: Instance | undefined = await start(false);
  function stop(): void {
    instance?.stop();
    instance = undefined;
  }
  async function observe(call: Call): Promise<Observation> {
    onStage(call.stage);
    if (call.fresh) stop();
    instance ??= await start(call.listens);
    signal.throwIfAborted();
    let reply = await within(call.seconds, signal, instance.call(call));
    if (reply.kind === "timeout" && (await instance.isLost?.())) reply = { kind: "lost" };
    const heard = instance.heard?.() ?? SILENCE;
    if (reply.kind !== "returned" && reply.kind !== "ended") stop();
    return { reply, ...heard };
  }
  return judge(plan, observe).finally(stop);
}
