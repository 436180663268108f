// The folder and the processes of one test. However the command ends, it leaves none of them behind.
import type { SpawnOptions } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../status.ts";
import { CannotStart, Child, type Ending } from "./child.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const TOOL_SECONDS = 30;

export class Workspace {
  readonly folder: string;
  readonly #children = new Set<Child>();

  /** It listens until the folder is gone, or a second Ctrl+C would end the command half way. */
  readonly #interrupt = (signal: NodeJS.Signals): void => {
    this.close();
    // With the listener gone, this ends the command as the signal would have.
    process.kill(process.pid, signal);
  };

  constructor() {
    process.on("exit", this.close);
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
    this.folder = mkdtempSync(resolve(tmpdir(), "knightwork-"));
  }

  write(name: string, text: string): void {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** `options.env` adds to the command's own environment. */
  spawn(command: string, args: string[], options: SpawnOptions): Child {
    const { folder } = this;
    // A process that is killed cannot remove its own temporary files.
    const env = { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder, ...options.env };
    const child = new Child(command, args, { cwd: folder, ...options, env });
    const forget = (): boolean => this.#children.delete(child);
    this.#children.add(child);
    child.ended.then(forget, forget);
    return child;
  }

  /** Runs a compiler or the like to its end. Undefined if it is not installed. */
  async runTool(command: string, args: string[], options: SpawnOptions = {}): Promise<Ending | undefined> {
    const child = this.spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
    const limit = AbortSignal.timeout(TOOL_SECONDS * 1000);
    limit.addEventListener("abort", () => child.stop());
    try {
      const ending = await child.ended;
      if (limit.aborted) throw new Refusal(`${command} did not finish in ${TOOL_SECONDS} seconds.`);
      return ending;
    } catch (error) {
      if (error instanceof CannotStart) return undefined;
      throw error;
    }
  }

  readonly close = (): void => {
    for (const child of this.#children) child.stop();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    process.off("exit", this.close);
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
  };
}
