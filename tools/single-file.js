// Writes dist/knightwork.html: the whole page in one file, which runs from the disk with no server.
import { writeFileSync } from "node:fs";
import { build } from "vite";
import { LICENSES_FILE } from "./licenses.js";

/** Escapes `</script` and `<!--`, which derail the HTML parser even inside a string. @param {string} code */
const escapeScript = (code) => code.replace(/<(?=\/script|!--)/gi, "\\x3C");

export async function buildSingleFile() {
  const { output } = /** @type {import("vite").Rolldown.RolldownOutput} */ (
    await build({
      logLevel: "warn",
      mode: "single",
      build: {
        write: false,
        manifest: false,
        // The WebAssembly becomes a data: address, the one kind that a page opened from the disk may fetch.
        assetsInlineLimit: Infinity,
        chunkSizeWarningLimit: Infinity,
        cssCodeSplit: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    })
  );
  const files = new Map(output.map((file) => [file.fileName, file.type === "chunk" ? file.code : `${file.source}`]));

  /** Gives a built file's text and strikes it off, so that any file which was not inlined is noticed. @param {string} name */
  function take(name) {
    const text = files.get(name);
    if (text === undefined) throw new Error(`The page refers to ${name}, which the build did not make.`);
    files.delete(name);
    return text;
  }

  const licenses = `<script type="text/markdown" id="licenses">\n${escapeScript(take(LICENSES_FILE))}</script>`;
  const page = take("index.html")
    .replace("</body>", () => `${licenses}\n</body>`)
    // That script sends a sandboxed frame to the single file, which would send itself there for ever.
    .replace(/<script id="sandboxed">.*?<\/script>/s, "")
    .replace(
      /<script [^>]*src="\.\/(.+?)"><\/script>|<link rel="stylesheet" [^>]*href="\.\/(.+?)">/g,
      (_, script, sheet) =>
        script ? `<script type="module">${escapeScript(take(script))}</script>` : `<style>${take(sheet)}</style>`,
    );
  if (files.size > 0) throw new Error(`The single file would lack ${[...files.keys()].join(", ")}.`);
  writeFileSync("dist/knightwork.html", page);
}
