// The readers' module and its worker, in a file of their own so that they load on first use.
export { default as address } from "../../pkg/readers_bg.wasm?url";
export { default as Worker } from "./workers/readers.ts?worker&inline";
