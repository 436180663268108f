// Compiles a solution in Java with the user's JDK, and runs it.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { FUNCTIONS } from "../../../common/programs/program.ts";
import { Refusal } from "../status.ts";
import driver from "./drivers/Driver.java?raw";
import pair from "./drivers/Pair.java?raw";
import { type Runner, asLines, instanceOf, pipes, unbuilt } from "./instance.ts";

const IMPORTED = `java.io java.math java.util java.util.concurrent java.util.concurrent.atomic java.util.function
  java.util.regex java.util.stream leetcode`.split(/\s+/);
/** The first keeps Java from writing outside the folder. Errors are read in English. */
const MACHINE = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Duser.language=en"];
const COMPILER = [...MACHINE, "-XX:TieredStopAtLevel=1"].map((option) => `-J${option}`);
const NO_JDK = "Testing Java needs javac and java, from a JDK";

/** The code on the same lines, fit for a file of any name and in no package. */
function adapted(code: string): string {
  const imports = IMPORTED.map((name) => `import ${name}.*; `).join("");
  const body = code
    .replace(/^[ \t]*package[ \t]+[\p{L}\p{N}_.]+[ \t]*;/mu, "")
    .replace(/^[ \t]*import[ \t]+javafx\.util\.(?:Pair|\*)[ \t]*;/gm, "")
    .replace(/\bpublic(?=(?:\s+(?:abstract|final|sealed|static))*\s+(?:class|enum|interface|record)\s)/g, "");
  return imports + body;
}

export const java: Runner = async ({ code, task }, workspace) => {
  const files = { "Solution.java": adapted(code), "knightwork/Driver.java": driver, "leetcode/Pair.java": pair };
  for (const [name, text] of Object.entries(files)) workspace.write(name, text);
  const options = ["-encoding", "UTF-8", "-g", "-nowarn", "-proc:none", "-Xmaxerrs", "1", "-cp", ".", "-d", "."];
  const built = await workspace.runTool("javac", [...COMPILER, ...options, ...Object.keys(files)]);
  if (!built) throw new Refusal(`${NO_JDK}, and javac is not on the PATH.`);
  if (built.status !== 0) {
    const [, line, message] = /^Solution\.java:(\d+): error: (.*)/m.exec(built.stderr) ?? [];
    if (!message) throw new Refusal(`${NO_JDK}, and javac failed:\n${built.stderr.trim()}`);
    const symbol = /^\s+symbol:\s+(.*)/m.exec(built.stderr)?.[1];
    return unbuilt(symbol ? `${message}: ${symbol}` : message, Number(line));
  }
  const compiled = readdirSync(workspace.folder).filter((name) => name.endsWith(".class"));
  const classes = new Set(compiled.map((name) => basename(name, ".class")));
  const candidates = classes.delete("Solution") ? ["Solution", ...classes] : [...classes];
  const args = [...MACHINE, "-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "-cp", ".", "knightwork.Driver"];
  return () => {
    const child = workspace.spawn("java", [...args, FUNCTIONS[task], ...candidates], {
      stdio: ["pipe", "ignore", "pipe"],
    });
    return instanceOf(child, pipes(child, asLines));
  };
};
