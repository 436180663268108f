// Builds everything and runs every check.
import { readdirSync } from "node:fs";
import { bringLanguages } from "./languages.js";
import { bringTools, output, run, say, start } from "./tools.js";

/** @param {string} subcommand @param {string} component */
function bringComponent(subcommand, component) {
  if (output("cargo", subcommand, "--version")) return;
  say(`Adding Rust's ${component}`);
  run("rustup", "component", "add", component);
}

bringTools();
bringComponent("fmt", "rustfmt");
bringComponent("clippy", "clippy");
// This needs Playwright, which may only now have been installed.
const { bringChromium, bringOtherBrowsers } = await import("./browsers.js");
bringChromium();
bringOtherBrowsers();
bringLanguages();

say("Checking the formatting (`npm run format` mends it)");
run("cargo", "fmt", "--all", "--check");
run("npx", "prettier", "--check", "--log-level=warn", ".");

say("Checking the JavaScript");
run("npx", "oxlint", "--deny-warnings");

// Most of the build keeps one core busy, and the crate's checks need nothing from it.
const built = start(process.env, process.execPath, "scripts/build.js");

say("Checking the Rust");
const clippy = (/** @type {string[]} */ ...options) =>
  run("cargo", "clippy", "--locked", ...options, "--", "--deny=warnings");
// Each in the profile that it is built in, so that no macro is compiled twice.
clippy("--profile=test", "--all-targets");
clippy("--profile=test", "--all-targets", "--features=web");
clippy("--profile=test", "--all-targets", "--features=extras");
clippy("--profile=tool", "--package=bindgen");

say("Testing the crate");
run("cargo", "test", "--locked", "--lib", "--features=extras");
// The public items are tested as users get them, which is also less to compile.
run("cargo", "test", "--locked", "--test=*");
run("cargo", "test", "--locked", "--doc");
run("cargo", "package", "--locked", "--allow-dirty", "--quiet");
await built;

say("Checking the types");
run("npx", "tsc");

say("Testing the package");
// Node 20 takes no patterns here, and later versions take no folders.
const packageTests = readdirSync("tests/package").filter((name) => name.endsWith(".test.js"));
// One file at a time: npm 10 rebuilds pkg/ when a test packs it, even if told not to.
const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
run(process.execPath, ...options, ...packageTests.map((name) => `tests/package/${name}`));

say("Testing the page's actions");
run("npx", "vitest", "run");

say("Testing the page");
run("npx", "playwright", "test");
