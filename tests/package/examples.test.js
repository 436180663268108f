// Runs the manual's examples straight from the Markdown, and compares what they give with the results printed there.
//
// - In a `console` block, a line that begins with `$ ` is a command, and the lines under it are its output and its
//   standard error, without progress. `$ cat FILE` writes that file, for the rest of the block.
// - In a `js` block, a comment right after a statement is that statement's value. A block that imports nothing gets the
//   whole library.
// - In a `python` block, the comment after a `print` is the line that it prints.
//
// In any result, `…` stands for the text that is left out of one line or one string. Other kinds of block are not run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import * as library from "knightwork";
import { needs, program } from "./command.js";

const PAGES = ["capture", "command", "library", "reading", "testing", "tour"].map((name) => `docs/${name}.md`);

/** The files that a command may use without showing them. */
const FILES = {
  "solution.py": program("capture.py", ["0 if alice else inf", "0"]),
  "tour.py": program("whole.py"),
};

/** A statement from the margin, perhaps over several lines, and the comment lines that follow its semicolon. */
const STATEMENT_WITH_RESULT = /^(\w.*(?:\n[ )\]}].*)*?);[ \n]((?:\/\/.*\n)+)/gm;
const PROGRESS_LINE = /^[A-Z].*…\n/gm;

await library.init();

// This folder goes on the PATH, with a `knightwork` in it. It also holds a folder for each example to run in.
const root = mkdtempSync(join(tmpdir(), "knightwork-"));
after(() => rmSync(root, { recursive: true }));
const launch = `#!/bin/sh\nexec "${process.execPath}" "${resolve("node/knightwork.js")}" "$@"\n`;
writeFileSync(join(root, "knightwork"), launch, { mode: 0o755 });

function shell(command, cwd, input) {
  const env = { ...process.env, PATH: root + delimiter + process.env.PATH, TMPDIR: root };
  return spawnSync("sh", ["-c", `exec 2>&1; ${command}`], { cwd, env, input, encoding: "utf8" }).stdout;
}

/** `actual` as the manual would print it: a string that fits one with `…` in `printed` is replaced by that one. */
function abridged(actual, printed) {
  if (typeof actual === "string" && typeof printed === "string") {
    const parts = printed.split("…").map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
    return new RegExp(`^${parts.join(".*")}$`).test(actual) ? printed : actual;
  }
  if (Array.isArray(actual)) return actual.map((item, index) => abridged(item, printed?.[index]));
  if (actual?.constructor !== Object) return actual;
  return Object.fromEntries(Object.entries(actual).map(([key, value]) => [key, abridged(value, printed?.[key])]));
}

function assertPrinted(actual, printed) {
  assert.deepEqual(abridged(actual, printed), printed);
}

function runConsole(code) {
  assert.match(code, /^\$ /, "A console block begins with a command.");
  const cwd = mkdtempSync(join(root, "example-"));
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(cwd, name), content);
  for (const entry of code.split(/^\$ /m).slice(1)) {
    const [, command, printed] = entry.match(/^(.*?)\n(.*)$/s);
    const shownFile = command.match(/^cat (\S+)$/)?.[1];
    if (shownFile) writeFileSync(join(cwd, shownFile), printed, { flag: "wx" });
    else assertPrinted(shell(command, cwd).replace(PROGRESS_LINE, ""), printed);
  }
}

async function runJavaScript(code) {
  const imports = /^import /m.test(code) ? "" : `import { ${Object.keys(library).join(", ")} } from "knightwork";`;
  const body = code.replace(
    STATEMENT_WITH_RESULT,
    (_, statement, comment) => `examples.push([${statement}, ${comment.replace(/^\/\//gm, "")}]);\n`,
  );
  // A module at a `data:` address can import only whole addresses.
  const source = `${imports}\nexport const examples = [];\n${body}`.replace(
    /from "(knightwork.*?)"/g,
    (_, name) => `from "${import.meta.resolve(name)}"`,
  );
  const { examples } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  for (const [actual, printed] of examples) assertPrinted(actual, printed);
}

function runPython(code) {
  const printed = Array.from(code.matchAll(/^print\(.*\) +# (.*\n)/gm), ([, line]) => line);
  assertPrinted(shell("python3 -", root, code), printed.join(""));
}

const RUNNERS = { console: runConsole, js: runJavaScript, python: runPython };

function optionsFor(kind, code) {
  if (kind === "js") return {};
  if (process.platform === "win32") return { skip: "The commands are written for a POSIX shell." };
  return kind === "python" || code.includes(".py") ? needs("python3") : {};
}

for (const page of PAGES) {
  const text = readFileSync(page, "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].filter(([, kind]) => kind in RUNNERS);
  assert.ok(blocks.length > 0, `${page} has no examples.`);
  for (const { 1: kind, 2: code, index } of blocks) {
    const line = text.slice(0, index).split("\n").length;
    test(`the example at ${page}:${line} gives what is printed`, optionsFor(kind, code), () => RUNNERS[kind](code));
  }
}
