// What a confined program may see. The launcher, in launcher/, enforces it.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { LAUNCHER } from "../places.ts";

/** The launcher's exit status, and the start of its message, when it fails. */
const LAUNCH_FAILED = 125;
const MARKER = "@knightwork-launcher ";

/**
 * The folders under a prefix, such as /usr or a JDK's home, that make up a toolchain. The prefix itself stays closed, as
 * it may be the user's home or hold their work, as /usr/src often does.
 */
const TOOLCHAIN_PARTS = /^(?:s?bin|lib\w*|include|conf|jre|pyvenv\.cfg|[\w-]+-linux-\w+)$/;
const SYSTEM_PREFIXES = ["/", "/usr", "/usr/local"];
/** The settings of the loader and the runtimes. The rest of /etc may hold secrets. */
const SETTINGS = /^(?:ld\.so\.\w+|localtime|java.*|python.*|clang|crypto-policies)$/;
const SYSTEM_FILES = [
  "/usr/share",
  "/etc/ssl/openssl.cnf",
  "/etc/pki/tls/openssl.cnf",
  "/dev/zero",
  "/dev/random",
  "/dev/urandom",
  "/proc/cpuinfo",
  "/proc/meminfo",
  "/sys/devices/system/cpu",
];

const matching = (folder: string, pattern: RegExp): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

export const toolchainUnder = (prefix: string): string[] => matching(prefix, TOOLCHAIN_PARTS);

/** A program on the PATH, and the toolchain that it is installed in. */
export function toolchainOf(command: string): string[] {
  const folders = command.includes("/") ? [""] : (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((folder) => resolve(folder, command)).find((path) => existsSync(path));
  if (!found) return [];
  const program = realpathSync(found);
  return [program, ...toolchainUnder(dirname(dirname(program)))];
}

export const systemPaths = (): string[] => [
  ...SYSTEM_PREFIXES.flatMap(toolchainUnder),
  ...matching("/etc", SETTINGS),
  ...SYSTEM_FILES,
];

/** All that a confined program learns from its environment, besides what its runner adds. */
export const confinedEnvironment = (scratch: string): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  LANG: "C.UTF-8",
  HOME: scratch,
});

/** The command that runs `command` confined. */
export const confined = (scratch: string, readable: string[], command: string[]): string[] => [
  fileURLToPath(LAUNCHER),
  scratch,
  ...readable,
  "--",
  ...command,
];

/** The launcher's message, if it was the launcher that failed and not the program. */
export const launchFailure = (status: number | null, stderr: string): string | undefined =>
  status === LAUNCH_FAILED && stderr.startsWith(MARKER) ? stderr.slice(MARKER.length).trim() : undefined;

/** Why programs cannot be confined here, to follow "It cannot be confined, as". Undefined if they can. */
export function whyUnconfinable(): string | undefined {
  if (process.platform !== "linux") return "only Linux can do that";
  if (!existsSync(LAUNCHER)) return "this copy of Knightwork was built without its launcher";
  const [launcher, ...args] = confined("/dev/null", [], []);
  const { status, stderr } = spawnSync(launcher!, args, { encoding: "utf8" });
  if (status === 0) return undefined;
  return launchFailure(status, stderr ?? "") ?? "its launcher does not start on this machine";
}
