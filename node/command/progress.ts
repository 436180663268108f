// Tells on standard error how far a test has come.
import { clearLine, cursorTo } from "node:readline";
import { warn } from "./terminal.ts";

export interface Progress {
  /** Shows a text. A terminal shows every one on the same line; a file or a pipe gets only the first of each phase. */
  show(phase: string, text: string): void;
  clear(): void;
}

export const SILENT: Progress = { show() {}, clear() {} };

function rewrittenLine(): Progress {
  const { stderr } = process;
  let shown = "";
  function rewrite(text: string): void {
    if (text === shown) return;
    shown = text;
    cursorTo(stderr, 0);
    clearLine(stderr, 0);
    // The text is cut to the terminal's width, as a line that wraps cannot be cleared.
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
  }
  return { show: (_, text) => rewrite(`${text}…`), clear: () => rewrite("") };
}

function log(): Progress {
  const phases = new Set<string>();
  function show(phase: string, text: string): void {
    if (!phases.has(phase)) warn(`${text}…`);
    phases.add(phase);
  }
  return { show, clear() {} };
}

export const visibleProgress = (): Progress =>
  process.stderr.isTTY && process.env.TERM !== "dumb" ? rewrittenLine() : log();
