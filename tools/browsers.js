// Finds the browsers for the tests.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { run, say, stop } from "./run.js";

const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;

export const NO_FIREFOX = "No Firefox found: install it, or set FIREFOX_PATH.";

/** @param {string[]} commands @param {string[]} macPrograms @param {string} windowsProgram */
function usualPlaces(commands, macPrograms, windowsProgram) {
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...commands.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...["/", homedir()].flatMap((root) => macPrograms.map((program) => join(root, "Applications", program))),
    ...windowsFolders.flatMap((folder) => (folder ? [join(folder, windowsProgram)] : [])),
  ];
}

/** The path in an environment variable, or else the first that exists. @param {string} variable @param {string[]} places */
function find(variable, places) {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) stop(`${variable} is ${chosen}, but there is no such file.`);
  return chosen || places.find(existsSync);
}

export function findChromium() {
  // The headless shell comes first. It is Chromium without its windows, and runs the tests in two thirds of the time.
  const commands = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  const macPrograms = ["Google Chrome", "Chromium"].map((app) => `${app}.app/Contents/MacOS/${app}`);
  const places = usualPlaces(commands, macPrograms, "Google/Chrome/Application/chrome.exe");
  return find("CHROME_PATH", [...places, chromium.executablePath()]);
}

export function findFirefox() {
  const commands = ["firefox-esr", "firefox"];
  const places = usualPlaces(commands, ["Firefox.app/Contents/MacOS/firefox"], "Mozilla Firefox/firefox.exe");
  return find("FIREFOX_PATH", places);
}

export const NO_WEBKIT =
  "No WebKitWebDriver with xvfb-run found. On Debian, install webkit2gtk-driver, xvfb and xauth.";

/** The command that starts WebKit's driver, on a screen of its own. */
export function findWebKit() {
  const command = ["xvfb-run", "WebKitWebDriver"].map((name) => usualPlaces([name], [], name).find(existsSync));
  return command.includes(undefined) ? undefined : command;
}

export function prepareChromium() {
  if (findChromium()) return;
  say("No Chromium found: downloading Playwright's (set CHROME_PATH to use another)");
  run("npx", "playwright", "install", "--no-shell", "chromium");
}
