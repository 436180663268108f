// Builds the page, then serves it. The command is loaded late, as the build is what makes it.
import { run } from "./run.js";

run(process.execPath, "tools/build.js");
await import("../node/knightwork.js");
