// Installs the tarball in a folder outside the checkout, and uses it as its users do.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { findChromium } from "../../tools/browsers.js";
import { knightwork, needs, program } from "./command.js";

const root = realpathSync(mkdtempSync(join(tmpdir(), "knightwork-")));
const installed = join(root, "node_modules/knightwork");
after(() => rmSync(root, { recursive: true }));

const attempt = (line) => spawnSync(line, { cwd: root, shell: true, encoding: "utf8" });

function run(line) {
  const { status, stdout, stderr } = attempt(line);
  assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
  return stdout.trim();
}

cpSync("tests/package/consumer", root, { recursive: true });
run(`npm pack --ignore-scripts "${resolve(".")}"`);
run(`npm install --prefer-offline --no-audit ./${readdirSync(root).find((name) => name.endsWith(".tgz"))}`);

test("the package holds no sources to build", () => {
  const names = readdirSync(installed).sort();
  assert.deepEqual(names, ["LICENSE", "README.md", "README.zh.md", "dist", "node", "package.json", "pkg"]);
});

test("Node imports it", () => {
  assert.equal(run("node main.js"), "4 moves");
});

test("knightwork/solvers works in a copy of the package that has no readers", () => {
  const project = join(root, "without-readers");
  const filter = (path) => !basename(path).startsWith("readers");
  cpSync(installed, join(project, "node_modules/knightwork"), { recursive: true, filter });
  for (const file of ["main.js", "solvers.js"]) cpSync(join(root, file), join(project, file));
  assert.equal(run("node without-readers/solvers.js"), "4 moves, and a tour is found");
  assert.match(attempt("node without-readers/main.js").stderr, /ERR_MODULE_NOT_FOUND.*readers/);
});

test("its types are exact under strict TypeScript, with neither the DOM's types nor Node's", () => {
  const tsc = `"${resolve("node_modules/.bin/tsc")}" --strict --exactOptionalPropertyTypes --noEmit --lib es2023`;
  for (const module of ["nodenext", "preserve"]) run(`${tsc} --module ${module} types.ts solvers-types.ts`);
  for (const name of readdirSync(join(installed, "pkg")).filter((file) => file.endsWith(".d.ts"))) {
    // Without comments and strings, as "any" is also the name of a style.
    const code = readFileSync(join(installed, "pkg", name), "utf8").replace(/\/\*.*?\*\/|"[^"]*"/gs, "");
    assert.doesNotMatch(code, /\bany\b/, name);
  }
});

test("a Vite app runs it, in development and once built", async (t) => {
  const browser = await chromium.launch({ executablePath: findChromium() });
  t.after(() => browser.close());
  const local = { host: "127.0.0.1", port: 0 };
  const config = { root, configFile: false, logLevel: "error", server: local, preview: local };
  await build(config);
  for (const server of [await (await createServer(config)).listen(), await preview(config)]) {
    t.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator("output:not(:empty)").textContent(), "4");
  }
});

/** Starts the command, and gives the address that it prints. Run through npx, it would outlive the kill. */
async function serve(t, port) {
  const child = spawn(process.execPath, [join(installed, "node/knightwork.js"), "--port", port]);
  t.after(() => child.kill());
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  return new URL(/http:\S+/.exec(line));
}

test("the command serves the page on loopback, and moves over if its port is in use", async (t) => {
  const first = await serve(t, "0");
  const second = await serve(t, first.port);
  assert.notEqual(second.port, first.port);
  for (const address of [first, second]) {
    assert.equal(address.hostname, "127.0.0.1");
    const page = await (await fetch(address)).text();
    for (const file of [/src="(.+?\.js)"/.exec(page)[1], "knightwork.html"]) {
      assert.equal((await fetch(new URL(file, address), { method: "HEAD" })).status, 200, file);
    }
  }
});

test("the server answers any Range with the whole file, and lives on", async (t) => {
  const address = await serve(t, "0");
  const whole = await (await fetch(address)).text();
  for (const range of ["bytes=10-5", "bytes=-5", "bytes=0-0", "bytes=x"]) {
    const response = await fetch(address, { headers: { range } });
    assert.deepEqual([response.status, await response.text()], [200, whole], range);
  }
});

test("npx finds the command, which explains itself and refuses bad options", () => {
  const command = "npx --offline --no -- knightwork";
  assert.match(run(`${command} --help`), /^Usage: knightwork/);
  for (const options of ["--port 65536", "--port http", "--colour"]) {
    const { status, stderr } = attempt(`${command} ${options}`);
    assert.equal(status, 2, options);
    assert.match(stderr, /See: knightwork --help/);
  }
});

test("it installs no other package, and credits those that the command holds", () => {
  assert.equal(JSON.parse(readFileSync(join(installed, "package.json"), "utf8")).dependencies, undefined);
  assert.match(readFileSync(join(installed, "pkg/command/licenses.md"), "utf8"), /lodash.*serve-static.*sucrase/s);
  if (existsSync(join(installed, "pkg/launcher")))
    assert.match(
      readFileSync(join(installed, "pkg/launcher-licenses.md"), "utf8"),
      /landlock.*Permission.*seccompiler/s,
    );
});

for (const [file, options, bug] of [
  ["capture.py", needs("python3"), ["best = 0 if alice else inf", "best = 0"]],
  ["capture.js", {}, ["mask * 16 + at", "mask"]],
]) {
  test(`from an empty folder, it finds the bug in ${file}`, options, async () => {
    const bin = join(installed, "node/knightwork.js");
    const files = { [file]: program(file, bug) };
    const { status, stdout } = await knightwork(["test", file, "--json"], { bin, files });
    const { verdict, failure, unconfined } = JSON.parse(stdout);
    assert.deepEqual([status, verdict], [1, "wrong"]);
    if (process.env.CI) assert.equal(unconfined, undefined);
    assert.ok(failure.input[2].length <= 3);
    assert.ok(existsSync(new URL(failure.link)), failure.link);
  });
}
