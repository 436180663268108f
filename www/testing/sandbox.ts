// A worker inside a sandboxed frame, from which code can reach neither the page, its storage nor the network. A worker
// that fills its heap takes its whole process down, and most browsers give such a frame a process of its own.
import { scaledSeconds } from "../../common/programs/program.ts";
import { type Heard, SILENCE } from "../../common/programs/transcript.ts";
import { storedTimeScale } from "./time-scale.ts";

const FRAME = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:">
<script>
  onmessage = ({ data, ports: [port] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onmessage = ({ data }) => port.postMessage(data);
    port.onmessage = ({ data }) => (data ? worker.postMessage(data) : port.postMessage("alive"));
  };
</script>`;
/**
 * The first line of every worker. The frame inherits the host's Content Security Policy, which may forbid its script,
 * its worker or `eval`. The greeting then never comes, and the user's code is not blamed.
 */
const GREETING = `eval("0"); postMessage("started");\n`;
const MAX_START_SECONDS = 10;
/** How long the frame gets to answer "alive", before it counts as lost. */
const SIGN_OF_LIFE_MS = 1500;

export class SandboxDidNotStart extends Error {}

export interface Sandbox<To, From> {
  tell(message: To): void;
  ask(message: To): Promise<From>;
  /** What the code has printed and read since the last question. */
  heard(): Heard;
  isLost(): Promise<boolean>;
  stop(): void;
}

/** `script` is the worker's whole text. */
export async function sandbox<To, From>(script: string): Promise<Sandbox<To, From>> {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = FRAME;
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
  const { port1: port, port2 } = new MessageChannel();
  let heard = SILENCE;

  const nextMessage = (): Promise<From> =>
    new Promise((resolve) => {
      port.onmessage = ({ data }) => {
        if (data.heard) heard = data.heard;
        else resolve(data);
      };
    });
  const isSilentFor = (ms: number): Promise<boolean> =>
    new Promise((resolve) => {
      setTimeout(resolve, ms, true);
      void nextMessage().then(() => resolve(false));
    });

  frame.contentWindow?.postMessage(GREETING + script, "*", [port2]);
  if (await isSilentFor(1000 * scaledSeconds(MAX_START_SECONDS, storedTimeScale()))) {
    frame.remove();
    throw new SandboxDidNotStart();
  }
  return {
    tell: (message) => port.postMessage(message),
    ask(message) {
      heard = SILENCE;
      port.postMessage(message);
      return nextMessage();
    },
    heard: () => heard,
    isLost() {
      port.postMessage(undefined);
      return isSilentFor(SIGN_OF_LIFE_MS);
    },
    stop: () => frame.remove(),
  };
}
