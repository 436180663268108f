// Starts Pyodide, and then loads programs and answers their inputs.
import type * as Pyodide from "pyodide";
import type { Call, Reply } from "#readers";
import { HARNESS } from "../../../common/programs/python.ts";
import type { Source } from "../../../common/programs/source.ts";
import { Streams } from "./streams.ts";

type Program = Pick<Source, "code" | "name" | "owners">;

export type Files = Record<string, ArrayBuffer>;
export type ToPython = { files: Files } | { program: Program; isWhole: boolean } | { call: Call };
export type FromPython =
  { kind: "ready" } | { kind: "failed"; cause: string } | { kind: "reply"; reply: Reply; isSound: boolean };

const MAX_MEMORY_BYTES = 1 << 30;
const PAGE_BYTES = 1 << 16;

const send = (message: FromPython): void => postMessage(message);

/** Caps WebAssembly's memory, so that a greedy program gets a `MemoryError` long before the device runs short. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** Opens the standard streams afresh for each call, as the last program may have closed or replaced them. */
const OPEN_STREAMS = `
def open_streams(listens):
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    nowhere = open("/dev/null", "w", encoding="utf-8")
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False) if listens else nowhere
    sys.stderr = sys.stdout if listens == "to both" else nowhere
`;

interface Harness {
  prepare(order: string): (input: string) => string;
  run_whole(code: string): string;
  open_streams(listens: "" | "to output" | "to both"): void;
  flush(): void;
}

let pyodide: Pyodide.PyodideInterface;
let harness: Harness;
let isWhole = false;
/** Gives a reply, in JSON. */
let run: (call: Call) => string;

async function start(files: Files): Promise<void> {
  const load = (name: string) =>
    import(/* @vite-ignore */ URL.createObjectURL(new Blob([files[name]!], { type: "text/javascript" })));
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split("/").at(-1)!], { headers: { "Content-Type": "application/wasm" } });
  limitMemory();
  const { loadPyodide }: typeof Pyodide = await load("pyodide.mjs");
  const createPyodideModule = (await load("pyodide.asm.mjs")).default;
  // That address is never contacted: the `fetch` above answers from `files`.
  pyodide = await loadPyodide({ indexURL: "https://pyodide.invalid/", createPyodideModule });
  globalThis.fetch = fetch;
  const python = (code: string) => pyodide.runPython(code);
  python(HARNESS + OPEN_STREAMS);
  harness = {
    prepare: python("prepare"),
    run_whole: python("run_whole"),
    open_streams: python("open_streams"),
    flush: python("lambda: sys.stdout.closed or sys.stdout.flush()"),
  };
}

function running(program: Program): typeof run {
  const solution = harness.prepare(JSON.stringify(program));
  return ({ input, listens }) => {
    harness.open_streams(isWhole ? "to output" : listens ? "to both" : "");
    const reply = isWhole ? harness.run_whole(program.code) : solution(JSON.stringify(input));
    harness.flush();
    return reply;
  };
}

function connect(streams: Streams): void {
  const decoder = new TextDecoder();
  function write(bytes: Uint8Array): number {
    streams.write(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  }
  function read(buffer: Uint8Array): number {
    try {
      return isWhole ? new TextEncoder().encodeInto(streams.read(), buffer).written : 0;
    } catch {
      // The input is withheld. Whatever the program does now is not heard.
      return 0;
    }
  }
  pyodide.setStdout({ write });
  pyodide.setStdin({ read });
}

function answer(call: Call): FromPython {
  const streams = new Streams(call);
  connect(streams);
  try {
    const reply: Reply = JSON.parse(run(call));
    const isSound = reply.kind !== "out-of-memory";
    return { kind: "reply", reply: streams.isWaiting ? { kind: "timeout" } : reply, isSound };
  } catch {
    // Python runs on the browser's stack, which may overflow before Python's own limit of recursion is reached.
    return { kind: "reply", reply: { kind: "lost" }, isSound: false };
  } finally {
    streams.flush();
  }
}

addEventListener("message", ({ data }: MessageEvent<ToPython>) => {
  if ("call" in data) send(answer(data.call));
  else if ("program" in data) {
    ({ isWhole } = data);
    run = running(data.program);
  } else
    start(data.files).then(
      () => send({ kind: "ready" }),
      (error) => send({ kind: "failed", cause: String(error) }),
    );
});
