// What the way in which a process ended says about the program.
import type { Reply } from "#readers";
import type { Ending } from "./child.ts";

/** Recognises a crash from what a language's runtime wrote. Undefined if it sees none. */
export type Explain = (ending: Ending) => Reply | undefined;

/** The signals that a program brings on itself. Any other came from outside, as from a system short of memory. */
const FAULT_SIGNALS = ["SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL", "SIGTRAP", "SIGABRT"];
/** Windows has no signals, and ends a program that faults with a status from this one up. */
const FIRST_WINDOWS_FAULT = 0xc000_0000;
/**
 * The statuses of a program that Windows could not load: a DLL is missing, lacks a function, is for another processor,
 * or failed to start.
 */
const WINDOWS_LOAD_FAILURES = [0xc000_0135, 0xc000_0139, 0xc000_007b, 0xc000_0142];

const MAX_LINES_SHOWN = 12;
const MAX_LINE_LENGTH = 200;

export function howItEnded({ status, signal }: Ending): string {
  if (signal) return `it was ended by ${signal}`;
  return `it exited with status ${status! >= FIRST_WINDOWS_FAULT ? `0x${status!.toString(16).toUpperCase()}` : status}`;
}

/** How it ended, and the last lines of its standard error. */
export function endingWithStderr(ending: Ending): string {
  const lines = ending.stderr.split(/\r?\n/).filter(Boolean);
  const shown = lines.slice(-MAX_LINES_SHOWN).map((line) => `\n  ${line.slice(0, MAX_LINE_LENGTH)}`);
  return `${howItEnded(ending)}.${shown.join("")}`;
}

/** The reply for a process that the system ended. Undefined if it exited by itself, with whatever status. */
export function forcedEnd(ending: Ending): Reply | undefined {
  const { status, signal } = ending;
  const message = endingWithStderr(ending);
  if (signal) return { kind: FAULT_SIGNALS.includes(signal) ? "crashed" : "unsupported", message };
  if (status! < FIRST_WINDOWS_FAULT) return undefined;
  return { kind: WINDOWS_LOAD_FAILURES.includes(status!) ? "unsupported" : "crashed", message };
}
