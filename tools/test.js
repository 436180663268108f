// Builds everything and runs every check. With --quick, only those that need no browser, compiler or packing.
import { readdirSync } from "node:fs";
import { output, prepareTools, run, say, start } from "./run.js";

const isQuick = process.argv.includes("--quick");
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
run("npx", "oxlint", "--deny-warnings");

/** @param {string[]} args */
const cargo = (...args) => start(process.env, "cargo", "--locked", ...args);
/** @param {string[]} args */
const node = (...args) => start(process.env, process.execPath, ...args);

/** They have no lock file, and share the crate's compiled dependencies where they can. */
function checkFuzzTargets() {
  const options = [...FUZZ, "--no-default-features", "--target-dir=target"];
  return start(process.env, "cargo", "clippy", ...options, "--", "--deny=warnings");
}

async function checkRust() {
  say("Checking and testing the crate");
  // Each in the profile that it is built in, so that no macro is compiled twice.
  await cargo("clippy", "--profile=test", "--all-targets", "--", "--deny=warnings");
  const tools = process.platform === "linux" ? ["--package=bindgen", "--package=launcher"] : ["--package=bindgen"];
  await cargo("clippy", "--profile=tool", ...tools, "--", "--deny=warnings");
  await cargo("test", "--quiet");
  if (!isQuick) await checkFuzzTargets();
  if (!isQuick) await cargo("package", "--allow-dirty", "--quiet");
}

async function checkJavaScript() {
  await node("tools/build.js");
  say("Checking the types, and testing the page's actions and the package");
  await node("node_modules/typescript/bin/tsc");
  await node("node_modules/vitest/vitest.mjs", "run");
  // Node 20 takes no patterns here, and later versions take no folders.
  const names = readdirSync("tests/package").filter((name) => name.endsWith(".test.js"));
  const files = names.filter((name) => !isQuick || !SLOW_TESTS.includes(name)).map((name) => `tests/package/${name}`);
  await node("--test", "--test-concurrency=2", "--test-reporter=spec", ...files);
}

// This needs Playwright, which may only now have been installed.
if (!isQuick) (await import("./browsers.js")).prepareChromium();
await Promise.all([checkRust(), checkJavaScript()]);
if (!isQuick) {
  say("Testing the page");
  run("npx", "playwright", "test");
}
