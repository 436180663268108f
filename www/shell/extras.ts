// What loads with the second module.
export * as exports from "#extras";
export { default as address } from "../../pkg/extras_bg.wasm?url";
export { default as Worker } from "./workers/extras.ts?worker&inline";
