// Runs JavaScript or TypeScript, in a Node process of its own.
import { fileURLToPath } from "node:url";
import { scriptOf } from "../../../common/programs/script.ts";
import { Unbuilt, transpiled } from "../../../common/programs/transpile.ts";
import { COMMAND_FOLDER, MANIFEST, NODE_DRIVER } from "../places.ts";
import type { Order } from "./drivers/node.ts";
import type { Explain } from "./ending.ts";
import {
  type Launch,
  type Runner,
  type Solution,
  type Start,
  TESTED_NAME,
  alwaysReplying,
  asJsonLine,
  runDriver,
} from "./instance.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

const MAX_MEMORY_MEGABYTES = 768;
const HEAP_OPTION = `--max-old-space-size=${MAX_MEMORY_MEGABYTES}`;
const USERS_LINE = new RegExp(String.raw`${TESTED_NAME}\.js:(\d+)`);

const outOfMemory: Explain = ({ stderr }) =>
  /heap out of memory|Fatal JavaScript (invalid size|out of memory)/.test(stderr)
    ? { kind: "out-of-memory" }
    : undefined;

const uncaughtError: Explain = ({ stderr }) => {
  const message = /^\w*Error\b.*/m.exec(stderr)?.[0];
  if (!message) return undefined;
  const line = Number(USERS_LINE.exec(stderr)?.[1]) || undefined;
  if (message.includes("Maximum call stack")) return { kind: "too-deep", line };
  // Sucrase has parsed the code by now. So a syntax error here means another version of Node or kind of module, and is
  // not blamed on the code.
  const isOwn = line !== undefined && !/^SyntaxError|ES module/.test(message);
  return isOwn ? { kind: "crashed", message, line } : { kind: "unsupported", message };
};

const nodeWith =
  (workspace: Workspace, ...args: string[]): Launch =>
  (options) =>
    workspace.spawn(process.execPath, [HEAP_OPTION, ...args], options);

function startWhole({ code, language }: Solution, workspace: Workspace): Start {
  try {
    workspace.write(`${TESTED_NAME}.js`, transpiled(code, language));
  } catch (error) {
    if (error instanceof Unbuilt) return alwaysReplying({ kind: "unbuilt", message: error.message, line: error.line });
    throw error;
  }
  const explain: Explain = (ending) => outOfMemory(ending) ?? uncaughtError(ending);
  return runWhole(nodeWith(workspace, `${TESTED_NAME}.js`), explain, workspace, code);
}

function startFunction(solution: Solution, workspace: Workspace): Start {
  const order: Order = { ...scriptOf(solution), maxBytes: MAX_MEMORY_MEGABYTES * 2 ** 20 };
  workspace.write("knightwork/order.json", JSON.stringify(order));
  workspace.allow(fileURLToPath(COMMAND_FOLDER), fileURLToPath(MANIFEST));
  return runDriver(nodeWith(workspace, fileURLToPath(NODE_DRIVER), "knightwork/order.json"), asJsonLine, outOfMemory);
}

export const javascript: Runner = (solution, workspace) => {
  workspace.allowToolchainOf(process.execPath);
  // With no "type" in package.json, Node tells a module from a script by its syntax.
  workspace.write("package.json", "{}");
  const start = (solution.ground === "whole" ? startWhole : startFunction)(solution, workspace);
  return { toolchain: `Node ${parseInt(process.versions.node)}`, start };
};
