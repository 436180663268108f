// How other systems end a process. No process on this one can end with such a status.
import { expect, test } from "vitest";
import { forcedEnd } from "../../node/command/runners/ending.ts";

const endOf = (status, signal = null) => forcedEnd({ status, signal, stdout: "", stderr: "" });

test("on Windows a crash is a status and no signal, but a missing library is no crash", () => {
  expect(endOf(0xc0000005)).toEqual({ kind: "crashed", message: "it exited with status 0xC0000005." });
  expect(endOf(0xc00000fd).kind).toBe("crashed");
  expect(endOf(0xc0000135).kind).toBe("unsupported");
  expect(endOf(3)).toBeUndefined();
});

test("a signal from outside is no crash", () => {
  expect([endOf(null, "SIGSEGV").kind, endOf(null, "SIGKILL").kind]).toEqual(["crashed", "unsupported"]);
});
