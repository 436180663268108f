// Turns JavaScript or TypeScript into plain JavaScript on the same lines.
import { type Transform, transform } from "sucrase";
import type { Language } from "./languages.ts";

export class Unbuilt extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

function attempt(code: string, transforms: Transform[]): string | Unbuilt {
  try {
    return transform(code.replace(/^\s*#!.*/, ""), { disableESTransforms: true, transforms }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    return new Unbuilt(message.replace(/ \(\d+:\d+\)$/, ""), loc?.line);
  }
}

export function transpiled(code: string, language: Language, more: Transform[] = []): string {
  const transforms: Transform[] = language === "typescript" ? ["typescript", ...more] : more;
  const result = attempt(code, transforms);
  if (typeof result === "string") return result;
  // Sucrase blames an error inside an arrow function on its `=>`, unless its parameter has no brackets. So parse again
  // with each `(a, b) =>` as `_ =>`, and report whichever error is on the later line.
  const bare = code.replace(
    /\([^()]{0,400}\)(?:\s*:[^=;(){}]{1,80})?\s*=>/g,
    (head) => `${head.replace(/./g, "")} _ =>`,
  );
  const closer = attempt(bare, transforms);
  throw typeof closer !== "string" && closer.line! > result.line! ? closer : result;
}
