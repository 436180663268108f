// Runs JavaScript in a worker inside a sandboxed frame. A worker that fills its heap takes its whole process down, and
// browsers give such a frame a process of its own. The code can reach neither the page nor the network from there.
import type { Reply } from "#readers";
import type { Script } from "../../common/programs/javascript.ts";
import { FUNCTIONS, type Instance } from "../../common/programs/program.ts";
import type { Source } from "../../common/programs/source.ts";
import runner from "./workers/javascript.ts?script";

const FRAME = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:">
<script>
  onmessage = ({ data, ports: [port] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => port.postMessage(data);
    port.onmessage = ({ data }) => (data ? worker.postMessage(data) : port.postMessage("alive"));
  };
</script>`;
const SIGN_OF_LIFE_MS = 1500;

export async function javascript({ code, language, task }: Source): Promise<Instance> {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = FRAME;
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
  const { port1: port, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(runner, "*", [port2]);
  port.postMessage({ code, isTypeScript: language === "typescript", name: FUNCTIONS[task] } satisfies Script);

  const ask = (message: unknown): Promise<Reply> =>
    new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
      port.postMessage(message);
    });
  const hasDied = (): Promise<boolean> =>
    new Promise((resolve) => {
      setTimeout(resolve, SIGN_OF_LIFE_MS, true);
      void ask(undefined).then(() => resolve(false));
    });
  return { call: ask, hasDied, stop: () => frame.remove() };
}
