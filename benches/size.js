import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { figure, report } from "./measure.js";

/** What the first screen fetches, in each language. */
export function size() {
  const dist = new URL("../dist/", import.meta.url);
  for (const language of ["en", "zh"]) {
    const assets = readdirSync(new URL("assets", dist)).filter((name) => name.match(`^(index|core_bg|${language})-`));
    const files = ["index.html", ...assets.map((name) => `assets/${name}`)];
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, dist))).length, 0);
    report(`First load in ${language}, gzipped`, `${figure(bytes / 1000)} kB in ${files.length} files`, "limit 220 kB");
  }
}
