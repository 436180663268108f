// Runs JavaScript or TypeScript in a sandbox.
import type { Reply } from "#readers";
import { given } from "../../common/programs/input.ts";
import type { Instance } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import { sandbox } from "./sandbox.ts";
import type { ToJavaScript } from "./workers/javascript.ts";
import runner from "./workers/javascript.ts?script";

export async function javascript(source: Source): Promise<Instance> {
  const { tell, ask, hasDied, stop } = await sandbox<ToJavaScript, Reply>(runner);
  tell({ script: source });
  return { call: (input) => ask({ given: given(input, source) }), hasDied, stop };
}
