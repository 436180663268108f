// Starts Pyodide, and then loads programs and answers their inputs.
import type { loadPyodide } from "pyodide";
import type { Input, Reply } from "#readers";
import harness from "../../../common/programs/python.py?raw";

export type ToPython = { folder: string } | { code: string; name: string } | { input: Input };
export type FromPython =
  { kind: "fetched"; bytes: number } | { kind: "ready" | "failed" } | { kind: "reply"; reply: Reply; isSound: boolean };

const MOST_BYTES = 1 << 30;
const PAGE_BYTES = 1 << 16;

const send = (message: FromPython): void => postMessage(message);

/** Pyodide tells nothing of its download, so the bytes are counted on their way to it. */
function countFetchedBytes(): void {
  const plainFetch = fetch;
  let fetched = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => undefined);
    if (!response?.ok) throw send({ kind: "failed" });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        send({ kind: "fetched", bytes: (fetched += chunk.length) });
        next.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  };
}

/** A refusal to grow is a `MemoryError` in Python, long before the device runs short. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

let prepare: (code: string, name: string) => (input: string) => string;
let call: ReturnType<typeof prepare>;

async function start(folder: string): Promise<void> {
  countFetchedBytes();
  limitMemory();
  const module: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const pyodide = await module.loadPyodide({ indexURL: folder });
  prepare = pyodide.runPython(`${harness}\nprepare`);
}

function answer(input: Input): FromPython {
  try {
    const reply: Reply = JSON.parse(call(JSON.stringify(input)));
    return { kind: "reply", reply, isSound: reply.kind !== "out-of-memory" };
  } catch (error) {
    // Python's own stack is the browser's, which may end before Python's limit.
    const message = String((error as Error).message);
    const reply: Reply = /call stack|recursion/.test(message) ? { kind: "too-deep" } : { kind: "crashed", message };
    return { kind: "reply", reply, isSound: false };
  }
}

addEventListener("message", ({ data }: MessageEvent<ToPython>) => {
  if ("input" in data) send(answer(data.input));
  else if ("code" in data) call = prepare(data.code, data.name);
  else
    start(data.folder).then(
      () => send({ kind: "ready" }),
      () => send({ kind: "failed" }),
    );
});
