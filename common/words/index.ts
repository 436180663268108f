// One catalogue a language, in a folder named by its code. Only the one in use is loaded.
import type { words } from "./en/index.ts";

/** Every catalogue has the English one's shape, so a missing entry does not compile. */
export type Words = typeof words;

/** Something to say, in whatever language is on screen when it is said. */
export type Message = (words: Words) => string;

const CATALOGUES = import.meta.glob<Words>("./*/index.ts", { import: "words" });

export const LANGUAGES = Object.keys(CATALOGUES).map((path) => path.split("/")[1]!);

export const loadWords = (language: string): Promise<Words> => CATALOGUES[`./${language}/index.ts`]!();

/** The first of a browser's languages that has a catalogue. */
export const languageFor = (preferred: readonly string[]): string =>
  preferred.map((tag) => tag.split("-")[0]!).find((code) => LANGUAGES.includes(code)) ?? "en";

/** A language's name in itself. */
export const nameOf = (language: string): string =>
  new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
