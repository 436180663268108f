// What the runners share. A driver is the code round a solution that takes cases and gives replies.
import type { Input, Reply } from "#readers";
import type { Runnable } from "../../../common/programs/languages.ts";
import type { Instance } from "../../../common/programs/program.ts";
import type { Source } from "../../../common/programs/source.ts";
import type { Child, Ending } from "./child.ts";
import type { Workspace } from "./workspace.ts";

export interface Solution extends Source {
  language: Runnable;
  /** Where the user's own modules and headers are. */
  folder: string;
}

export interface Toolchain {
  name: string;
  /** LeetCode's, if this one is older or of another kind. */
  leetcode?: string | undefined;
}

export type Start = () => Instance;
export interface Prepared {
  start: Start;
  toolchain?: Toolchain;
}
export type Runner = (solution: Solution, workspace: Workspace) => Prepared | Promise<Prepared>;

const LONGEST_REPLY = 1 << 20;
/** Begins each reply on standard error, where the solution may write too. Each driver spells it out. */
const MARKER = "@knightwork-reply ";

export const howItEnded = ({ status, signal }: Ending): string =>
  signal ? `it was ended by ${signal}` : `it exited with status ${status}`;

const crashOf = (ending: Ending): Reply => ({
  kind: "crashed",
  message: `${howItEnded(ending)} before it answered.`,
});

/** Code that does not compile gives the same reply to every call. */
export function unbuilt(message: string, line: number | undefined): Start {
  return () => ({ call: async () => ({ kind: "unbuilt", message, line }), stop() {} });
}

export interface Channel {
  send(input: Input): void;
  listen(onReply: (reply: Reply) => void): void;
}

/** Cases go to standard input, and replies come on standard error. */
export function pipes({ process: { stdin, stderr } }: Child, encode: (input: Input) => string): Channel {
  let unfinished = "";
  return {
    send: (input) => stdin!.write(encode(input)),
    listen(onReply) {
      stderr!.on("data", (text: string) => {
        const lines = (unfinished + text).split("\n");
        unfinished = lines.pop()!.slice(-LONGEST_REPLY);
        for (const line of lines) if (line.startsWith(MARKER)) onReply(replyIn(line.slice(MARKER.length)));
      });
    },
  };
}

function replyIn(json: string): Reply {
  try {
    return JSON.parse(json);
  } catch {
    return { kind: "crashed", message: "its answer was garbled." };
  }
}

/** One process that serves many calls. If it ends, `explain` gives the reply. */
export function instanceOf(child: Child, channel: Channel, explain?: (ending: Ending) => Reply | undefined): Instance {
  let answer: ((reply: Reply) => void) | undefined;
  channel.listen((reply) => answer?.(reply));
  return {
    call: (input) =>
      new Promise((resolve, reject) => {
        answer = resolve;
        child.ended.then((ending) => explain?.(ending) ?? crashOf(ending)).then(resolve, reject);
        channel.send(input);
      }),
    stop: () => child.stop(),
  };
}
