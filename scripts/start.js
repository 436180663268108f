// Builds the page, then serves it.
await import("./build.js");
await import("../bin/knightwork.js");
