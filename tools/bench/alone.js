// Makes the one call that its arguments name, and prints the time and memory that it took.
import * as knightwork from "knightwork";
import { milliseconds } from "./measure.js";

const [name, setup] = process.argv.slice(2);
await knightwork.init();
const before = process.memoryUsage.rss();
const ms = milliseconds(() => knightwork[name](JSON.parse(setup)));
// WebAssembly gives no memory back, so this is the peak. On Linux, maxRSS would count the parent's memory too.
const peak = process.memoryUsage.rss();
console.log(JSON.stringify({ ms, peak, growth: peak - before }));
