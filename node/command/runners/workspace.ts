// The folder and the processes of one test. However the command ends, it leaves none of them behind.
import type { SpawnOptions } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { Refusal } from "../status.ts";
import { CannotStart, Child, type Ending } from "./child.ts";
import { confined, confinedEnvironment, systemPaths, toolchainOf, toolchainUnder } from "./confinement.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const MAX_TOOL_SECONDS = 30;

export class ToolTimeout extends Refusal {}

export class Workspace {
  /** The scratch folder, in which the program runs and may write. */
  readonly folder: string;
  /** Holds the scratch folder, and beside it what the program must not replace. */
  readonly #root: string;
  readonly #readable: string[] = [];
  readonly #children = new Set<Child>();

  /**
   * Cleans up on a signal. It stays a listener until the folder is gone, or a second Ctrl+C would end the command half
   * way.
   */
  readonly #interrupt = (signal: NodeJS.Signals): void => {
    this.close();
    // With the listener gone, this ends the command as the signal would have.
    process.kill(process.pid, signal);
  };

  constructor(readonly isConfined: boolean) {
    process.on("exit", this.close);
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
    this.#root = mkdtempSync(resolve(tmpdir(), "knightwork-"));
    this.folder = join(this.#root, "scratch");
    mkdirSync(this.folder);
    if (isConfined) this.allow(this.#root, ...systemPaths());
  }

  /**
   * Writes a file in the scratch folder. Call it only before the program runs, as that could leave a symbolic link at
   * any name.
   */
  write(name: string, text: string): void {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  /** A descriptor from which a program reads this text. The caller closes it. */
  openInput(text: string): number {
    const path = join(this.#root, "input");
    writeFileSync(path, text);
    return openSync(path, "r");
  }

  /** Gives the path of a program that was built here. A confined linker cannot mark it executable itself. */
  executable(name: string): string {
    const path = join(this.folder, name);
    chmodSync(path, 0o700);
    return path;
  }

  /** Lets confined programs read these files and folders. */
  allow(...paths: string[]): void {
    this.#readable.push(...paths);
  }

  allowToolchainUnder(prefix: string): void {
    if (this.isConfined) this.allow(...toolchainUnder(prefix));
  }

  allowToolchainOf(command: string): void {
    if (this.isConfined) this.allow(...toolchainOf(command));
  }

  /** Starts what runs or compiles the user's code. `options.env` adds to its environment. */
  spawn(command: string, args: string[], options: SpawnOptions): Child {
    if (!this.isConfined) return this.#start([command, ...args], process.env, options);
    const line = confined(this.folder, this.#readable, [command, ...args]);
    return this.#start(line, confinedEnvironment(this.folder), options);
  }

  /** Runs a compiler or the like to its end. Undefined if it cannot be started. */
  runTool(command: string, args: string[], options: SpawnOptions = {}): Promise<Ending | undefined> {
    const { timeout = MAX_TOOL_SECONDS * 1000, ...rest } = options;
    return finished(command, this.spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], ...rest }), timeout);
  }

  /**
   * Asks a toolchain where it is installed. That involves none of the user's code and is not confined, since a version
   * manager needs the user's own files to answer.
   */
  askTool(command: string, args: string[], options: SpawnOptions = {}): Promise<Ending | undefined> {
    const child = this.#start([command, ...args], process.env, { stdio: ["ignore", "pipe", "pipe"], ...options });
    return finished(command, child, MAX_TOOL_SECONDS * 1000);
  }

  #start([command, ...args]: string[], base: NodeJS.ProcessEnv, options: SpawnOptions): Child {
    const { folder } = this;
    // Temporary files go in the scratch folder, as a process that is killed cannot remove its own.
    const env = { ...base, TMPDIR: folder, TMP: folder, TEMP: folder, ...options.env };
    const child = new Child(command!, args, { cwd: folder, ...options, env });
    const forget = (): boolean => this.#children.delete(child);
    this.#children.add(child);
    child.ended.then(forget, forget);
    return child;
  }

  readonly close = (): void => {
    for (const child of this.#children) child.stop();
    if (this.#root) rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 });
    process.off("exit", this.close);
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
  };
}

async function finished(name: string, child: Child, ms: number): Promise<Ending | undefined> {
  const limit = AbortSignal.timeout(ms);
  limit.addEventListener("abort", () => child.stop());
  try {
    const ending = await child.ended;
    if (limit.aborted) throw new ToolTimeout(`${name} did not finish in ${ms / 1000} seconds.`);
    return ending;
  } catch (error) {
    if (error instanceof CannotStart) return undefined;
    throw error;
  }
}
