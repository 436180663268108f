// The `solvers` module and its worker, in a file of their own so that they load on first use.
import * as solvers from "#solvers";

export { default as address } from "../../pkg/solvers_bg.wasm?url";
export { default as Worker } from "./workers/solvers.ts?worker&inline";

export const hasJob = (name: string): boolean => name in solvers;
