import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { lintOptions } from "../../tools/lints.js";
import { keepSimd, supportedLlvmFlags } from "../../tools/modules.js";
import { isSupportedNode } from "../../tools/run.js";

const folder = mkdtempSync(join(tmpdir(), "knightwork-"));
after(() => rmSync(folder, { recursive: true }));

function scratchFile(name, text) {
  const path = join(folder, name);
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

test("the build refuses the versions of Node that Vite refuses", () => {
  const versions = ["v18.20.0", "v20.18.3", "v20.19.0", "v21.7.3", "v22.11.0", "v22.12.0", "v24.0.0"];
  assert.deepEqual(versions.filter(isSupportedNode), ["v20.19.0", "v22.12.0", "v24.0.0"]);
});

test("a user's own compiler flags do not switch SIMD off", () => {
  assert.deepEqual(keepSimd({}), {});
  assert.deepEqual(keepSimd({ RUSTFLAGS: "-Dwarnings" }), { RUSTFLAGS: "-Dwarnings -Ctarget-feature=+simd128" });
  assert.deepEqual(keepSimd({ CARGO_ENCODED_RUSTFLAGS: "" }), { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" });
});

test("with no linker, the build stops before it compiles anything, and names what is missing", () => {
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: "-Clinker=absent-cc" };
  const { status, stderr } = spawnSync(process.execPath, ["tools/build.js"], { env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /absent-cc.*A C linker is needed/s);
  assert.doesNotMatch(stderr, /Compiling/);
});

test("a compiler that lacks an LLVM flag is given the others", { skip: process.platform === "win32" }, () => {
  const all = supportedLlvmFlags(scratchFile("rustc-with-all", "#!/bin/sh\n"));
  const some = supportedLlvmFlags(
    scratchFile("rustc-with-some", '#!/bin/sh\ncase "$*" in *unroll-runtime*) exit 1; esac\n'),
  );
  assert.deepEqual(
    all.filter((flag) => !some.includes(flag)),
    ["-Cllvm-args=-unroll-runtime=false"],
  );
});

test("a lint fails CI and nobody else, even one that is an error by default", () => {
  const rust = scratchFile("overflow.rs", "fn main() { let _byte: u8 = 256; }");
  const script = scratchFile("debugger.js", "debugger;");
  function statuses(environment) {
    const { clippy, oxlint } = lintOptions(environment);
    return [
      spawnSync("rustc", [rust, "--emit=metadata", `--out-dir=${folder}`, ...clippy]).status,
      spawnSync(process.execPath, ["node_modules/oxlint/bin/oxlint", "--config=.oxlintrc.json", ...oxlint, script])
        .status,
    ];
  }
  assert.deepEqual(statuses({ CI: "1" }), [1, 1]);
  assert.deepEqual(statuses({}), [0, 0]);
});
