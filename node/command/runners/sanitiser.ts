// AddressSanitizer and UndefinedBehaviorSanitizer, which LeetCode uses too: how to ask for them, and what they report.
import type { Explain } from "./ending.ts";
import { TESTED_NAME } from "./instance.ts";

/**
 * The compiler's options. Linux gets `-no-pie`, as the sanitiser often fails to start a position-independent program on
 * recent kernels.
 */
export const SANITISERS = [
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=undefined",
  "-fno-omit-frame-pointer",
  ...(process.platform === "linux" ? ["-no-pie"] : []),
];
/** Stack traces give only files and lines. Nothing else is read, and the names of C++ functions can be very long. */
const REPORTS = "color=never:allow_addr2line=1:stack_trace_format='at %s:%l'";
const MEMORY = "hard_rss_limit_mb=1024:max_allocation_size_mb=2048";
export const SANITISER_OPTIONS = {
  ASAN_OPTIONS: `${REPORTS}:${MEMORY}:detect_leaks=0:detect_stack_use_after_return=0:handle_abort=1:handle_sigill=1`,
  UBSAN_OPTIONS: `${REPORTS}:print_stacktrace=1`,
};

const FAULTS: Record<string, string> = {
  "heap-buffer-overflow": "an index is outside its vector or array",
  "stack-buffer-overflow": "an index is outside a local array",
  "stack-buffer-underflow": "an index is outside a local array",
  "dynamic-stack-buffer-overflow": "an index is outside a local array",
  "global-buffer-overflow": "an index is outside a global array",
  "heap-use-after-free": "memory is used after it was freed",
  SEGV: "an index or a pointer is invalid",
  FPE: "a number is divided by zero",
  ABRT: "it aborted",
};

const USERS_LINE = new RegExp(String.raw`${TESTED_NAME}\.c(?:pp)?:(\d+)`);

/** The first line of the user's code that a compiler's or a sanitiser's message names. */
export const lineIn = (text: string): number | undefined => Number(USERS_LINE.exec(text)?.[1]) || undefined;

export const explainReport: Explain = ({ stderr }) => {
  const fault = /SUMMARY: AddressSanitizer: (\S+)/.exec(stderr)?.[1];
  // The first stack in the report is where it crashed. Later ones tell where the memory was allocated.
  const line = lineIn(/(?:^at .*\n)+/m.exec(stderr)?.[0] ?? "");
  if (fault === "stack-overflow") return { kind: "too-deep", line };
  if (/rss limit exhausted|allocation-size-too-big|out-of-memory|bad_alloc/.test(stderr)) {
    return { kind: "out-of-memory", line };
  }
  const told = /^@knightwork-exception (.*)/m.exec(stderr) ?? /(Assertion .*failed.*)/.exec(stderr);
  if (told) return { kind: "crashed", message: told[1]!, line };
  const [report = "", behaviour] = /^.*runtime error: (.*)/m.exec(stderr) ?? [];
  if (behaviour) return { kind: "crashed", message: behaviour, line: lineIn(report) ?? line };
  if (!fault) return undefined;
  return { kind: "crashed", message: fault in FAULTS ? `${FAULTS[fault]} (${fault}).` : `${fault}.`, line };
};
