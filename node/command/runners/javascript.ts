// Runs a solution in JavaScript or TypeScript, in a Node process of its own.
import { fileURLToPath } from "node:url";
import type { Reply } from "#readers";
import { FUNCTIONS } from "../../../common/programs/program.ts";
import { NODE_DRIVER } from "../places.ts";
import type { Ending } from "./child.ts";
import type { Order } from "./drivers/node.ts";
import { type Channel, type Runner, crashOf, instanceOf } from "./instance.ts";

const MOST_MEGABYTES = 768;

function explain(ending: Ending): Reply {
  const isFull = /heap out of memory|Fatal JavaScript (invalid size|out of memory)/.test(ending.stderr);
  return isFull ? { kind: "out-of-memory" } : crashOf(ending);
}

export const javascript: Runner = ({ code, language, task, folder }, workspace) => {
  const mostBytes = MOST_MEGABYTES * 2 ** 20;
  const order: Order = { code, isTypeScript: language === "typescript", name: FUNCTIONS[task], folder, mostBytes };
  workspace.write("order.json", JSON.stringify(order));
  return () => {
    const args = [`--max-old-space-size=${MOST_MEGABYTES}`, fileURLToPath(NODE_DRIVER), "order.json"];
    const child = workspace.spawn(process.execPath, args, { stdio: ["ignore", "ignore", "pipe", "ipc"] });
    const channel: Channel = {
      // Sending fails only if the process has ended, and that gives its own reply.
      send: (input) => child.process.send(input, () => {}),
      listen: (onReply) => child.process.on("message", onReply),
    };
    return instanceOf(child, channel, explain);
  };
};
