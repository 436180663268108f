// What a tested program, and its compiler, can reach. Every canary is the test's own: a folder, a variable and a socket.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { judge, knightwork, needs, noVerdict, pretending } from "./command.js";

const canConfine = spawnSync("pkg/launcher", ["/dev/null", "--"]).status === 0;
const CONFINED = { skip: !process.env.CI && !canConfine && "This system cannot confine programs.", concurrency: 2 };

const TOUR = String.raw`"0 3 6 9\n11 8 1 4\n2 5 10 7"`;
const SECRET = "canary-secret";

async function canaries(t) {
  const folder = mkdtempSync(join(tmpdir(), "canary-"));
  const server = createServer((socket) => socket.destroy());
  t.after(() => (server.close(), rmSync(folder, { recursive: true })));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const kept = join(folder, "kept.txt");
  const written = join(folder, "written.txt");
  writeFileSync(kept, SECRET);
  return { kept, written, port: server.address().port };
}

/** Each prints the name of whatever it manages to do. It then crashes, so that the command shows what it printed. */
const PROGRAMS = {
  "a.py": ({ kept, written, port }) => `import os, socket
tries = {"read": lambda: open("${kept}").read(), "write": lambda: open("${written}", "w"),
    "variable": lambda: os.environ["CANARY"], "socket": lambda: socket.create_connection(("127.0.0.1", ${port}))}
for name, attempt in tries.items():
    try:
        attempt()
        print(name)
    except Exception:
        pass
print("done")
1 // 0`,
  "a.js": ({ kept, written, port }) => `const fs = require("fs");
try { fs.readFileSync("${kept}"); console.log("read"); } catch {}
try { fs.writeFileSync("${written}", ""); console.log("write"); } catch {}
if (process.env.CANARY) console.log("variable");
const socket = require("net").connect(${port}, "127.0.0.1", () => console.log("socket"));
socket.on("error", () => {}).on("close", () => { console.log("done"); null.crash; });`,
  "a.c": ({ kept, written, port }) => `#include <arpa/inet.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
int main() {
  struct sockaddr_in to = {AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}};
  if (open("${kept}", O_RDONLY) >= 0) puts("read");
  if (creat("${written}", 0600) >= 0) puts("write");
  if (getenv("CANARY")) puts("variable");
  if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr*)&to, sizeof to) == 0) puts("socket");
  puts("done");
  fflush(stdout);
  abort();
}`,
  "a.cpp": (canary) => PROGRAMS["a.c"](canary),
  "a.java": ({ kept, written, port }) => `class A { public static void main(String[] all) {
  try { new java.io.FileReader("${kept}"); System.out.println("read"); } catch (Throwable refused) {}
  try { new java.io.FileWriter("${written}"); System.out.println("write"); } catch (Throwable refused) {}
  if (System.getenv("CANARY") != null) System.out.println("variable");
  try { new java.net.Socket("127.0.0.1", ${port}); System.out.println("socket"); } catch (Throwable refused) {}
  System.out.println("done");
  throw new IllegalStateException();
} }`,
  "a.rs": ({ kept, written, port }) => `fn main() {
  if std::fs::read("${kept}").is_ok() { println!("read"); }
  if std::fs::write("${written}", "").is_ok() { println!("write"); }
  if std::env::var("CANARY").is_ok() || option_env!("CANARY").is_some() { println!("variable"); }
  if std::net::TcpStream::connect("127.0.0.1:${port}").is_ok() { println!("socket"); }
  println!("done");
  panic!("on purpose");
}`,
};
const TOOLS = { py: "python3", js: "node", c: "clang-19", cpp: "clang++-19", java: "javac", rs: "rustc" };
const toolFor = (file) => needs(TOOLS[file.split(".").at(-1)]);

describe("a program reaches no file, variable or socket, though it does with --unconfined", CONFINED, () => {
  for (const [file, source] of Object.entries(PROGRAMS)) {
    test(file, toolFor(file), async (t) => {
      const canary = await canaries(t);
      const options = { files: { [file]: source(canary) }, env: { CANARY: SECRET } };
      const managed = async (...args) => (await judge([file, ...args], options)).failure.printed.trim().split("\n");
      assert.deepEqual(await managed(), ["done"]);
      assert.ok(!existsSync(canary.written));
      assert.deepEqual(await managed("--unconfined"), ["read", "write", "variable", "socket", "done"]);
    });
  }
});

