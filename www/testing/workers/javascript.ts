// Takes the script, and then answers each call.
import type { Call, Reply } from "#readers";
import { type Script, prepare } from "../../../common/programs/javascript.ts";
import { Streams } from "./streams.ts";
import { consoleOn, runWhole } from "./whole.ts";

export type ToJavaScript = { script: Script; isWhole: boolean } | { call: Call };

const reply = postMessage.bind(globalThis);
// The real console is silenced, as a program that logs millions of lines would hold the browser up.
for (const name of Object.keys(console)) Object.assign(console, { [name]: () => {} });

let answer: (call: Call, streams: Streams) => Reply | Promise<Reply>;

function answering(script: Script): typeof answer {
  const solution = prepare(script);
  return ({ input, listens }, streams) => {
    if (listens) Object.assign(console, consoleOn(streams));
    return solution(input as unknown[]);
  };
}

addEventListener("message", async ({ data }: MessageEvent<ToJavaScript>) => {
  if ("script" in data) {
    answer = data.isWhole ? (_, streams) => runWhole(data.script, streams) : answering(data.script);
    return;
  }
  const streams = new Streams(data.call);
  const given = await answer(data.call, streams);
  streams.flush();
  reply(streams.isWaiting ? { kind: "timeout" } : given);
});
