// Builds pkg/launcher, which confines the programs that `knightwork test` runs. Only Linux can use it.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { crateNotices } from "./licenses.js";
import { modified, output, say, succeeds, targetFolder } from "./run.js";

const LAUNCHER = "pkg/launcher";

/** Everything else works without the launcher, so a failure does not stop the build. */
export function buildLauncher() {
  if (process.platform !== "linux") return;
  const options = ["--locked", "--quiet", "--package=launcher", "--profile=tool"];
  if (!succeeds("cargo", "rustc", ...options, "--", "-Cstrip=symbols")) {
    rmSync(LAUNCHER, { force: true });
    say("The launcher could not be built, so `knightwork test` cannot confine programs");
    return;
  }
  const built = `${targetFolder()}/tool/launcher`;
  if (modified(built) <= modified(LAUNCHER)) return;
  const notices = crateNotices("launcher", output("rustc", "--print=host-tuple") ?? "");
  writeFileSync(`${LAUNCHER}-licenses.md`, `# The crates in the launcher\n\n${notices}\n`);
  copyFileSync(built, LAUNCHER);
}
