// All that the command writes passes through here.
const { stdout, stderr } = process;

// A pipe's reader, such as `head`, may close it early. The work goes on without output, so that the exit status is
// still true.
for (const stream of [stdout, stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    if (stream === stdout) warn(`Cannot write the output: ${error.message}`);
    process.exit(2);
  });
}

/** Names and messages come from users' files, and a terminal obeys the control characters in them. */
const CONTROLS = /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu;

const printable = (text: string): string => text.replaceAll("\r\n", "\n").replace(CONTROLS, "\ufffd");

export const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, " ");

/** Writes to standard output, and waits until that is taken, so that a large board does not pile up in memory. */
export const write = (text: string): Promise<void> => new Promise((resolve) => stdout.write(text, () => resolve()));

export const print = (text: string): Promise<void> => write(`${printable(text)}\n`);

export function printJson(value: object): Promise<void> {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return print(JSON.stringify(value).replace(CONTROLS, escape));
}

export function warn(text: string): void {
  stderr.write(`${printable(text)}\n`);
}
