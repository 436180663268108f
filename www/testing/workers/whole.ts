// Runs a whole JavaScript program, with the few parts of Node and of a page that such programs read and print with.
import type { Reply } from "#readers";
import { type Script, compiled, failure, refuse } from "../../../common/programs/javascript.ts";

const LONGEST_OUTPUT = 1 << 16;
const EXIT = Symbol("exit");

type Listener = (text: string) => void;

const shown = (value: unknown): string => (value instanceof Object ? JSON.stringify(value) : String(value));

/** Waits for what the program awaits, and rejects if that fails. */
const settled = (): Promise<unknown> =>
  new Promise((resolve, reject) => {
    onunhandledrejection = ({ reason }) => reject(reason);
    setTimeout(resolve, 1);
  });

export async function runWhole(script: Script, input: string): Promise<Reply> {
  let printed = "";
  function write(text: unknown): void {
    printed += text;
    if (printed.length > 2 * LONGEST_OUTPUT) printed = printed.slice(-LONGEST_OUTPUT);
  }
  const log = (...values: unknown[]): void => write(`${values.map(shown).join(" ")}\n`);
  const lines = input.split("\n").slice(0, -1);
  const prompt = (): string | null => lines.shift() ?? null;

  /** Listeners are called in this order, and so are timers, without their delays. */
  const waiting: (() => void)[] = [];
  const stream = {
    on(event: string, listener: Listener) {
      waiting.push(() => (event === "line" ? lines.splice(0) : [input]).forEach((text) => listener(text)));
      return stream;
    },
    question: (_: string, listener?: Listener) =>
      listener ? void waiting.push(() => listener(prompt() ?? "")) : Promise.resolve(prompt()),
    close() {},
    resume() {},
    setEncoding() {},
  };
  const [fs, readline] = [{ readFileSync: () => input }, { createInterface: () => stream }];
  const modules: Record<string, object> = { fs, readline, "readline/promises": readline };
  const module = { exports: {} };
  const require = Object.assign((name: string) => modules[name.replace("node:", "")] ?? refuse(name), { main: module });
  function exit(): never {
    throw EXIT;
  }
  const process = { stdin: stream, stdout: { write }, argv: [], env: {}, exit };
  const setTimeout = (listener: () => void): number => waiting.push(listener);
  const scope = {
    setTimeout,
    console: { ...console, log, info: log, table: log },
    process,
    prompt,
    require,
    module,
    exports: {},
  };
  try {
    compiled(script, Object.keys(scope))(...Object.values(scope))();
    await settled();
    for (const listener of waiting) {
      listener();
      await settled();
    }
  } catch (error) {
    if (error !== EXIT) return failure(error);
  }
  return { kind: "printed", text: printed };
}
