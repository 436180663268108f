import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/browsers.js";

// Runs with different ports share nothing, so they can go on side by side.
const port = Number(process.env.PORT || 3284);
const baseURL = `http://127.0.0.1:${port}/`;

/** The timeouts only end a hang. They are long, so that no test depends on the machine's speed. */
const WAIT_MS = 90_000;

export default defineConfig({
  testDir: "tests/browser",
  outputDir: `test-results/${port}`,
  reporter: "list",
  workers: 2,
  timeout: 3 * WAIT_MS,
  expect: { timeout: WAIT_MS, toPass: { timeout: WAIT_MS } },
  forbidOnly: Boolean(process.env.CI),
  webServer: { command: `node node/knightwork.js --port ${port}`, url: baseURL },
  use: {
    baseURL,
    locale: "en",
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
