// Frames of a tour's replay in Chromium, with software rendering.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../browsers.js";
import { figure, report } from "./measure.js";

const LAPTOP = { width: 880, height: 620 };
const DESKTOP = { width: 1400, height: 960 };

/** `steps` are those of one frame at full pace. A view that `follows` is on the knight in every frame. */
const REPLAYS = {
  "50×50": { side: 50, style: "spiral", look: "line", ...LAPTOP, cell: 11.2, steps: 3 },
  "50×50, woven": { side: 50, style: "spiral", look: "woven", ...LAPTOP, cell: 11.2, steps: 3 },
  "250×250": { side: 250, style: "spiral", look: "line", ...DESKTOP, cell: 3.6, steps: 80 },
  "2000×2000 at 4.5 px": { side: 2000, look: "line", ...LAPTOP, cell: 4.5, steps: 30, follows: true },
  "2000×2000 at 3 px": { side: 2000, look: "line", ...DESKTOP, cell: 3, steps: 170, follows: true },
};

/** Runs in the page. Going back paints all of a frame, and going on paints only what is new. */
async function timeFrames({ side, style, look, width, height, cell, steps, follows }) {
  const bindings = await import("/page.js");
  await bindings.default("/page_bg.wasm");
  const problem = { rows: side, cols: side, start: [0, 0], closed: false, blocked: [], clues: [], seed: 0, style };
  const { numbering } = bindings.studyTour(problem, () => {});
  const picture = bindings.tourPicture({ problem, numbering, notes: { look, foreshadow: true } });
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");

  function paint(time) {
    const [row, col] = follows ? picture.knight(time) : [side / 2, side / 2];
    const view = {
      width,
      height,
      x: width / 2 - col * cell,
      y: height / 2 - row * cell,
      cell,
      margins: [20, 8, 32, 24],
    };
    const began = performance.now();
    picture.paint(context, { time, view, dark: false, medium: "screen" }, () => "Step");
    // Reading a pixel waits until the frame is really painted.
    context.getImageData(0, 0, 1, 1);
    return performance.now() - began;
  }
  const times = Array.from({ length: 200 }, (_, frame) => (side * side) / 2 + 0.5 + steps * frame);
  const mean = (all) => all.reduce((sum, it) => sum + it) / all.length;
  paint(times[0]);
  return { onward: mean(times.map(paint)), afresh: mean(times.slice(-12).toReversed().map(paint).slice(1)) };
}

export async function frames() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu"] });
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/") return route.fulfill({ contentType: "text/html", body: "" });
    const contentType = pathname.endsWith(".wasm") ? "application/wasm" : "text/javascript";
    return route.fulfill({ contentType, body: readFileSync(new URL(`../../pkg${pathname}`, import.meta.url)) });
  });
  await page.goto("http://localhost/");
  for (const [name, replay] of Object.entries(REPLAYS)) {
    const { onward, afresh } = await page.evaluate(timeFrames, replay);
    report(`A frame of ${name}`, `${figure(onward)} ms`, `${figure(afresh)} ms afresh`);
  }
  await browser.close();
}
