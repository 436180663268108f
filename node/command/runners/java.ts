// Compiles Java with the user's JDK, and runs it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Reply } from "#readers";
import { asLines } from "../../../common/programs/input.ts";
import { type Range, blanked, childrenOf, parse, textOf } from "../../../common/programs/syntax.ts";
import { Refusal } from "../status.ts";
import driver from "./drivers/Driver.java?raw";
import pair from "./drivers/Pair.java?raw";
import { type Explain, endingWithStderr } from "./ending.ts";
import { type Launch, type Runner, type Solution, TESTED_NAME, alwaysReplying, runDriver } from "./instance.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

const IMPLIED_IMPORTS = `java.io java.math java.util java.util.concurrent java.util.concurrent.atomic java.util.function
  java.util.regex java.util.stream leetcode`
  .split(/\s+/)
  .map((name) => `import ${name}.*;`)
  .join(" ");
const HARNESS = { "knightwork/Driver.java": driver, "leetcode/Pair.java": pair };

/**
 * Options for every JVM. `-UsePerfData` keeps it from writing outside the scratch folder, and the patterns that read
 * its errors expect English.
 */
const JVM_OPTIONS = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Duser.language=en"];
const JAVAC_JVM_OPTIONS = [...JVM_OPTIONS, "-XX:TieredStopAtLevel=1"].map((option) => `-J${option}`);
const COMPILE = [...JAVAC_JVM_OPTIONS, ..."-encoding UTF-8 -g -nowarn -proc:none -Xmaxerrs 1 -cp . -d .".split(" ")];
const RUN = [
  ...JVM_OPTIONS,
  "-Xmx1g",
  "-Xss64m",
  "-XX:-OmitStackTraceInFastThrow",
  "-Djava.awt.headless=true",
  "-cp",
  ".",
];
const IN_UTF8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];

/** From this version, `main` needs no class round it. */
const COMPACT_FILES_SINCE = 25;

interface Jdk {
  version: number;
  home: string;
}

/** The `java` on the PATH may be older than `javac`, so both are taken from the home that `javac` names. */
async function findJdk(workspace: Workspace): Promise<Jdk> {
  const probe = await workspace.askTool("javac", [...JAVAC_JVM_OPTIONS, "-J-XshowSettings:properties", "-version"]);
  if (!probe) throw new Refusal("Testing Java needs javac, from a JDK, and it is not on the PATH.");
  const said = probe.stdout + probe.stderr;
  const version = Number(/^javac (?:1\.)?(\d+)/m.exec(said)?.[1]);
  const home = /^\s*java\.home = (.*\S)/m.exec(said)?.[1];
  if (!version || !home) throw new Refusal(`Testing Java needs a JDK, and javac failed: ${endingWithStderr(probe)}`);
  // In JDK 8, `java.home` is the jre/ folder inside the JDK.
  return { version, home: version === 8 && existsSync(join(dirname(home), "bin")) ? dirname(home) : home };
}

let foundJdk: Promise<Jdk> | undefined;

interface Adapted {
  /** The package's name and a dot, such as "com.example.", or empty. */
  packagePrefix: string;
  plain: string;
  withImports: string;
}

/**
 * Makes code fit for a file of any name, by blanking `public` on its classes, and JavaFX's import of `Pair`. Every line
 * keeps its number.
 */
function adapted(code: string): Adapted {
  const syntax = parse(code, "java");
  const unwanted = childrenOf(syntax.tree.topNode).flatMap((node): Range[] => {
    const isJavaFxPair = node.name === "ImportDeclaration" && textOf(syntax, node).includes("javafx.util");
    const modifier = node.getChild("Modifiers")?.getChild("public");
    return isJavaFxPair ? [node] : modifier ? [modifier] : [];
  });
  const plain = blanked(code, unwanted);
  const declaration = syntax.tree.topNode.getChild("PackageDeclaration");
  const name = textOf(syntax, declaration?.getChild("package")?.nextSibling);
  const end = declaration?.to ?? 0;
  return {
    packagePrefix: name && `${name}.`,
    plain,
    withImports: plain.slice(0, end) + IMPLIED_IMPORTS + plain.slice(end),
  };
}

