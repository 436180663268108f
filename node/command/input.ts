// Reads a user's text.
import { createReadStream, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MAX_BYTES } from "#limits";
import { decode } from "../../common/decode.ts";
import { dialogs } from "../../common/words/en/dialogs.ts";
import { Refusal } from "./status.ts";
import { warn } from "./terminal.ts";

export const STANDARD_INPUT = "-";

export function causeOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** The files at any depth, in order, without hidden ones and installed packages. Undefined unless the path is a folder. */
export function filesUnder(path: string): string[] | undefined {
  if (!isFolder(path)) return undefined;
  const isTooling = (name: string): boolean =>
    name.split(sep).some((it) => it.startsWith(".") || it === "node_modules");
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => !isTooling(name));
  const paths = names.sort().map((name) => join(path, name));
  return paths.filter((it) => !isFolder(it));
}

const nameOf = (file: string): string => (file === STANDARD_INPUT ? "standard input" : file);

export async function readBytes(file: string): Promise<Buffer> {
  const isPiped = file === STANDARD_INPUT;
  if (isPiped && process.stdin.isTTY) {
    warn(`Paste the text, then press ${process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D"} on a new line.`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of isPiped ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error(`it is longer than ${MAX_BYTES >> 20} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Refusal(`Cannot read ${nameOf(file)}: ${causeOf(error as Error)}.`);
  }
  return Buffer.concat(chunks);
}

export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file);
  try {
    return decode(bytes);
  } catch {
    throw new Refusal(dialogs.paste.notUnicode(nameOf(file)));
  }
}
