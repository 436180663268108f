// The two WebAssembly modules. `core` draws and solves. `extras` does that and all the rest, and loads on first use.
import * as core from "#core";
import coreAddress from "../../pkg/core_bg.wasm?url";
import { loadLaterWords } from "../words/index.ts";
import type { JobName } from "./jobs.ts";
import CoreWorker from "./workers/core.ts?worker&inline";

export type Extras = typeof import("#extras");

export interface Module {
  bytes: ArrayBuffer;
  Worker: new () => Worker;
}

export class DownloadError extends Error {}

function failToDownload(): never {
  throw new DownloadError();
}

async function start(
  address: string,
  init: (source: { module_or_path: ArrayBuffer }) => unknown,
): Promise<ArrayBuffer> {
  const response = await fetch(address).catch(failToDownload);
  const bytes = await (response.ok ? response.arrayBuffer().catch(failToDownload) : failToDownload());
  await init({ module_or_path: bytes });
  return bytes;
}

let coreModule: Promise<Module> | undefined;
let extrasModule: Promise<Module> | undefined;
/** Present once it has loaded. */
export let extras: Extras | undefined;

export const loadCore = (): Promise<Module> =>
  (coreModule ??= start(coreAddress, core.default).then((bytes) => ({ bytes, Worker: CoreWorker })));

export const loadExtras = (): Promise<Module> =>
  (extrasModule ??= import("./extras.ts")
    .then(async ({ exports, address, Worker }) => {
      const [bytes] = await Promise.all([start(address, exports.default), loadLaterWords()]);
      extras = exports;
      return { bytes, Worker };
    })
    .catch(() => {
      extrasModule = undefined;
      return failToDownload();
    }));

export const moduleFor = (name: JobName): Promise<Module> => (extras || !(name in core) ? loadExtras() : loadCore());
