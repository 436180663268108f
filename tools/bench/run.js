// Runs the benchmarks that the arguments name, or all of them.
import { cpus } from "node:os";
import { init } from "knightwork";
import { blocked, scattered } from "./blocked.js";
import { capture } from "./capture.js";
import { clues, counts } from "./clues.js";
import { forecasts } from "./forecasts.js";
import { frames } from "./frames.js";
import { reading } from "./reading.js";
import { rules } from "./rules.js";
import { size } from "./size.js";
import { styles } from "./styles.js";
import { large, narrow, scaling, starts } from "./tours.js";

const BENCHMARKS = {
  capture,
  starts,
  large,
  scaling,
  narrow,
  blocked,
  scattered,
  styles,
  clues,
  counts,
  forecasts,
  rules,
  reading,
  frames,
  size,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(2);
}

await init();
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}\n`);
for (const name of names) await BENCHMARKS[name]();
