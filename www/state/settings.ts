// The user's choices for the page as a whole. The theme and the languages outlast the visit.
import { type Words, LANGUAGES, languageFor, loadWords } from "../../common/words/index.ts";
import type { Speed } from "./pace.ts";
import { recall, remember } from "./storage.ts";

const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

/** The languages of the lessons' solutions, by their files' endings. */
export const CODE_LANGUAGES = { py: "Python", java: "Java", cpp: "C++", js: "JavaScript" };
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The stored value of a setting, if that is one of its choices. */
const stored = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
  choices.find((choice) => choice === recall(name));

export class Settings {
  theme: Theme = stored("theme", THEMES) ?? "system";
  speed: Speed = "normal";
  language = stored("language", LANGUAGES) ?? languageFor(navigator.languages);
  codeLanguage = stored("lesson-code", Object.keys(CODE_LANGUAGES) as CodeLanguage[]) ?? "py";
  /** Whether the user has unfolded the code under a lesson. */
  showsCode = false;
  /** Whether a link or the user chose the language, and not the browser. Only then do the page's links name it. */
  namesLanguage = false;
  /** Show only the board, the answer and the timeline. */
  embedded = false;
  words!: Words;

  constructor(private onChange: () => void) {
    prefersDark.addEventListener("change", onChange);
  }

  get dark(): boolean {
    return this.theme === "dark" || (this.theme === "system" && prefersDark.matches);
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    remember("theme", theme);
    this.onChange();
  }

  setCodeLanguage = (language: CodeLanguage): void => {
    this.codeLanguage = language;
    remember("lesson-code", language);
    this.onChange();
  };

  setShowsCode(showsCode: boolean): void {
    this.showsCode = showsCode;
    this.onChange();
  }

  /** Takes a link's choices for this visit alone. */
  borrow({ code, theme }: { code?: CodeLanguage | undefined; theme?: Theme | undefined }): void {
    this.codeLanguage = code ?? this.codeLanguage;
    this.showsCode ||= code !== undefined;
    this.theme = theme ?? this.theme;
    if (code ?? theme) this.onChange();
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.onChange();
  }

  /** Fetches a language's words. It does not call `onChange`, so it is safe before the page has started. */
  async load(language = this.language): Promise<void> {
    this.words = await loadWords(language);
    this.language = language;
  }

  /** A language that is `lasting` is stored for later visits. A link's language is not. */
  async setLanguage(language: string, lasting: boolean): Promise<void> {
    await this.load(language);
    this.namesLanguage = true;
    if (lasting) remember("language", language);
    this.onChange();
  }
}
