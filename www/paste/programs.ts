// Whether a pasted text holds a program. The parsers are large, so they are fetched only for a text that may.
import { EXAMPLE, mayHoldCode } from "../../common/programs/excerpts.ts";
import type { App } from "../wiring/app.ts";

/** Without the parsers, as when the network is gone, a text is read for its cases alone. */
export async function holdsProgram(text: string): Promise<boolean> {
  if (!mayHoldCode(text)) return false;
  const parsers = await import("../../common/programs/source.ts").catch(() => undefined);
  return parsers?.holdsProgram(text) ?? false;
}

/**
 * Whether a text goes straight to "Test my code". An article with examples does not: its cases are read, and its
 * programs only offered.
 */
export const isForTester = async (text: string): Promise<boolean> => !EXAMPLE.test(text) && (await holdsProgram(text));

export const openTester = (app: App, code: string): Promise<void> =>
  app.dialogs.load(import("../testing/dialog.tsx"), ({ receive }) => receive(app, code));
