// Starts Pyodide, and then loads programs and answers their inputs.
import type { loadPyodide } from "pyodide";
import type { Input, Reply } from "#extras";
import harness from "../../../tester/python.py?raw";

export type ToPython = { folder: string } | { code: string; name: string } | { input: Input };
export type FromPython = { fetched: number } | "ready" | "failed" | Reply;

const send = (message: FromPython): void => postMessage(message);

/** Pyodide tells nothing of its download, so the bytes are counted on their way to it. */
function countFetchedBytes(): void {
  const plainFetch = fetch;
  let fetched = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => undefined);
    if (!response?.ok) throw send("failed");
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        send({ fetched: (fetched += chunk.length) });
        next.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  };
}

let prepare: (code: string, name: string) => (input: string) => string;
let call: ReturnType<typeof prepare>;

async function start(folder: string): Promise<void> {
  countFetchedBytes();
  const module: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const pyodide = await module.loadPyodide({ indexURL: folder });
  prepare = pyodide.runPython(`${harness}\nprepare`);
}

function answer(input: Input): Reply {
  try {
    return JSON.parse(call(JSON.stringify(input)));
  } catch (error) {
    // Python's own stack is the browser's, which may end before Python's limit.
    const message = String((error as Error).message);
    return /call stack|recursion/.test(message) ? { kind: "too-deep" } : { kind: "crashed", message };
  }
}

addEventListener("message", ({ data }: MessageEvent<ToPython>) => {
  if ("input" in data) send(answer(data.input));
  else if ("code" in data) call = prepare(data.code, data.name);
  else
    start(data.folder).then(
      () => send("ready"),
      () => send("failed"),
    );
});
