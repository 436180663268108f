// The package's files, as seen from the built command in pkg/command/.
const near = (path: string): URL => new URL(path, import.meta.url);

export const PAGE_FOLDER = near("../../dist");
export const SINGLE_FILE = near("../../dist/knightwork.html");
export const MANIFEST = near("../../package.json");
export const LAUNCHER = near("../launcher");
export const COMMAND_FOLDER = near(".");
export const NODE_DRIVER = near("node-driver.js");