/** Compiles the code. Gives the reply for a failure, or undefined if it compiled. */
async function compile(code: string, { home }: Jdk, workspace: Workspace): Promise<Reply | undefined> {
  workspace.write(`${TESTED_NAME}.java`, code);
  const built = await workspace.runTool(join(home, "bin/javac"), [
    ...COMPILE,
    `${TESTED_NAME}.java`,
    ...Object.keys(HARNESS),
  ]);
  if (!built) return { kind: "unsupported", message: "javac did not start." };
  if (built.status === 0) return undefined;
  const [, line, message] =
    new RegExp(String.raw`^${TESTED_NAME}\.java:(\d+): error: (.*)`, "m").exec(built.stderr) ?? [];
  if (!message) return { kind: "unsupported", message: `javac failed outside the code: ${endingWithStderr(built)}` };
  const symbol = /^\s+symbol:\s+(.*)/m.exec(built.stderr)?.[1];
  return { kind: "unbuilt", message: symbol ? `${message}: ${symbol}` : message, line: Number(line) };
}

/**
 * Builds the code with and without the imports that LeetCode implies, as they can clash with a program's own. It is
 * unbuilt only if both fail.
 */
async function build(solution: Solution, code: Adapted, jdk: Jdk, workspace: Workspace): Promise<Reply | undefined> {
  const isWhole = solution.ground === "whole";
  const [first, second] = isWhole ? [code.plain, code.withImports] : [code.withImports, code.plain];
  const failure = await compile(first, jdk, workspace);
  if (!failure || !(await compile(second, jdk, workspace))) return undefined;
  if (isWhole && !solution.owners.length && jdk.version < COMPACT_FILES_SINCE) {
    return { kind: "unsupported", message: `a main method outside any class needs JDK ${COMPACT_FILES_SINCE}.` };
  }
  return failure;
}

const explain: Explain = ({ stderr }) => {
  const message = /^(?:Exception in thread ".*?"|Error:) (?:java\.\w+\.)?(.*)/m.exec(stderr)?.[1];
  if (!message) return undefined;
  const line = Number(new RegExp(String.raw`\(${TESTED_NAME}\.java:(\d+)\)`).exec(stderr)?.[1]) || undefined;
  if (message.startsWith("StackOverflowError")) return { kind: "too-deep", line };
  if (message.startsWith("OutOfMemoryError")) return { kind: "out-of-memory", line };
  // Scanner's NoSuchElementException does not say that it was the input which ran out.
  if (/\bat .*Scanner/.test(stderr)) return { kind: "crashed", message: `${message}, in Scanner`, line };
  return line ? { kind: "crashed", message, line } : { kind: "uncalled", message };
};

export const java: Runner = async (solution, workspace) => {
  const { ground, task, name, owners, neighbours } = solution;
  foundJdk ??= findJdk(workspace);
  const jdk = await foundJdk;
  const toolchain = `JDK ${jdk.version}`;
  workspace.allowToolchainUnder(jdk.home);

  const code = adapted(solution.code);
  for (const [file, text] of Object.entries(HARNESS)) workspace.write(file, text);
  // javac looks for the other classes of a package in that package's folder.
  const packageFolder = code.packagePrefix.replaceAll(".", "/");
  for (const [file, text] of Object.entries(neighbours)) workspace.write(packageFolder + file, text);
  const failure = await build(solution, code, jdk, workspace);
  if (failure) return { toolchain, start: alwaysReplying(failure) };

  const owner = code.packagePrefix + (owners.join("$") || TESTED_NAME);
  const args = ground === "whole" ? [owner] : ["knightwork.Driver", task, owner, name];
  const launch: Launch = (options) =>
    workspace.spawn(join(jdk.home, "bin/java"), [...RUN, ...IN_UTF8, ...args], options);
  const start = ground === "whole" ? runWhole(launch, explain, workspace, solution.code) : runDriver(launch, asLines);
  return { toolchain, start };
};
