import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./driver.js";

test("the first load is at most 250 kB gzipped", async ({ app, page }) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(new URL(request.url())));
  await app.open();
  const files = addresses.filter(({ protocol }) => protocol === "http:").map(({ pathname }) => pathname.slice(1));
  expect(files).toContainEqual(expect.stringMatching(/\.wasm$/));
  const sizes = files.map((file) => gzipSync(readFileSync(`dist/${file || "index.html"}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
});
