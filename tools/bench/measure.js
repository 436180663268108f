// Clocks, and the format of a result.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export function milliseconds(job) {
  const began = performance.now();
  job();
  return performance.now() - began;
}

/** Each job's best time. They take turns, so that a busy spell slows them alike. */
export function race(rounds, ...jobs) {
  const times = Array.from({ length: rounds }, () => jobs.map(milliseconds));
  return jobs.map((_, index) => Math.min(...times.map((round) => round[index])));
}

/** One call in a process of its own, since WebAssembly memory never shrinks: `{ ms, peak, growth }`, in bytes. */
export function alone(name, setup) {
  const script = fileURLToPath(new URL("alone.js", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, [script, name, JSON.stringify(setup)], { encoding: "utf8" }));
}

export const figure = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

export const report = (label, ...parts) => console.log(`${label.padEnd(36)}${parts.join("; ")}`);
