// Installs what the tests need, where that can be done without asking: as root on Debian.
import { output, say, stop, succeeds } from "./tools.js";

/** Whether the packages could be installed. @param {string[]} packages */
export function installFromDebian(...packages) {
  // Not on Ubuntu, whose browser packages only point to snaps.
  const isDebian = output("sh", "-c", ". /etc/os-release && echo $ID") === "debian";
  if (!isDebian || process.getuid?.() !== 0) return false;
  say(`Installing Debian's ${packages.join(", ")}`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  return (
    succeeds("apt-get", "update", "-qq") &&
    succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...packages)
  );
}

/** @param {() => unknown} find @param {string[]} packages @param {string} missing */
export function bringIfAble(find, packages, missing) {
  if (find() || installFromDebian(...packages)) return;
  if (process.env.CI) stop(missing);
  say(`${missing} Until then, the tests that need it are skipped.`);
}
