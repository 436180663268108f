// Runs a solution in the user's own Python.
import { FUNCTIONS } from "../../../common/programs/program.ts";
import tester from "../../../common/programs/python.py?raw";
import { Refusal } from "../status.ts";
import driver from "./drivers/driver.py?raw";
import { type Runner, instanceOf, pipes } from "./instance.ts";
import type { Workspace } from "./workspace.ts";

const TELL_PATH = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";

/** A version manager picks by the user's folder, and its shim is slow to start, so it is asked once. */
async function findPython(workspace: Workspace): Promise<string> {
  for (const name of ["python3", "python", "py"]) {
    const probe = await workspace.runTool(name, ["-B", "-c", TELL_PATH], { cwd: process.cwd() });
    if (probe?.status === 0) return probe.stdout || name;
  }
  throw new Refusal("Testing Python needs python3, version 3.8 or later, and it is not on the PATH.");
}

export const python: Runner = async ({ code, task, folder }, workspace) => {
  const interpreter = await findPython(workspace);
  workspace.write("knightwork_tester.py", tester);
  workspace.write("knightwork_driver.py", driver);
  workspace.write("solution.txt", code);
  return () => {
    const args = ["-B", "knightwork_driver.py", "solution.txt", FUNCTIONS[task], folder];
    // With a fixed order in sets of strings, a failure comes again in a fresh start.
    const child = workspace.spawn(interpreter, args, {
      stdio: ["pipe", "ignore", "pipe"],
      env: { PYTHONHASHSEED: "0" },
    });
    const channel = pipes(child, (input) => `${JSON.stringify(input)}\n`);
    return instanceOf(child, channel);
  };
};
