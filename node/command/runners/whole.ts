// Runs a whole program, once for each case.
import type { SpawnOptions } from "node:child_process";
import { closeSync, readFileSync } from "node:fs";
import type { Call, Reply } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import type { Instance } from "../../../common/programs/program.ts";
import type { Child, Ending } from "./child.ts";
import { type Explain, forcedEnd, endingWithStderr } from "./ending.ts";
import type { Start } from "./instance.ts";
import type { Workspace } from "./workspace.ts";

type LaunchCall = (options: Pick<SpawnOptions, "stdio" | "env">, call: Call) => Child;

interface Run {
  child: Child;
  /**
   * Whether the program read any input. Call it only once the run is over, as it consumes what is left of the input.
   */
  hasRead(): boolean;
  stop(): void;
}

/**
 * Makes a program flush its output at once, so that it is seen while the program waits for input. drivers/unbuffered.c
 * reads KNIGHTWORK_UNBUFFERED.
 */
const UNBUFFERED = { KNIGHTWORK_UNBUFFERED: "1", PYTHONUNBUFFERED: "1" };

function startWaiting(launch: LaunchCall, call: Call): Run {
  const child = launch({ stdio: "pipe", env: UNBUFFERED }, call);
  return { child, hasRead: () => true, stop: () => child.stop() };
}

/** The input is a file, whose position the program shares with us. That shows whether it read, in any language. */
function startWithInput(launch: LaunchCall, call: Call, workspace: Workspace): Run {
  const text = asLines(call.input);
  const input = workspace.openInput(text);
  const child = launch({ stdio: [input, "pipe", "pipe"] }, call);
  return {
    child,
    hasRead: () => readFileSync(input, "utf8") !== text,
    stop() {
      child.stop();
      closeSync(input);
    },
  };
}

/**
 * Starts the program anew for each call. An exit status other than 0 is not by itself a crash, as C's `void main` ends
 * with any. `code` is the program's source, where it is known.
 */
export function runWhole(launch: LaunchCall, explain: Explain, workspace: Workspace, code = ""): Start {
  const replyTo = (ending: Ending): Reply =>
    (ending.status === 0 ? undefined : (explain(ending) ?? forcedEnd(ending))) ?? { kind: "ended" };
  // Opening /dev/stdin gives a file position of its own, so ours would not show that the program read.
  const reopensInput = code.includes("/dev/stdin");

  return (): Instance => {
    let run: Run | undefined;
    let hasEnded = false;
    function stop(): void {
      run?.stop();
      run = undefined;
    }
    return {
      async call(call) {
        stop();
        hasEnded = false;
        run = call.withholdsInput ? startWaiting(launch, call) : startWithInput(launch, call, workspace);
        const reply = replyTo(await run.child.ended);
        hasEnded = reply.kind === "ended";
        return reply;
      },
      heard() {
        const { stdout, stderr } = run!.child;
        // Some programs print only through a logger, and others say there why they gave up.
        const { text, isCut } = hasEnded && !stdout.text.trim() ? stderr : stdout;
        return { printed: text, isCut, hasRead: reopensInput || run!.hasRead() };
      },
      stop,
    };
  };
}

/** The user's own command, in the user's folder. Any status but 0 is a crash. */
export function runCommand(workspace: Workspace): Start {
  const launch: LaunchCall = (options, { command: [program, ...args] }) =>
    workspace.spawn(program!, args, { ...options, cwd: process.cwd() });
  return runWhole(
    launch,
    (ending) => forcedEnd(ending) ?? { kind: "crashed", message: endingWithStderr(ending) },
    workspace,
  );
}
