// Lets the judge call a user's program, wherever that runs. The page and the command share this folder.
import type { Call, Finding, Input, Plan, Reply, Stage, Whole, testProgram } from "#readers";
import { masked } from "./languages.ts";
import { type Source, readsArguments, readsInput } from "./source.ts";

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
  plan: Plan;
  start: () => Instance | Promise<Instance>;
  onStage: (stage: Stage) => void;
  signal: AbortSignal;
}

/** Why a finding is no verdict on the code. */
export type Obstacle = { kind: "no-tour" | "needs-input" | "needs-arguments" } | { kind: "lacking"; message: string };

export const LONGEST_SIDE = 30;

/** How each language says that a library, a screen or Python 2 is missing. */
const LACKS = [
  /No module named|Cannot find (?:module|package)|file not found|^[\w./]+\.h\w*: No such file/,
  /package [a-z]\w*\.\S+ does not exist|unresolved (?:import|module or unlinked crate) `(?!std)/,
  /HeadlessException|TclError|\b(?:document|window|prompt|alert) is not defined/,
  /Missing parentheses in call to 'print'|'raw_input' is not defined/,
];

/** A name in braces that a template cannot have. */
export const unknownKey = (template: string): string | undefined => /\{(?!(?:[mnrc]|[rc]1)\})\w*\}/.exec(template)?.[0];

export function planFor(source: Source, whole: Whole): Plan {
  const { task, ground, lenient, code, language } = source;
  const starved = task === "tour" && !whole.template && readsInput(source);
  return { task, code: masked(code, language), lenient, whole: ground === "whole" ? { ...whole, starved } : undefined };
}

export function obstacleTo({ cases, failure, tour }: Finding, { whole }: Plan, source?: Source): Obstacle | undefined {
  if (!failure) return cases ? undefined : { kind: "no-tour" };
  const { reply } = failure;
  if ("message" in reply && LACKS.some((lack) => lack.test(reply.message))) {
    return { kind: "lacking", message: reply.message };
  }
  if (!whole || !source || reply.kind === "unbuilt") return undefined;
  if (whole.starved) return { kind: "needs-input" };
  return !tour && reply.kind !== "timeout" && readsArguments(source) ? { kind: "needs-arguments" } : undefined;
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
  return judge(plan, call).finally(stop);
}
