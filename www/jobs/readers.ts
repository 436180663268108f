// What loads with the readers' module.
export { default as address } from "../../pkg/readers_bg.wasm?url";
export { default as Worker } from "./workers/readers.ts?worker&inline";
