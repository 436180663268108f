// Compiles Java with the user's JDK, and runs it.
import type { Reply } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { Refusal } from "../status.ts";
import type { Ending } from "./child.ts";
import driver from "./drivers/Driver.java?raw";
import pair from "./drivers/Pair.java?raw";
import { type Runner, type Solution, instanceOf, pipes, unbuilt } from "./instance.ts";
import { runWhole } from "./whole.ts";

const IMPORTED = `java.io java.math java.util java.util.concurrent java.util.concurrent.atomic java.util.function
  java.util.regex java.util.stream leetcode`.split(/\s+/);
/** The first keeps Java from writing outside the folder. Errors are read in English. */
const MACHINE = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Duser.language=en"];
const COMPILER = [...MACHINE, "-XX:TieredStopAtLevel=1"].map((option) => `-J${option}`);
const RUN = [...MACHINE, "-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "-Djava.awt.headless=true", "-cp", "."];
const IN_UTF8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];
const NO_JDK = "Testing Java needs javac and java, from a JDK";

/** The code on the same lines, fit for a file of any name and in no package. */
function adapted({ code, ground }: Solution): string {
  // A whole program has its own imports, with which these could clash.
  const imports = (ground === "whole" && /^\s*import /m.test(code) ? [] : IMPORTED)
    .map((name) => `import ${name}.*; `)
    .join("");
  const body = code
    .replace(/^[ \t]*package[ \t]+[\p{L}\p{N}_.]+[ \t]*;/mu, "")
    .replace(/^[ \t]*import[ \t]+javafx\.util\.(?:Pair|\*)[ \t]*;/gm, "")
    .replace(/\bpublic(?=(?:\s+(?:abstract|final|sealed|static))*\s+(?:class|enum|interface|record)\s)/g, "");
  return imports + body;
}

function explain({ stderr }: Ending): Reply | undefined {
  const message = /^(?:Exception in thread ".*?"|Error:) (?:java\.\w+\.)?(.*)/m.exec(stderr)?.[1];
  // Many ask for more input once they have printed their tour.
  if (!message || /NoSuchElementException.*\s+at .*Scanner/.test(stderr)) return undefined;
  const line = Number(/\(Solution\.java:(\d+)\)/.exec(stderr)?.[1]) || undefined;
  if (message.startsWith("StackOverflowError")) return { kind: "too-deep", line };
  return message.startsWith("OutOfMemoryError") ? { kind: "out-of-memory", line } : { kind: "crashed", message, line };
}

export const java: Runner = async (solution, workspace) => {
  const files = { "Solution.java": adapted(solution), "knightwork/Driver.java": driver, "leetcode/Pair.java": pair };
  for (const [name, text] of Object.entries(files)) workspace.write(name, text);
  const options = [
    "-version",
    "-encoding",
    "UTF-8",
    "-g",
    "-nowarn",
    "-proc:none",
    "-Xmaxerrs",
    "1",
    "-cp",
    ".",
    "-d",
    ".",
  ];
  // A whole program may keep its other classes in files beside it.
  const siblings = solution.ground === "whole" ? ["-sourcepath", solution.folder] : [];
  const built = await workspace.runTool("javac", [...COMPILER, ...options, ...siblings, ...Object.keys(files)]);
  if (!built) throw new Refusal(`${NO_JDK}, and javac is not on the PATH.`);
  const version = Number(/^javac (?:1\.)?(\d+)/m.exec(built.stdout + built.stderr)?.[1]);
  const toolchain = { name: `JDK ${version}`, leetcode: version < 21 ? "JDK 21" : undefined };
  if (built.status !== 0) {
    const [, line, message] = /^Solution\.java:(\d+): error: (.*)/m.exec(built.stderr) ?? [];
    if (!message) throw new Refusal(`${NO_JDK}, and javac failed:\n${built.stderr.trim()}`);
    const symbol = /^\s+symbol:\s+(.*)/m.exec(built.stderr)?.[1];
    return { toolchain, start: unbuilt(symbol ? `${message}: ${symbol}` : message, Number(line)) };
  }
  const { ground, task, name, owners } = solution;
  const owner = owners.join("$") || "Solution";
  if (ground === "whole") {
    return {
      toolchain,
      start: runWhole(() => workspace.spawn("java", [...RUN, ...IN_UTF8, "-Xss64m", owner], {}), explain),
    };
  }
  function start() {
    const args = [...RUN, "knightwork.Driver", task, owner, name];
    const child = workspace.spawn("java", args, { stdio: ["pipe", "ignore", "pipe"] });
    return instanceOf(child, pipes(child, asLines));
  }
  return { toolchain, start };
};
