// Loads the WebAssembly modules. `page` runs on the page and in workers. `solvers`, with the rarer jobs, and `readers`,
// which reads and writes text, run only in workers and load on first use.
import * as page from "#page";
import pageAddress from "../../pkg/page_bg.wasm?url";
import type { JobName } from "./jobs.ts";
import PageWorker from "./workers/page.ts?worker&inline";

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

let pageModule: Promise<Module> | undefined;

/** The page does not start without this module, so a failure is not tried again. */
export const loadPageModule = (): Promise<Module> =>
  (pageModule ??= download(pageAddress).then(async (bytes) => {
    await page.default({ module_or_path: bytes });
    return { bytes, Worker: PageWorker };
  }));

const laterModules = new Map<string, Promise<Module>>();

/** A download that failed is forgotten, so that the next job tries again. */
function loadLater({ address, Worker }: { address: string; Worker: Module["Worker"] }): Promise<Module> {
  if (!laterModules.has(address)) {
    const loading = download(address).then((bytes) => ({ bytes, Worker }));
    loading.catch(() => laterModules.delete(address));
    laterModules.set(address, loading);
  }
  return laterModules.get(address)!;
}

export async function moduleFor(name: JobName): Promise<Module> {
  if (name in page) return loadPageModule();
  const solvers = await import("./solvers.ts");
  return loadLater(solvers.hasJob(name) ? solvers : await import("./readers.ts"));
}
