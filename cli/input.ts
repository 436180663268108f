// Reads a user's text.
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Refusal } from "./status.ts";
import { warn } from "./terminal.ts";

export const STANDARD_INPUT = "-";
/** Enough for the largest board that `tour` prints. */
const MOST_MEGABYTES = 256;

export function causeOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export async function readText(file: string): Promise<string> {
  const isPiped = file === STANDARD_INPUT;
  if (isPiped && process.stdin.isTTY) {
    warn(`Paste the text, then press ${process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D"} on a new line.`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of isPiped ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is longer than ${MOST_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Refusal(`Cannot read ${isPiped ? "standard input" : file}: ${causeOf(error as Error)}.`);
  }
  // Windows often saves UTF-16, with a byte-order mark.
  return legacyHookDecode(Buffer.concat(chunks));
}
