// A worker inside a sandboxed frame, from which code can reach neither the page, its storage nor the network. A worker
// that fills its heap takes its whole process down, and most browsers give such a frame a process of its own.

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

export interface Sandbox<To, From> {
  tell(message: To): void;
  ask(message: To): Promise<From>;
  hasDied(): Promise<boolean>;
  stop(): void;
}

/** `script` is the worker's whole text. */
export async function sandbox<To, From>(script: string): Promise<Sandbox<To, From>> {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = FRAME;
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
  const { port1: port, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage(script, "*", [port2]);

  const ask = (message?: To): Promise<From> =>
    new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
      port.postMessage(message);
    });
  const hasDied = (): Promise<boolean> =>
    new Promise((resolve) => {
      setTimeout(resolve, SIGN_OF_LIFE_MS, true);
      void ask().then(() => resolve(false));
    });
  return { tell: (message) => port.postMessage(message), ask, hasDied, stop: () => frame.remove() };
}
