// Runs code in the user's own Python.
import { HARNESS } from "../../../common/programs/python.ts";
import { Refusal } from "../status.ts";
import driver from "./drivers/driver.py?raw";
import type { Explain } from "./ending.ts";
import { type Launch, type Runner, asJsonLine, replyIn, runDriver } from "./instance.ts";
import { runWhole } from "./whole.ts";
import type { Workspace } from "./workspace.ts";

/**
 * A script that prints where Python is installed. It runs in the user's folder, whose files could shadow a module, so
 * it imports only what Python has loaded already.
 */
const DESCRIBE_ITSELF = `import site, sys
assert sys.version_info >= (3, 8)
user_packages = site.getusersitepackages() if site.ENABLE_USER_SITE else ""
facts = [str(sys.version_info[1]), sys.executable, user_packages, sys.prefix, sys.base_prefix]
sys.stdout.buffer.write("\\n".join(facts).encode())`;

/**
 * The hash seed fixes the order of a set of strings, so that a failure recurs in a new process. With Agg, Matplotlib
 * opens no window.
 */
const ENVIRONMENT = { PYTHONHASHSEED: "0", PYTHONUTF8: "1", MPLBACKEND: "Agg" };

interface Python {
  version: string;
  path: string;
  /** Where `pip install --user` puts packages. */
  userPackages: string;
  prefixes: string[];
}

/**
 * Finds the real Python behind any version manager's shim. The shim is asked once, in the user's folder, as it picks a
 * version by folder and is slow to start.
 */
async function findPython(workspace: Workspace): Promise<Python> {
  for (const name of ["python3", "python", "py"]) {
    const probe = await workspace.askTool(name, ["-B", "-c", DESCRIBE_ITSELF], { cwd: process.cwd() });
    if (probe?.status !== 0) continue;
    const [minor, path, userPackages = "", ...prefixes] = probe.stdout.split("\n");
    return { version: `3.${minor}`, path: path || name, userPackages, prefixes };
  }
  throw new Refusal("Testing Python needs python3, version 3.8 or later, and it is not on the PATH.");
}

let foundPython: Promise<Python> | undefined;

const explain: Explain = ({ stderr }) => stderr.split(/\r?\n/).map(replyIn).findLast(Boolean);

export const python: Runner = async (solution, workspace) => {
  foundPython ??= findPython(workspace);
  const { version, path, userPackages, prefixes } = await foundPython;
  workspace.allowToolchainOf(path);
  workspace.allow(userPackages);
  for (const prefix of prefixes) workspace.allowToolchainUnder(prefix);

  const { code, name, owners, ground } = solution;
  workspace.write("knightwork/knightwork_tester.py", HARNESS);
  workspace.write("knightwork/driver.py", driver);
  workspace.write("knightwork/order.json", JSON.stringify({ code, name, owners }));
  const args = ["-B", "knightwork/driver.py", ground === "whole" ? "whole" : "function", userPackages];
  const launch: Launch = ({ stdio, env }) => workspace.spawn(path, args, { stdio, env: { ...ENVIRONMENT, ...env } });
  const start = ground === "whole" ? runWhole(launch, explain, workspace, code) : runDriver(launch, asJsonLine);
  return { toolchain: `Python ${version}`, start };
};
