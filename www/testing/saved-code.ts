// The user's code in this browser's storage, and the earlier code that it replaced.
// Each earlier version has a key of its own, so two tabs never overwrite each other's.
import { forget, namesFrom, recall, remember } from "../state/storage.ts";
import { isStarter } from "./starters.ts";

export interface Version {
  key: string;
  time: number;
  code: string;
}

const PREFIX = "earlier-code.";
/**
 * When the earlier versions are longer than this in all, the oldest go, or they would fill the storage. It is some
 * hundreds of ordinary programs.
 */
const MAX_STORED_CHARACTERS = 1_000_000;

/** What this tab last read or wrote under each name. */
const known = new Map<string, string | undefined>();

/** The earlier versions, newest first. */
export const earlierVersions = (): Version[] =>
  namesFrom(PREFIX)
    .map((key) => ({ key, time: parseInt(key.slice(PREFIX.length)), code: recall(key) ?? "" }))
    .sort((one, other) => other.time - one.time);

export function keepVersion(code: string): void {
  if (!code.trim() || isStarter(code)) return;
  const older = earlierVersions();
  let characters = code.length;
  for (const version of older) {
    characters += version.code.length;
    if (version.code === code || characters > MAX_STORED_CHARACTERS) forget(version.key);
  }
  const time = Math.max(Date.now(), (older[0]?.time ?? 0) + 1);
  remember(`${PREFIX}${time}.${Math.random().toString(36).slice(2)}`, code);
}

export function forgetVersions(): void {
  for (const key of namesFrom(PREFIX)) forget(key);
}

export function readCode(name: string): string | undefined {
  known.set(name, recall(name));
  return known.get(name);
}

/** Stores code. If another tab has stored other code under that name meanwhile, that is kept as an earlier version. */
export function writeCode(name: string, code: string): void {
  const stored = recall(name);
  if (stored && stored !== known.get(name) && stored !== code) keepVersion(stored);
  remember(name, code);
  known.set(name, code);
}
