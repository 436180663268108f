import load from "../pkg/wasm.js";
import moduleUrl from "../pkg/wasm_bg.wasm?url";
import { wireAddress } from "./address.ts";
import { wireAnnouncer } from "./announce.ts";
import { currentScreen, wireApp } from "./app.ts";
import { wireCursor } from "./board/cursor.ts";
import { wirePointer } from "./board/pointer.ts";
import { stage } from "./board/stage.ts";
import { wireControls } from "./controls.ts";
import { byId, fill, h } from "./dom.ts";
import { wireEdits } from "./edits.ts";
import { wireExamples } from "./examples.ts";
import { wireKeys } from "./keys.ts";
import { wirePaste } from "./paste.ts";
import { wireTheme } from "./theme.ts";

const NO_DOWNLOAD = "The solvers did not download. Check the connection, and reload.";
const NO_SUPPORT =
  "This browser cannot run its solvers, which need WebAssembly with SIMD. " +
  "Use a current Chrome, Edge, Firefox or Safari. The address still holds your position.";

/** The module's bytes once it is running, or a sentence on why it is not. */
async function loadModule(): Promise<ArrayBuffer | string> {
  const response = await fetch(moduleUrl).catch(() => undefined);
  const module = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  if (!module) return NO_DOWNLOAD;
  return load({ module_or_path: module }).then(
    () => module,
    () => NO_SUPPORT,
  );
}

const module = await loadModule();
if (typeof module === "string") {
  fill(byId("status"), [h("strong", "long", "Knightwork cannot start"), " ", h("p", {}, module)]);
  for (const id of ["timeline", "side", "edit", "zoom"]) byId(id).hidden = true;
} else {
  wireTheme(stage.redraw);
  wireControls();
  wireEdits();
  wireExamples();
  wireKeys();
  wirePointer(currentScreen);
  wireCursor(currentScreen);
  wireAnnouncer();
  wireApp(module);
  wirePaste(module);
  wireAddress();
}
