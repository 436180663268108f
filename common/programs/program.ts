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
  /** Whether the sandbox has died. It is asked after a timeout, as a worker that fills its heap dies in silence. */
  isLost?(): Promise<boolean>;
  /** Ends it, even in the middle of a call. */
  stop(): void;
}

export interface Trial {
  plan: Plan;
  /** Starts a new instance. With `listens`, it must record what a function prints; otherwise it may discard that. */
  start: (listens: boolean) => Instance | Promise<Instance>;
  onStage: (stage: Stage) => void;
  signal: AbortSignal;
  /** Multiplies the judge's time limits. It is 1, except in this project's own tests: see `readTimeScale`. */
  timeScale: number;
}

/** The scale never cuts a limit below this, as a process or a worker needs time just to start. */
const MIN_SCALED_SECONDS = 1;

/**
 * Reads a setting such as "0.25", with which this project's tests wait less for a program that is meant to time out.
 * A verdict still names the full limit. Anything but a number above 0 and below 1 gives 1.
 */
export function readTimeScale(setting: string | undefined): number {
  const scale = Number(setting);
  return scale > 0 && scale < 1 ? scale : 1;
}

export const scaledSeconds = (seconds: number, timeScale: number): number =>
  Math.max(seconds * timeScale, Math.min(seconds, MIN_SCALED_SECONDS));

/** The reply, or a timeout if it has not come in so many seconds. */
function within(seconds: number, signal: AbortSignal, reply: Promise<Reply>): Promise<Reply> {
  const done = new AbortController();
  return new Promise<Reply>((resolve, reject) => {
    const timer = setTimeout(resolve, seconds * 1000, { kind: "timeout" });
    done.signal.addEventListener("abort", () => clearTimeout(timer));
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    reply.then(resolve, reject);
  }).finally(() => done.abort());
}

/** Has the judge test a program. Rejects with the signal's reason, or with whatever `start` throws. */
export async function test(judge: typeof testProgram, trial: Trial): Promise<Finding> {
  const { plan, start, onStage, signal, timeScale } = trial;
  // The first instance starts before the judge's clock does, as starting may mean downloading Python.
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
    let reply = await within(scaledSeconds(call.seconds, timeScale), signal, instance.call(call));
    if (reply.kind === "timeout" && (await instance.isLost?.())) reply = { kind: "lost" };
    const heard = instance.heard?.() ?? SILENCE;
    if (reply.kind !== "returned" && reply.kind !== "ended") stop();
    return { reply, ...heard };
  }
  return judge(plan, observe).finally(stop);
}
