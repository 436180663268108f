import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { figure, report } from "./measure.js";

const read = (file) => readFileSync(new URL(`../../dist/${file}`, import.meta.url));

/** Prints the gzipped size of what the first screen fetches, in each language. It needs a built dist/. */
export function size() {
  const manifest = JSON.parse(read(".vite/manifest.json"));
  const filesOf = (name) => {
    const { file, css = [], assets = [], imports = [] } = manifest[name];
    return [file, ...css, ...assets, ...imports.flatMap(filesOf)];
  };
  for (const language of ["en", "zh"]) {
    const files = new Set(["index.html", ...["index.html", `common/words/${language}/index.ts`].flatMap(filesOf)]);
    const bytes = [...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
    // The limit is printed for comparison only: nothing here fails above it.
    report(`First load in ${language}, gzipped`, `${figure(bytes / 1000)} kB in ${files.size} files`, "limit 450 kB");
  }
}
