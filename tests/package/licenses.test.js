// The built page must carry the licence of everything that it bundles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const PACKAGES = ["@codemirror/view", "@lezer/lr", "d3-selection", "d3-zoom", "gifenc", "mediabunny", "preact"];
const CRATES = ["csv", "html5gum", "serde", "wasm-bindgen", "wide"];

const singleFile = readFileSync("dist/knightwork.html", "utf8");
const NOTICES = {
  "dist/licenses.md": readFileSync("dist/licenses.md", "utf8"),
  "dist/knightwork.html": /<script type="text\/markdown" id="licenses">(.*?)<\/script>/s.exec(singleFile)?.[1] ?? "",
};

for (const [file, notices] of Object.entries(NOTICES)) {
  test(`${file} has the licence texts of the bundled packages and crates, and the project's own`, () => {
    const sections = notices.split(/^## /m);
    const noticeOf = (name) => sections.find((section) => section.startsWith(`${name} - `)) ?? "";
    for (const name of [...PACKAGES, ...CRATES]) assert.match(noticeOf(name), /warrant/i, name);
    assert.match(noticeOf("mediabunny"), /Mozilla Public License/);
    assert.ok(notices.includes(readFileSync("LICENSE", "utf8").trim()));
    for (const name of ["proptest", "syn", "vite"]) assert.equal(noticeOf(name), "", `${name} is not bundled`);
  });
}

test("the script that runs a user's JavaScript carries the licences of its own libraries", () => {
  for (const name of ["lodash", "sucrase"]) assert.ok(singleFile.includes(`// ## ${name} - `), name);
});
