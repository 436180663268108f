// Builds the page, then serves it. The command is loaded late, as the build is what makes it.
import { run } from "./tools.js";

run(process.execPath, "scripts/build.js");
await import("../bin/knightwork.js");
