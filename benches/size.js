import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { figure, report } from "./measure.js";

/** Counts every asset, so it is an upper bound on what the first load fetches. */
export function size() {
  const dist = new URL("../dist/", import.meta.url);
  const files = ["index.html", ...readdirSync(new URL("assets", dist)).map((name) => `assets/${name}`)];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, dist))).length, 0);
  report("First load, gzipped", `${figure(bytes / 1000)} kB in ${files.length} files`, "limit 250 kB");
}
