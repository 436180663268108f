// Loads a WebAssembly module that is inlined as base64, so that Node, browsers and every bundler load it the same way.

/** Decodes with a plain loop, as `Uint8Array.from` takes ten times as long. */
function decodeBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** What wasm-bindgen generates for a module: its functions, and a default export that instantiates it. */
interface Bindings {
  default(options: { module_or_path: Uint8Array }): Promise<unknown>;
}

export interface InlinedModule<Functions> {
  /** Instantiates the module the first time that it is called. */
  load(): Promise<void>;
  /** The module's functions. Throws until `load` has resolved. */
  functions(): Functions;
}

export function inlinedModule<Functions extends Bindings>(
  bindings: Functions,
  base64: string,
): InlinedModule<Functions> {
  let loading: Promise<void> | undefined;
  let isLoaded = false;
  return {
    load() {
      loading ??= bindings.default({ module_or_path: decodeBase64(base64) }).then(() => {
        isLoaded = true;
      });
      return loading;
    },
    functions() {
      if (!isLoaded) throw new Error("Knightwork is not loaded yet. Call `await init()` first.");
      return bindings;
    },
  };
}
