// Finds the compilers and the interpreter for the tests of `knightwork test`, and brings the ones that are missing.
import { bringIfAble } from "./debian.js";
import { output } from "./tools.js";

/** Each program's Debian package. */
const PACKAGES = { python3: "python3", "g++": "g++", javac: "default-jdk-headless" };

/** @param {string} program */
export const isInstalled = (program) => output(program, "--version") !== undefined;

/** @param {string} program */
export const missing = (program) => `No ${program} found: install it.`;

export function bringLanguages() {
  for (const [program, debianPackage] of Object.entries(PACKAGES)) {
    bringIfAble(() => isInstalled(program), [debianPackage], missing(program));
  }
}
