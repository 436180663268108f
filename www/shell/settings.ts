// What the user has chosen for the page as a whole. The theme and the language outlast the visit.
import { type Words, LANGUAGES, languageFor, loadWords } from "../words/index.ts";
import type { Speed } from "./pace.ts";

export const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const system = matchMedia("(prefers-color-scheme: dark)");

/** Storage throws in some frames and private windows; a choice then lasts for the visit. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recallText = (name: string): string | undefined =>
  stored((storage) => storage.getItem(`knightwork.${name}`)) ?? undefined;

const recall = <T extends string>(name: string, choices: readonly T[]): T | undefined =>
  choices.find((choice) => choice === recallText(name));

export const remember = (name: string, value: string): void =>
  stored((storage) => storage.setItem(`knightwork.${name}`, value));

export class Settings {
  theme: Theme = recall("theme", THEMES) ?? "system";
  speed: Speed = "normal";
  language = recall("language", LANGUAGES) ?? languageFor(navigator.languages);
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
