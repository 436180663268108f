import assert from "node:assert/strict";
import { test } from "node:test";
import { keepSimd } from "../../tools/modules.js";
import { isSupportedNode } from "../../tools/run.js";

test("the build refuses the versions of Node that Vite refuses", () => {
  const versions = ["v18.20.0", "v20.18.3", "v20.19.0", "v21.7.3", "v22.11.0", "v22.12.0", "v24.0.0"];
  assert.deepEqual(versions.filter(isSupportedNode), ["v20.19.0", "v22.12.0", "v24.0.0"]);
});

test("a user's own compiler flags do not switch SIMD off", () => {
  assert.deepEqual(keepSimd({}), {});
  assert.deepEqual(keepSimd({ RUSTFLAGS: "-Dwarnings" }), { RUSTFLAGS: "-Dwarnings -Ctarget-feature=+simd128" });
  assert.deepEqual(keepSimd({ CARGO_ENCODED_RUSTFLAGS: "" }), { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" });
});
