// Quarters the judge's time limits, for a program that is meant to run into them. Load it before the page or the command.
const plainTimeout = globalThis.setTimeout;
globalThis.setTimeout = (callback, ms, ...rest) => plainTimeout(callback, ms >= 4000 ? ms / 4 : ms, ...rest);
