// A frame of the 50×50 tour in Chromium, with software rendering.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../browsers.js";
import { figure, report } from "./measure.js";

/** Runs in the page. Going back paints all of a frame, and going on paints only what is new. */
async function timeFrames(look) {
  const solvers = await import("/solvers.js");
  await solvers.default("/solvers_bg.wasm");
  const problem = {
    rows: 50,
    cols: 50,
    start: [0, 0],
    closed: false,
    blocked: [],
    clues: [],
    seed: 0,
    style: "spiral",
  };
  const { numbering } = solvers.studyTour(problem, () => {});
  const picture = solvers.tourPicture({ problem, numbering, notes: { look } });
  const context = Object.assign(document.createElement("canvas"), { width: 880, height: 620 }).getContext("2d");
  const view = { width: 880, height: 620, x: 160, y: 24, cell: 11.2, margins: [20, 8, 32, 24] };
  const times = Array.from({ length: 200 }, (_, frame) => 2000.5 + 2 * frame);
  const each = (order) => {
    const began = performance.now();
    for (const time of order) {
      picture.paint(context, { time, view, dark: false, medium: "screen" }, () => "Step");
      // Reading a pixel waits until the frame is really painted.
      context.getImageData(0, 0, 1, 1);
    }
    return (performance.now() - began) / order.length;
  };
  const best = (order) => Math.min(each(order), each(order), each(order));
  return { onward: best(times), afresh: best(times.toReversed()) };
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
  for (const look of ["line", "woven"]) {
    const { onward, afresh } = await page.evaluate(timeFrames, look);
    report(`A frame of 50×50, ${look}`, `${figure(onward)} ms`, `${figure(onward / afresh)} of painting it afresh`);
  }
  await browser.close();
}
