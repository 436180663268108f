// Takes the script, and then answers each input.
import { type Script, prepare } from "../../../common/programs/javascript.ts";
import { runWhole } from "./whole.ts";

export type ToJavaScript = { script: Script } | { given: unknown[] | string };

const reply = postMessage.bind(globalThis);
// Millions of lines would hold the browser up.
for (const name of Object.keys(console)) Object.assign(console, { [name]: () => {} });

let script: Script;
let call: ReturnType<typeof prepare>;
addEventListener("message", async ({ data }: MessageEvent<ToJavaScript>) => {
  if ("script" in data) call = prepare((script = data.script));
  else reply(typeof data.given === "string" ? await runWhole(script, data.given) : call(data.given));
});
