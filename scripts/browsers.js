// Finds a Chromium for the browser tests, and brings one if there is none.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { output, run, say, stop } from "./tools.js";

const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Google Chrome", "Chromium"];

function usualPlaces() {
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    ...["/", homedir()].flatMap((root) =>
      MAC_APPS.map((app) => join(root, `Applications/${app}.app/Contents/MacOS`, app)),
    ),
    ...windowsFolders.flatMap((folder) => (folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [])),
    chromium.executablePath(),
  ];
}

/** The browser's path, or undefined if none is installed. */
export function findChromium() {
  if (CHROME_PATH && !existsSync(CHROME_PATH)) stop(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  return CHROME_PATH || usualPlaces().find(existsSync);
}

export function bringChromium() {
  if (findChromium()) return;
  // Not on Ubuntu, whose package of this name only points to a snap.
  const isDebian = output("sh", "-c", ". /etc/os-release && echo $ID") === "debian";
  if (isDebian && process.getuid?.() === 0) {
    say("No Chromium found: installing Debian's (set CHROME_PATH to use another)");
    process.env.DEBIAN_FRONTEND = "noninteractive";
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium", "fonts-liberation");
  } else {
    say("No Chromium found: downloading Playwright's (set CHROME_PATH to use another)");
    run("npx", "playwright", "install", "--no-shell", "chromium");
  }
}
