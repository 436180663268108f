// Runs a solution in JavaScript or TypeScript as LeetCode does. Import it only in a worker or a process of its own.
import * as deque from "@datastructures-js/deque";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import lodash from "lodash";
import type { Reply } from "#readers";
import { Unbuilt, transpiled } from "./transpile.ts";
import type { Source } from "./source.ts";

export type Script = Pick<Source, "code" | "language" | "name" | "owners">;

type Solution = (...input: unknown[]) => unknown;

class Uncalled extends Error {}

const FILE = "knightwork-solution.js";
const MAX_REPLY_TEXT_LENGTH = 2000;
const MODULES: Record<string, object> = {
  lodash,
  "@datastructures-js/deque": deque,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
};

/** The code as a function of `names`, on the same lines, with `prologue` before it. LeetCode runs it in sloppy mode. */
export function compiled(script: Script, names: string[], prologue = ""): (...values: unknown[]) => () => void {
  const body = transpiled(script.code, script.language, ["imports"]).replace(/^"use strict";/, "");
  const mode = /^\s*["']use strict["']/.test(script.code) ? '"use strict";' : "";
  try {
    // oxlint-disable-next-line no-eval -- Running the user's code is the purpose.
    return (0, eval)(`((${names}) => function () { ${mode} ${prologue} ${body}\n})\n//# sourceURL=${FILE}`);
  } catch (error) {
    throw new Unbuilt(String(error));
  }
}

export function refuse(name: string): never {
  throw new Error(`Cannot find module '${name}'`);
}

/** Requires a module. A missing one throws only when it is used, as it may be needed just by the code's own tests. */
function requireOrStub(require: (name: string) => unknown, id: string): unknown {
  try {
    return MODULES[id] ?? require(id);
  } catch (error) {
    function fail(): never {
      throw error;
    }
    const missing: unknown = new Proxy(fail, { get: () => missing });
    return missing;
  }
}

function load(script: Script, require: (name: string) => unknown): Solution {
  Object.assign(globalThis, { _: lodash }, deque, priorityQueue, queue);
  const { name, owners } = script;
  const [holder = name] = owners;
  const method = `(...input) => (${holder}.${name} ? ${holder} : new ${holder}()).${name}(...input)`;
  // The prologue hands out a way to find the solution before the code runs. So it is found even if the code then
  // throws, as when a test that it runs on itself fails.
  const prologue = `expose(() => ${owners.length ? method : name}, () => typeof ${holder} == "function");`;
  const wrapper = compiled(script, ["expose", "require", "module", "exports"], prologue);
  const module: { exports: Record<string, unknown> } = { exports: {} };
  let find = (): unknown => undefined;
  let exists = (): unknown => false;
  function expose(finder: typeof find, check: typeof exists): void {
    find = finder;
    exists = check;
  }
  try {
    wrapper(expose, (id: string) => requireOrStub(require, id), module, module.exports)();
  } catch (error) {
    if (!unlessThrown(exists)) throw error;
  }
  const solution = [exists() && find(), module.exports[name], module.exports].find((it) => typeof it === "function");
  if (!solution) throw new Uncalled(`${name} is not defined at the top level`);
  return solution as Solution;
}

/** Gives undefined in place of an error. Even `typeof` throws on a `const` whose line was never reached. */
function unlessThrown(look: () => unknown): unknown {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function shown(value: unknown): string {
  function asArrays(_: string, it: unknown): unknown {
    if (typeof it === "bigint") return Number(it);
    return ArrayBuffer.isView(it) ? Array.from(it as Int32Array) : it;
  }
  const isJson = typeof value === "string" || (typeof value === "object" && !(value instanceof Promise));
  return String((isJson && unlessThrown(() => JSON.stringify(value, asArrays))) || value).slice(
    0,
    MAX_REPLY_TEXT_LENGTH,
  );
}

export function failure(error: unknown): Reply {
  if (error instanceof Unbuilt) return { kind: "unbuilt", message: error.message, line: error.line };
  if (error instanceof Uncalled) return { kind: "uncalled", message: error.message };
  const message = (error instanceof Error ? String(error) : shown(error)).slice(0, MAX_REPLY_TEXT_LENGTH);
  const place = new RegExp(`${FILE}:(\\d+)`).exec(error instanceof Error ? String(error.stack) : "");
  const line = place ? Number(place[1]) : undefined;
  if (/Maximum call stack|too much recursion/.test(message)) return { kind: "too-deep", line };
  if (/allocation failed|out of memory|maximum size exceeded/i.test(message)) return { kind: "out-of-memory", line };
  return { kind: "crashed", message, line };
}

/** Gives the function that answers each call. The code is loaded in the first. */
export function prepare(script: Script, require: (name: string) => unknown = refuse): (input: unknown[]) => Reply {
  let solution: Solution | undefined;
  return (input) => {
    try {
      solution ??= load(script, require);
      return { kind: "returned", text: shown(solution(...input)) };
    } catch (error) {
      return failure(error);
    }
  };
}
