import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { figure, report } from "./measure.js";

/** Counts every asset but the export menu, which loads on first use. */
export function size() {
  const dist = new URL("../dist/", import.meta.url);
  const assets = readdirSync(new URL("assets", dist)).filter((name) => !name.startsWith("menu-"));
  const files = ["index.html", ...assets.map((name) => `assets/${name}`)];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, dist))).length, 0);
  report("First load, gzipped", `${figure(bytes / 1000)} kB in ${files.length} files`, "limit 250 kB");
}
