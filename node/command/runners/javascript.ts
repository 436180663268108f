// Runs JavaScript or TypeScript, in a Node process of its own.
import { fileURLToPath } from "node:url";
import type { Reply } from "#readers";
import { Unbuilt, transpiled } from "../../../common/programs/transpile.ts";
import { NODE_DRIVER } from "../places.ts";
import type { Ending } from "./child.ts";
import type { Order } from "./drivers/node.ts";
import { type Channel, type Runner, type Solution, type Start, instanceOf, unbuilt } from "./instance.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

const MOST_MEGABYTES = 768;
const HEAP = `--max-old-space-size=${MOST_MEGABYTES}`;

function explain({ stderr }: Ending): Reply | undefined {
  if (/heap out of memory|Fatal JavaScript (invalid size|out of memory)/.test(stderr)) return { kind: "out-of-memory" };
  const message = /^\w*Error\b.*/m.exec(stderr)?.[0];
  if (!message) return undefined;
  const line = Number(/\bsolution\.js:(\d+)/.exec(stderr)?.[1]) || undefined;
  return message.includes("Maximum call stack") ? { kind: "too-deep", line } : { kind: "crashed", message, line };
}

function whole({ code, language }: Solution, workspace: Workspace): Start {
  try {
    workspace.write("solution.js", transpiled(code, language));
  } catch (error) {
    if (error instanceof Unbuilt) return unbuilt(error.message, error.line);
    throw error;
  }
  // With no type named here, Node tells a module from a script by its syntax.
  workspace.write("package.json", "{}");
  return runWhole(() => workspace.spawn(process.execPath, [HEAP, "solution.js"], {}), explain);
}

export const javascript: Runner = (solution, workspace) => {
  const version = parseInt(process.versions.node);
  const toolchain = { name: `Node ${version}`, leetcode: version < 22 ? "Node 22" : undefined };
  if (solution.ground === "whole") return { toolchain, start: whole(solution, workspace) };
  workspace.write("order.json", JSON.stringify({ ...solution, mostBytes: MOST_MEGABYTES * 2 ** 20 } satisfies Order));
  function start() {
    const args = [HEAP, fileURLToPath(NODE_DRIVER), "order.json"];
    const child = workspace.spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe", "ipc"] });
    const channel: Channel = {
      // Sending fails only if the process has ended, and that gives its own reply.
      send: (input) => child.process.send(input, () => {}),
      listen: (onReply) => child.process.on("message", onReply),
    };
    return instanceOf(child, channel, explain);
  }
  return { toolchain, start };
};
