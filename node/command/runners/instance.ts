// What the runners share. A driver is the code round a solution that takes cases and gives replies.
import type { SpawnOptions } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import type { Input, Reply } from "#readers";
import type { RunnableSource } from "../../../common/programs/attempts.ts";
import type { Instance } from "../../../common/programs/program.ts";
import type { Child, Ending } from "./child.ts";
import { type Explain, forcedEnd, howItEnded, endingWithStderr } from "./ending.ts";
import type { Workspace } from "./workspace.ts";

export interface Solution extends RunnableSource {
  /** The texts of the source files beside it, by their names. */
  neighbours: Record<string, string>;
}

export type Start = (listens: boolean) => Instance;
export interface Prepared {
  start: Start;
  /** The compiler or the runtime, with its version. */
  toolchain?: string;
}
export type Runner = (solution: Solution, workspace: Workspace) => Prepared | Promise<Prepared>;

/** Starts the program, with these streams and these additions to its environment. */
export type Launch = (options: Pick<SpawnOptions, "stdio" | "env">) => Child;

/** The name of the user's code in the scratch folder, which none of its neighbours is likely to have. */
export const TESTED_NAME = "KnightworkTested";

// The markers that begin a driver's lines on standard error, where the solution may write too. Each file in drivers/
// has its own copy of them.
const READY = "@knightwork-ready";
const REPLY = "@knightwork-reply ";
/** Set for a driver that is to let the solution print, on standard output. */
const LISTENING = { KNIGHTWORK_LISTENS: "1" };

const MAX_REPLY_LENGTH = 1 << 20;
/**
 * How long to wait after a reply for what the solution printed before it, which comes through another pipe and may
 * arrive later.
 */
const DRAIN_MS = 30;

/** Code that cannot be started gives the same reply to every call. */
export function alwaysReplying(reply: Reply): Start {
  return () => ({ call: async () => reply, stop() {} });
}

export function replyIn(line: string): Reply | undefined {
  if (!line.startsWith(REPLY)) return undefined;
  try {
    return JSON.parse(line.slice(REPLY.length));
  } catch {
    return { kind: "uncalled", message: "its answer was garbled." };
  }
}

function onLines({ process: { stderr } }: Child, onLine: (line: string) => void): void {
  let unfinished = "";
  stderr!.on("data", (text: string) => {
    const lines = (unfinished + text).split(/\r?\n/);
    unfinished = lines.pop()!.slice(-MAX_REPLY_LENGTH);
    lines.forEach(onLine);
  });
}

/** A driver is one process that serves many calls. Cases go to its standard input, in the form that `encode` gives. */
export function runDriver(launch: Launch, encode: (input: Input) => string, explain?: Explain): Start {
  return (listens) => {
    const child = launch({ stdio: ["pipe", listens ? "pipe" : "ignore", "pipe"], env: listens ? LISTENING : {} });
    let answer: ((reply: Reply) => void) | undefined;
    let isReady = false;
    onLines(child, (line) => {
      isReady ||= line === READY;
      const reply = replyIn(line);
      if (reply) answer?.(reply);
    });

    function replyTo(ending: Ending): Reply {
      const explained = explain?.(ending);
      if (explained) return explained;
      if (!isReady) return { kind: "unsupported", message: `its runtime did not start: ${endingWithStderr(ending)}` };
      return forcedEnd(ending) ?? { kind: "crashed", message: `${howItEnded(ending)} before it answered.` };
    }

    return {
      async call({ input }) {
        child.forgetOutput();
        const reply = await new Promise<Reply>((resolve, reject) => {
          answer = resolve;
          child.ended.then(replyTo).then(resolve, reject);
          child.process.stdin!.write(encode(input));
        });
        return listens ? setTimeout(DRAIN_MS, reply) : reply;
      },
      heard: () => ({ printed: child.stdout.text, isCut: child.stdout.isCut, hasRead: false }),
      stop: () => child.stop(),
    };
  };
}

export const asJsonLine = (input: Input): string => `${JSON.stringify(input)}\n`;
