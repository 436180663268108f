// Rust's imports run one way. The linter holds the same rule for TypeScript.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { test } from "node:test";

/** Each module may use only those before it. */
const LAYERS = [
  "wire",
  "random",
  "board",
  "capture",
  "tour::problem",
  "tour::proofs",
  "tour::answer",
  "tour::check",
  "tour::engine",
  "tour::solvers",
  "tour::advice",
  "levels",
  "text",
  "judge",
  "explain",
  "scene",
  "paint",
  "web",
];

const SOURCE = new URL("../../src/", import.meta.url);
const read = (file) => readFileSync(new URL(file, SOURCE), "utf8");
const layerOf = (path) => LAYERS.findIndex((layer) => `${path}::`.startsWith(`${layer}::`));

/** Multiplies out the braces of a `use`: "a::{b, c}" gives "a::b" and "a::c". */
function expand(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  const spread = (_, prefix, items) =>
    items
      .split(",")
      .filter(Boolean)
      .map((item) => prefix + item)
      .join(",");
  let text = tree.replaceAll(/ as \w+|\s/g, "");
  while (group.test(text)) text = text.replace(group, spread);
  return text.split(",");
}

/** The paths that a module's code names, from the crate's root. Comments and tests do not count. */
function pathsIn(module, code) {
  const source = code.replaceAll(/\/\/.*/g, "").split(/#\[cfg\(test\)\]\nmod tests \{/)[0];
  const imported = [...source.matchAll(/\buse ([^;]+);/g)].flatMap(([, tree]) => expand(tree));
  const written = source.match(/\b(?:crate|super)(?:::\w+)+/g) ?? [];
  return [...imported, ...written]
    .filter((path) => /^(crate|super)::/.test(path))
    .map((path) => {
      const names = path.split("::");
      const ups = names.filter((name) => name === "super").length;
      return (ups > 0 ? [...module.slice(0, -ups), ...names.slice(ups)] : names.slice(1)).join("::");
    });
}

/** Where each name that `tour` passes on is defined: "tour::Answer" is "tour::answer::Answer". */
const reexports = new Map(
  [...read("tour/mod.rs").matchAll(/^pub(?:\(crate\))? use ([^;]+);/gm)]
    .flatMap(([, tree]) => expand(tree))
    .map((path) => [`tour::${path.split("::").at(-1)}`, `tour::${path}`]),
);

function upwardPaths(file, code) {
  const module = file.replace(/(\/mod)?\.rs$/, "").split("/");
  const own = layerOf(module.join("::"));
  const defined = pathsIn(module, code).map((path) => reexports.get(path) ?? path);
  return [...new Set(defined.filter((path) => layerOf(path) > own))];
}

test("no Rust module uses one above it", () => {
  const files = readdirSync(SOURCE, { recursive: true })
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".rs") && !/\btests\b/.test(file));
  // The error type speaks of every layer's input, and the other two only gather names.
  for (const file of files.filter((file) => !["error.rs", "lib.rs", "tour/mod.rs"].includes(file))) {
    assert.notEqual(layerOf(file.replace(".rs", "").replaceAll("/", "::")), -1, `${file} is in no layer`);
    assert.deepEqual(upwardPaths(file, read(file)), [], file);
  }
});

test("an upward import is seen, however it is written", () => {
  const seen = (code) => upwardPaths("tour/proofs/proof.rs", code);
  assert.deepEqual(seen("use crate::{board::Board, web::{send, Thrown}};"), ["web::send", "web::Thrown"]);
  assert.deepEqual(seen("use crate::tour::{Setup, Tour};"), ["tour::answer::Tour"]);
  assert.deepEqual(seen("let cover = super::super::engine::solve();"), ["tour::engine::solve"]);
});
