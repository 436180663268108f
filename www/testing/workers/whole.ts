// Runs a whole JavaScript program, with the few parts of Node and of a page that such programs read and print with.
import type { Reply } from "#readers";
import { type Script, compiled, failure, refuse } from "../../../common/programs/javascript.ts";
import type { Streams } from "./streams.ts";

const EXIT = Symbol("exit");

type Listener = (text: string) => void;

class NotImitated extends Error {}

/**
 * A stand-in for an object of Node's, such as `process`. Using a part that it lacks throws `NotImitated`, so that the
 * program is not blamed.
 */
const imitation = <Parts extends object>(name: string, parts: Parts): Parts =>
  new Proxy(parts, {
    get(_, key) {
      // A promise looks for `then` on any object, and an import for `__esModule`. Neither is the program asking for
      // something.
      if (key === "then" || key === "__esModule" || key in parts) return Reflect.get(parts, key);
      throw new NotImitated(`${name}.${String(key)}`);
    },
  });

function shown(value: unknown): string {
  const plain = (_: string, it: unknown): unknown =>
    it instanceof Map || it instanceof Set || ArrayBuffer.isView(it) ? Array.from(it as Iterable<unknown>) : it;
  try {
    return value instanceof Object ? JSON.stringify(value, plain) : String(value);
  } catch {
    return String(value);
  }
}

export function consoleOn(streams: Streams): Partial<Console> {
  const log = (...values: unknown[]): void => streams.write(`${values.map(shown).join(" ")}\n`);
  return { log, info: log, debug: log, warn: log, error: log, dir: log, table: log };
}

/** Waits for what the program awaits, and rejects if that fails. */
const settled = (): Promise<unknown> =>
  new Promise((resolve, reject) => {
    onunhandledrejection = ({ reason }) => reject(reason);
    setTimeout(resolve, 1);
  });

/**
 * The globals that a program gets. Its listeners and timers are queued in `waiting`, to run in order and without their
 * delays.
 */
function globalsFor(streams: Streams, waiting: (() => void)[]): Record<string, unknown> {
  const lines: string[] = [];
  function unread(): string[] {
    lines.push(...streams.read().split("\n").slice(0, -1));
    return lines;
  }
  const rest = (): string => unread().splice(0).join("\n") + "\n";
  const prompt = (): string | null => unread().shift() ?? null;

  function deliver(event: string, listener: Listener): void {
    if (event === "line") for (const line of unread().splice(0)) listener(line);
    else if (event === "data") listener(rest());
    else if (event === "end" || event === "close") listener("");
  }
  const stdin: object = imitation("stdin", {
    on(event: string, listener: Listener) {
      waiting.push(() => deliver(event, listener));
      return stdin;
    },
    question: (_: string, listener?: Listener) =>
      listener ? void waiting.push(() => listener(prompt() ?? "")) : Promise.resolve(prompt()),
    close() {},
    resume() {},
    setEncoding() {},
  });
  const fs = imitation("fs", {
    readFileSync: (file: unknown) => (file === 0 || file === "/dev/stdin" ? rest() : refuse(String(file))),
  });
  const readline = imitation("readline", { createInterface: () => stdin });
  const modules: Record<string, object> = { fs, readline, "readline/promises": readline };
  const module = { exports: {} };
  const stdout = imitation("stdout", { write: (text: unknown) => streams.write(String(text)) });
  function exit(): never {
    throw EXIT;
  }
  return {
    setTimeout: (listener: () => void): number => waiting.push(listener),
    console: { ...console, ...consoleOn(streams) },
    process: imitation("process", { stdin, stdout, argv: [], env: {}, exit }),
    prompt,
    require: Object.assign((name: string) => modules[name.replace("node:", "")] ?? refuse(name), { main: module }),
    module,
    exports: {},
  };
}

export async function runWhole(script: Script, streams: Streams): Promise<Reply> {
  const waiting: (() => void)[] = [];
  const scope = globalsFor(streams, waiting);
  try {
    compiled(script, Object.keys(scope))(...Object.values(scope))();
    await settled();
    for (const listener of waiting) {
      listener();
      await settled();
    }
  } catch (error) {
    if (error instanceof NotImitated) return { kind: "unsupported", message: error.message };
    if (error !== EXIT) return failure(error);
  }
  return { kind: "ended" };
}
