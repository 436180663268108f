// What the user has chosen for the page as a whole. The theme and the languages outlast the visit.
import { type Words, LANGUAGES, languageFor, loadWords } from "../../common/words/index.ts";
import type { Speed } from "./pace.ts";
import { recall, remember } from "./storage.ts";

const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

/** Those of the lessons' solutions, by their files' endings. */
export const CODE_LANGUAGES = { py: "Python", java: "Java", cpp: "C++", js: "JavaScript" };
export type CodeLanguage = keyof typeof CODE_LANGUAGES;

const system = matchMedia("(prefers-color-scheme: dark)");

const chosen = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
  choices.find((choice) => choice === recall(name));

export class Settings {
  theme: Theme = chosen("theme", THEMES) ?? "system";
  speed: Speed = "normal";
  language = chosen("language", LANGUAGES) ?? languageFor(navigator.languages);
  codeLanguage = chosen("lesson-code", Object.keys(CODE_LANGUAGES) as CodeLanguage[]) ?? "py";
  /** Whether a link or the switch chose the language, so that links are to name it. */
  namesLanguage = false;
  /** Show only the board, the answer and the timeline. */
  embedded = false;
  words!: Words;

  constructor(private onChange: () => void) {
    system.addEventListener("change", onChange);
  }

  get dark(): boolean {
    return this.theme === "dark" || (this.theme === "system" && system.matches);
  }

  setTheme(theme: Theme): void {
    remember("theme", (this.theme = theme));
    this.onChange();
  }

  setCodeLanguage = (language: CodeLanguage): void => {
    remember("lesson-code", (this.codeLanguage = language));
    this.onChange();
  };

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.onChange();
  }

  /** Fetches a catalogue, without telling anyone. */
  async load(language = this.language): Promise<void> {
    this.words = await loadWords(language);
    this.language = language;
  }

  async setLanguage(language: string, lasting: boolean): Promise<void> {
    await this.load(language);
    this.namesLanguage = true;
    if (lasting) remember("language", language);
    this.onChange();
  }
}
