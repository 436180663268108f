// Runs code in the user's own Python.
import { given } from "../../../common/programs/input.ts";
import { HARNESS } from "../../../common/programs/python.ts";
import { Refusal } from "../status.ts";
import driver from "./drivers/driver.py?raw";
import { type Runner, instanceOf, pipes } from "./instance.ts";
import type { Workspace } from "./workspace.ts";

const TELL_PATH = `import sys; assert sys.version_info >= (3, 8)
sys.stdout.buffer.write(("%d %s" % (sys.version_info[1], sys.executable)).encode())`;
/** A fixed order in sets of strings lets a failure come again in a fresh start. A plot opens no window. */
const ENVIRONMENT = { PYTHONHASHSEED: "0", MPLBACKEND: "Agg" };

/** A version manager picks by the user's folder, and its shim is slow to start, so it is asked once. */
async function findPython(workspace: Workspace): Promise<[minor: number, path: string]> {
  for (const name of ["python3", "python", "py"]) {
    const probe = await workspace.runTool(name, ["-B", "-c", TELL_PATH], { cwd: process.cwd() });
    if (probe?.status === 0) return [parseInt(probe.stdout), probe.stdout.replace(/^\d+ /, "") || name];
  }
  throw new Refusal("Testing Python needs python3, version 3.8 or later, and it is not on the PATH.");
}

export const python: Runner = async (solution, workspace) => {
  const [minor, interpreter] = await findPython(workspace);
  const isPython2 = /\bclass Solution\(object\)/.test(solution.code);
  const leetcode = isPython2 ? "Python 2.7 for “class Solution(object)”" : minor < 11 ? "Python 3.11" : undefined;
  workspace.write("knightwork_tester.py", HARNESS);
  workspace.write("knightwork_driver.py", driver);
  workspace.write("order.json", JSON.stringify(solution));
  function start() {
    const args = ["-B", "knightwork_driver.py", "order.json", solution.folder];
    const child = workspace.spawn(interpreter, args, { stdio: ["pipe", "ignore", "pipe"], env: ENVIRONMENT });
    const channel = pipes(child, (input) => `${JSON.stringify(given(input, solution))}\n`);
    return instanceOf(child, channel);
  }
  return { toolchain: { name: `Python 3.${minor}`, leetcode }, start };
};
