// Builds the page, then serves it. The server is loaded late, as the build is what installs its package.
import { run } from "./tools.js";

run(process.execPath, "scripts/build.js");
await import("../bin/knightwork.js");
