// A process that runs a user's code or a compiler, together with all that it starts.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { Transcript } from "../../../common/programs/transcript.ts";
import { causeOf } from "../input.ts";
import { Refusal } from "../status.ts";
import { launchFailure } from "./confinement.ts";

export interface Ending {
  status: number | null;
  signal: NodeJS.Signals | null;
  /** What it wrote to each stream that was a pipe. */
  stdout: string;
  stderr: string;
}

export class CannotStart extends Refusal {}

const HAS_GROUPS = process.platform !== "win32";

export class Child {
  readonly process: ChildProcess;
  /** Rejects with `CannotStart`. */
  readonly ended: Promise<Ending>;
  stdout = new Transcript();
  readonly stderr = new Transcript();
  #isKilled = false;

  constructor(command: string, args: string[], options: SpawnOptions) {
    const child = spawn(command, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.stdout.write(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.stderr.write(text));
    this.process = child;
    this.ended = new Promise((resolve, reject) => {
      child.on("error", (error) => reject(new CannotStart(`Cannot run ${command}: ${causeOf(error)}.`)));
      child.on("close", (status, signal) => {
        const failure = launchFailure(status, this.stderr.text);
        if (failure) reject(new CannotStart(`The launcher failed: ${failure}.`));
        else resolve({ status, signal, stdout: this.stdout.text, stderr: this.stderr.text });
      });
    });
    // Writing fails if the program ends without reading its input, which is no error.
    child.stdin?.on("error", () => {});
    // Processes that the program started would outlive it and hold the pipes open, so "close" would never come.
    child.on("exit", () => this.#killGroup());
  }

  /**
   * Kills the process with all that it started. It does so only once, as the system may later give the id to another.
   */
  #killGroup(): void {
    const { pid, exitCode } = this.process;
    if (this.#isKilled || pid === undefined) return;
    this.#isKilled = true;
    try {
      if (HAS_GROUPS) process.kill(-pid, "SIGKILL");
      else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    } catch {
      // All of them have ended already.
    }
  }

  forgetOutput(): void {
    this.stdout = new Transcript();
  }

  stop(): void {
    this.#killGroup();
    for (const stream of this.process.stdio) stream?.destroy();
  }
}
