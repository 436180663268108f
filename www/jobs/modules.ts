// Loads the two WebAssembly modules. The solvers run on the page and in workers; the readers only in a worker.
import * as solvers from "#solvers";
import solversAddress from "../../pkg/solvers_bg.wasm?url";
import type { JobName } from "./jobs.ts";
import SolversWorker from "./workers/solvers.ts?worker&inline";

export interface Module {
  bytes: ArrayBuffer;
  Worker: new () => Worker;
}

export class DownloadError extends Error {}

function failToDownload(): never {
  throw new DownloadError();
}

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address).catch(failToDownload);
  return response.ok ? response.arrayBuffer().catch(failToDownload) : failToDownload();
}

let solversModule: Promise<Module> | undefined;
let readersModule: Promise<Module> | undefined;

export const loadSolvers = (): Promise<Module> =>
  (solversModule ??= download(solversAddress).then(async (bytes) => {
    await solvers.default({ module_or_path: bytes });
    return { bytes, Worker: SolversWorker };
  }));

const loadReaders = (): Promise<Module> =>
  (readersModule ??= import("./readers.ts")
    .then(async ({ address, Worker }) => ({ bytes: await download(address), Worker }))
    .catch(() => {
      // A download that failed is forgotten, so that the next job tries again.
      readersModule = undefined;
      return failToDownload();
    }));

export const moduleFor = (name: JobName): Promise<Module> => (name in solvers ? loadSolvers() : loadReaders());
