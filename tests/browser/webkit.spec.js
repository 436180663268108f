// Playwright drives only its own build of WebKit, so the system's is driven over WebDriver.
import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { NO_WEBKIT, findWebKit } from "../../tools/browsers.js";
import { lookAt } from "./spy.js";

const command = findWebKit();
test.skip(!command && !process.env.CI, NO_WEBKIT);

test("in WebKit, the page solves and draws both puzzles", async ({ baseURL }) => {
  const port = Number(new URL(baseURL).port) + 1000;
  const driver = spawn(command[0], ["--auto-servernum", command[1], `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
    const evaluate = (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
    const status = expect.poll(() => evaluate(() => document.querySelector("#status")?.textContent ?? ""));
    const look = (square) => evaluate(lookAt, square);
    async function click(square) {
      const [x, y] = (await look(square)).point.map(Math.round);
      const actions = [
        { type: "pointerMove", x, y },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ];
      await send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    }

    await send(`${session}/url`, { url: `${baseURL}#capture?size=8x8&knight=0,0&pawns=1,2&lang=en` });
    await status.toContain("1 move");
    await expect.poll(async () => (await look([6, 6])).brightness).toBeGreaterThan(130);
    await click([2, 4]);
    await status.toContain("3 moves");

    await evaluate(() => (location.hash = "#tour?size=6x6&start=0,0&blocked=2,2;2,3&step=0"));
    await status.toContain("34 squares");
    await expect.poll(async () => (await look([2, 2])).brightness).toBeLessThan(130);
    await click([5, 5]);
    await status.toContain("from (5, 5)");
    await evaluate(() => (location.hash = "#tour?size=6x6&start=0,0&mode=play&path=2,1"));
    await status.toContain("2 of 36");
  } finally {
    process.kill(-driver.pid);
  }
});
