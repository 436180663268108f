// Runs JavaScript or TypeScript in a sandbox.
import type { Reply } from "#readers";
import type { RunnableSource } from "../../common/programs/attempts.ts";
import type { Instance } from "../../common/programs/program.ts";
import { scriptOf } from "../../common/programs/script.ts";
import { sandbox } from "./sandbox.ts";
import type { ToJavaScript } from "./workers/javascript.ts";
import runner from "./workers/javascript.ts?script";

export async function javascript(source: RunnableSource): Promise<Instance> {
  const { tell, ask, heard, isLost, stop } = await sandbox<ToJavaScript, Reply>(runner);
  tell({ script: scriptOf(source), isWhole: source.ground === "whole" });
  return { call: (call) => ask({ call }), heard, isLost, stop };
}
