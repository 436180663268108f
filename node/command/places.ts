// The package's files, as seen from the built command in pkg/command/.
const fromCommand = (path: string): URL => new URL(path, import.meta.url);

export const PAGE_FOLDER = fromCommand("../../dist");
export const SINGLE_FILE = fromCommand("../../dist/knightwork.html");
export const MANIFEST = fromCommand("../../package.json");
export const LAUNCHER = fromCommand("../launcher");
export const COMMAND_FOLDER = fromCommand(".");
export const NODE_DRIVER = fromCommand("node-driver.js");
