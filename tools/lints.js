// How strict the linters are. A newer compiler or linter brings new lints, which must fail CI but not a user's tests.

/** @param {NodeJS.ProcessEnv} environment */
export function lintOptions({ CI }) {
  if (CI) return { clippy: ["--deny=warnings"], oxlint: ["--deny-warnings"] };
  // Both linters have lints that are errors by default, so it is not enough to leave the warnings alone.
  return { clippy: ["--cap-lints=warn"], oxlint: ["--warn=correctness"] };
}
