// One catalogue a language, in a folder named by its code. Only the one in use is loaded.
import type { words } from "./en/index.ts";

/** Every catalogue has the English one's shape, so a missing entry does not compile. */
export type Words = typeof words;

/** Something to say, in whatever language is on screen when it is said. */
export type Message = (words: Words) => string;

/** To add a language, add it here. The compiler then asks for its words in www/share/ and www/testing/ too. */
const CATALOGUES = {
  en: () => import("./en/index.ts"),
  zh: () => import("./zh/index.ts"),
} satisfies Record<string, () => Promise<{ words: Words }>>;

export type LanguageCode = keyof typeof CATALOGUES;

export const LANGUAGES = Object.keys(CATALOGUES);

const hasCatalogue = (code: string): code is LanguageCode => LANGUAGES.includes(code);

/** The first of some language tags that has a catalogue, or else English: `["fr", "zh-Hans"]` gives "zh". */
export const languageFor = (tags: readonly string[]): LanguageCode =>
  tags.map((tag) => tag.split("-")[0]!).find(hasCatalogue) ?? "en";

export const loadWords = async (language: string): Promise<Words> =>
  (await CATALOGUES[languageFor([language])]()).words;

/** A language's name in that language: "zh" gives "中文". */
export const nameOf = (language: string): string =>
  new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
