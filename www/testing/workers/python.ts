// Starts Pyodide, and then loads programs and answers their inputs.
import type * as Pyodide from "pyodide";
import type { Reply } from "#readers";
import { HARNESS } from "../../../common/programs/python.ts";

export type Files = Record<string, ArrayBuffer>;
export type ToPython = { files: Files } | { order: string } | { given: string };
export type FromPython =
  { kind: "ready" } | { kind: "failed"; cause: string } | { kind: "reply"; reply: Reply; isSound: boolean };

const MOST_BYTES = 1 << 30;
const PAGE_BYTES = 1 << 16;

const send = (message: FromPython): void => postMessage(message);

/** A refusal to grow is a `MemoryError` in Python, long before the device runs short. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

let prepare: (order: string) => (given: string) => string;
let call: ReturnType<typeof prepare>;

async function start(files: Files): Promise<void> {
  const load = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([files[name]!], { type: "text/javascript" })));
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").at(-1)!], { headers: { "Content-Type": "application/wasm" } });
  limitMemory();
  const { loadPyodide }: typeof Pyodide = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  // Nothing is there: the `fetch` above answers for it.
  const pyodide = await loadPyodide({ indexURL: "https://pyodide.invalid/", createPyodideModule });
  globalThis.fetch = fetch;
  prepare = pyodide.runPython(`${HARNESS}\nprepare`);
}

function answer(given: string): FromPython {
  try {
    const reply: Reply = JSON.parse(call(given));
    return { kind: "reply", reply, isSound: reply.kind !== "out-of-memory" };
  } catch (error) {
    // Python's own stack is the browser's, which may end before Python's limit.
    const message = String((error as Error).message);
    const reply: Reply = /call stack|recursion/.test(message) ? { kind: "too-deep" } : { kind: "crashed", message };
    return { kind: "reply", reply, isSound: false };
  }
}

addEventListener("message", ({ data }: MessageEvent<ToPython>) => {
  if ("given" in data) send(answer(data.given));
  else if ("order" in data) call = prepare(data.order);
  else
    start(data.files).then(
      () => send({ kind: "ready" }),
      (error) => send({ kind: "failed", cause: String(error) }),
    );
});
