// One catalogue a language, in a folder named by its code. Only the one in use is loaded.
import type { words as first } from "./en/first.ts";
import type { words as later } from "./en/later.ts";

/** Every catalogue has the English one's shape, so a missing entry does not compile. */
export type FirstWords = typeof first;
/** What only the dialogs and the second module give cause to say. It is loaded with them. */
export type LaterWords = typeof later;
export type Words = FirstWords & LaterWords;

/** Something to say, in whatever language is on screen when it is said. */
export type Saying = (words: Words) => string;

const FIRST = import.meta.glob<FirstWords>("./*/first.ts", { import: "words" });
const LATER = import.meta.glob<LaterWords>("./*/later.ts", { import: "words" });

export const LANGUAGES = Object.keys(FIRST).map((path) => path.split("/")[1]!);

const catalogues = new Map<string, Record<string, unknown>>();
let needsLater = false;

export async function loadWords(language: string): Promise<Words> {
  const catalogue = catalogues.get(language) ?? {};
  catalogues.set(language, catalogue);
  const parts = [FIRST[`./${language}/first.ts`]!(), needsLater && LATER[`./${language}/later.ts`]!()];
  // Both parts may have a section for one puzzle.
  const sections = (await Promise.all(parts)).flatMap(Object.entries);
  for (const [name, section] of sections)
    catalogue[name] = typeof section === "object" ? { ...(catalogue[name] as object), ...section } : section;
  return catalogue as Words;
}

/** Completes the catalogues that are in use. */
export async function loadLaterWords(): Promise<void> {
  needsLater = true;
  await Promise.all([...catalogues.keys()].map(loadWords));
}

/** The first of a browser's languages that has a catalogue. */
export const languageFor = (preferred: readonly string[]): string =>
  preferred.map((tag) => tag.split("-")[0]!).find((code) => LANGUAGES.includes(code)) ?? "en";

/** A language's name in itself. */
export const nameOf = (language: string): string =>
  new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
