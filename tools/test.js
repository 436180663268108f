// Builds everything and runs every check. With --quick, only those that need no browser, compiler or packing.
import { readdirSync } from "node:fs";
import { lintOptions } from "./lints.js";
import { output, prepareTools, run, say, start } from "./run.js";

const isQuick = process.argv.includes("--quick");
const LINTS = lintOptions(process.env);
const FUZZ = ["--manifest-path", "tools/fuzz/Cargo.toml"];
const SLOW_TESTS = ["confinement", "installed", "programs", "toolchains", "variants"].map((name) => `${name}.test.js`);

prepareTools();
for (const [subcommand, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
  if (!output("cargo", subcommand, "--version")) run("rustup", "component", "add", component);
}

say("Checking the formatting (`npm run format` mends it) and the JavaScript");
run("cargo", "fmt", "--all", "--check");
run("cargo", "fmt", ...FUZZ, "--check");
run("npx", "prettier", "--check", "--cache", "--log-level=warn", ".");
run("npx", "oxlint", ...LINTS.oxlint);

/** @param {string[]} args */
const cargo = (...args) => start(process.env, "cargo", "--locked", ...args);
/** @param {string[]} args */
const node = (...args) => start(process.env, process.execPath, ...args);

/** The fuzz targets have no lock file, so no `--locked`. They build in the crate's folder, to reuse its dependencies. */
function checkFuzzTargets() {
  const options = [...FUZZ, "--no-default-features", "--target-dir=target"];
  return start(process.env, "cargo", "clippy", ...options, "--", ...LINTS.clippy);
}

async function checkRust() {
  say("Checking and testing the crate");
  // Each package is linted in the profile that it is built in, so that no macro crate is compiled twice.
  await cargo("clippy", "--profile=test", "--all-targets", "--", ...LINTS.clippy);
  const tools = process.platform === "linux" ? ["--package=bindgen", "--package=launcher"] : ["--package=bindgen"];
  await cargo("clippy", "--profile=tool", ...tools, "--", ...LINTS.clippy);
  await cargo("test", "--quiet");
  if (!isQuick) await checkFuzzTargets();
  if (!isQuick) await cargo("package", "--allow-dirty", "--quiet");
}

async function checkPage() {
  await node("tools/build.js");
  say("Checking the types, and testing the page's actions");
  await node("node_modules/typescript/bin/tsc");
  await node("node_modules/vitest/vitest.mjs", "run");
}

async function checkPackage() {
  say("Testing the package and the command");
  // The files are listed, as `node --test` takes no patterns in Node 20, and no folders in later versions.
  const names = readdirSync("tests/package").filter((name) => name.endsWith(".test.js"));
  const files = names.filter((name) => !isQuick || !SLOW_TESTS.includes(name)).map((name) => `tests/package/${name}`);
  await node("--test", "--test-concurrency=2", "--test-reporter=spec", ...files);
}

// browsers.js is imported late, as it needs Playwright, which `prepareTools` may only now have installed.
if (!isQuick) (await import("./browsers.js")).prepareChromium();
await Promise.all([checkRust(), checkPage()]);
// These run programs against the command's time limits, so they wait until the compiler has left the cores free.
await checkPackage();
if (!isQuick) {
  say("Testing the page");
  run("npx", "playwright", "test");
}