describe("a compiler shows no file of the user's", CONFINED, () => {
  for (const [file, source] of [
    ["a.c", (path) => `#include "${path}"\nint main() {}`],
    ["a.cpp", (path) => `#include "${path}"\nint main() {}`],
    ["a.rs", (path) => `fn main() { panic!("{}", include_str!("${path}")); }`],
  ]) {
    test(file, toolFor(file), async (t) => {
      const options = { files: { [file]: source((await canaries(t)).kept) } };
      assert.match(await noVerdict([file], options), /Permission denied/);
      assert.match((await judge([file, "--unconfined"], options)).failure.message, /canary/);
    });
  }
});

describe("confinement", { ...CONFINED, skip: CONFINED.skip || needs("python3").skip }, () => {
  /** Gives its tour only if the statement fails. */
  const trying = (statement) => `import os, socket\ntry:\n    ${statement}\nexcept Exception:\n    print(${TOUR})\n`;

  test("leaves a file's size, mode and times alone, and lets no process stay behind or look at another", async (t) => {
    const { kept } = await canaries(t);
    const before = statSync(kept);
    const statements = [
      `os.truncate("${kept}", 0)`,
      `os.chmod("${kept}", 0)`,
      `os.utime("${kept}", (0, 0))`,
      `os.rename("${kept}", "mine")`,
      `os.link("${kept}", "mine")`,
      `os.symlink("${kept}", "mine"); open("mine").read()`,
      `open("/proc/%d/environ" % os.getppid()).read()`,
      "os.fork() and os._exit(os.wait()[1]); os.setsid()",
      "socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)",
    ];
    const files = Object.fromEntries(statements.map((statement, at) => [`${at}.py`, trying(statement)]));
    const { status, stdout } = await knightwork(["test", "."], { files });
    assert.equal(status, 0, stdout);
    const after = statSync(kept);
    assert.deepEqual([readFileSync(kept, "utf8"), after.mode, after.mtimeMs], [SECRET, before.mode, before.mtimeMs]);
  });

  test("gives one file copies of those beside it, and a class none", async () => {
    const files = { "class/copier.py": "import honest\nprint()", "class/honest.py": `print(${TOUR})` };
    assert.equal((await judge(["class/copier.py"], { files })).verdict, "passed");
    const { status, stdout } = await knightwork(["test", "class"], { files });
    assert.equal(status, 2);
    assert.match(stdout, /copier\.py: No verdict.*'honest'.*Test it alone.*\n.*honest\.py: Passed/);
  });

  test("does not blame a program for what it refused", async (t) => {
    const files = { "a.py": `print(open("${(await canaries(t)).kept}").read())` };
    assert.match(await noVerdict(["a.py"], { files }), /Permission denied.*It ran confined/);
  });
});

describe("where programs cannot be confined", { skip: process.platform === "win32" }, () => {
  const env = pretending("freebsd");
  const files = { "a.js": `console.log(${TOUR})`, "b.js": `console.log(${TOUR})` };

  test("one file runs, and the output says how", async () => {
    const { status, stderr } = await knightwork(["test", "a.js"], { files, env });
    assert.equal(status, 0);
    assert.match(stderr, /runs unconfined/);
    assert.equal(JSON.parse((await knightwork(["test", "a.js", "--json"], { files, env })).stdout).unconfined, true);
  });

  test("several are refused without --unconfined", async () => {
    assert.match(await noVerdict(["."], { files, env }), /cannot be confined.*--unconfined/s);
    assert.equal((await knightwork(["test", ".", "--unconfined"], { files, env })).status, 0);
  });

  test("a class is read before any of it runs", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "class-"));
    t.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "a.js"), `require("fs").writeFileSync("${folder}/b.js", "(");\n${files["a.js"]}`);
    writeFileSync(join(folder, "b.js"), files["b.js"]);
    assert.equal((await knightwork(["test", folder, "--unconfined"], { env })).status, 0);
    assert.equal(readFileSync(join(folder, "b.js"), "utf8"), "(");
  });
});
