// Other machines' toolchains, played by shell scripts that stand first on the PATH and pass most work to the real ones.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { describe, test } from "node:test";
import { output } from "../../tools/run.js";
import { judge, needs, noVerdict, program } from "./command.js";

const withShell = (tool) => ({ skip: process.platform === "win32" || needs(tool).skip, concurrency: 2 });
const real = (name) => output("sh", "-c", `command -v ${name}`);

/** An environment in which each of these scripts is a program. */
function standIns(t, scripts) {
  const prefix = mkdtempSync(join(tmpdir(), "toolchain-"));
  t.after(() => rmSync(prefix, { recursive: true }));
  mkdirSync(join(prefix, "bin"));
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(prefix, "bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return { PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

const WRONG_CPP = "struct Solution { int maxMoves(int, int, vector<vector<int>>&) { return __lg(512); } };";
const BROKEN_CPP = WRONG_CPP.replace("__lg(512)", "total");

describe("C++", withShell("g++-12"), () => {
  const gcc = real("g++-12");
  const clangs = (script) =>
    Object.fromEntries(["", "-18", "-19", "-20", "-21", "-22"].map((version) => [`clang++${version}`, script]));
  const asClang = (macros) => `case "$*" in *-dM*) printf '${macros}';; esac`;
  const failureOf = async (source, env) => (await judge(["a.cpp"], { files: { "a.cpp": source }, env })).failure;

  test("a clang without its headers gives way to g++", async (t) => {
    const headless = `grep -q '#include' probe.cpp && echo "fatal error: 'cstdio' file not found" >&2 && exit 1`;
    const env = standIns(t, {
      ...clangs(`${headless}\n${asClang("#define __clang_major__ 19")}`),
      "g++": `exec ${gcc} "$@"`,
    });
    assert.match((await failureOf(BROKEN_CPP, env)).message, /tried with g\+\+ 12/);
  });

  test("a sanitiser that hangs before main is done without", async (t) => {
    const hanging = `case "$*" in *-fsanitize*) printf '#!/bin/sh\\nsleep 600\\n' > probe.exe; exit;; esac`;
    const env = { ...standIns(t, { "g++": `${hanging}\nexec ${gcc} "$@"` }), CXX: "g++" };
    assert.equal((await failureOf(WRONG_CPP, env)).got, 9);
  });

  test("Apple's clang is not judged by its version, and what its library lacks is not the code's fault", async (t) => {
    const macros = asClang("#define __clang_major__ 15\\n#define __apple_build_version__ 15000309\\n");
    const env = standIns(t, clangs(`${macros}\nexec ${gcc} "$@"`));
    assert.match((await failureOf(BROKEN_CPP, env)).message, /tried with Apple clang 15/);
    const files = { "a.cpp": WRONG_CPP.replace("__lg", "__absent") };
    assert.match(await noVerdict(["a.cpp"], { files, env }), /may need something.*__absent/);
  });

  test("a library without <bits/stdc++.h> gets __lg from its stand-in", async (t) => {
    // GCC's own headers are there still, so its __lg is renamed in them.
    const header = "node/command/runners/drivers/standard.hpp";
    const folder = standIns(t, {}).PATH.split(delimiter)[0];
    const renamed = `#define __lg hidden\n#include <algorithm>\n#include <random>\n#undef __lg`;
    writeFileSync(join(folder, "a.cpp"), `${renamed}\n#include "${header}"\nstatic_assert(std::__lg(1 << 14) == 14);`);
    assert.notEqual(output(gcc, "-std=c++17", "-fsyntax-only", "-I.", join(folder, "a.cpp")), undefined);
  });
});

describe("Java", withShell("javac"), () => {
  test("an older java on the PATH is passed over for the one beside javac", async (t) => {
    const env = standIns(t, { java: "echo 'Error: UnsupportedClassVersionError' >&2; exit 1" });
    assert.equal((await judge(["a.java"], { files: { "a.java": program("capture.java") }, env })).verdict, "passed");
  });

  test("Java 25's short form passes or has no verdict", async () => {
    const files = { "a.java": 'void main() {\n  IO.println("0 3 6 9\\n11 8 1 4\\n2 5 10 7");\n}' };
    const isNew = Number(/\d+/.exec(output("javac", "--version"))) >= 25;
    if (isNew) assert.equal((await judge(["a.java"], { files })).verdict, "passed");
    else assert.match(await noVerdict(["a.java"], { files }), /needs JDK 25/);
  });
});

describe("Rust", withShell("rustc"), () => {
  test("let chains pass, and an error beside one is the error that is told", async () => {
    const chain = [
      "g[y as usize][x as usize] = k;",
      "if let Some(k) = Some(k) && k >= 0 { g[y as usize][x as usize] = k; }",
    ];
    const run = (...changes) => judge(["a.rs"], { files: { "a.rs": program("tour.rs", chain, ...changes) } });
    assert.equal((await run()).verdict, "passed");
    assert.match((await run(["hop(&mut g, r, c, 0)", "hop(&mut g, r, c, first)"])).failure.message, /line 15.*`first`/);
  });
});

test("a Python that starts only to say its version gives no verdict", withShell("python3"), async (t) => {
  const describes = `case "$*" in *-c*) printf '12\\n%s\\n' "$0"; exit;; esac`;
  const env = standIns(t, { python3: `${describes}\necho 'Fatal Python error: no encodings' >&2; exit 1` });
  assert.match(
    await noVerdict(["a.py"], { files: { "a.py": program("tour.py") }, env }),
    /did not start.*no encodings/s,
  );
});
