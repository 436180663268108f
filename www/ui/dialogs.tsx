// Which dialog is open. Those that the first screen does without are loaded on first use.
import type { JSX } from "preact";
import type { Store } from "../shell/store.ts";
import { loadLaterWords } from "../words/index.ts";

export class Dialogs {
  current: (() => JSX.Element) | undefined;

  constructor(private store: Store) {}

  open(dialog: () => JSX.Element): void {
    this.current = dialog;
    this.store.refresh();
  }

  close = (): void => {
    this.current = undefined;
    this.store.refresh();
  };

  examples = (): Promise<void> => this.load(import("./examples.tsx"), ({ Examples }) => this.open(Examples));
  help = (): Promise<void> => this.load(import("./help.tsx"), ({ Help }) => this.open(Help));
  paste = (): Promise<void> => this.load(import("../paste/dialog.tsx"), ({ Paste }) => this.open(Paste));
  testCode = (): Promise<void> => this.load(import("../paste/dialog.tsx"), ({ TestCode }) => this.open(TestCode));
  share = (): Promise<void> => this.load(import("../export/dialog.tsx"), ({ Export }) => this.open(Export));

  load<T>(part: Promise<T>, use: (loaded: T) => void): Promise<void> {
    return Promise.all([part, loadLaterWords()]).then(
      ([loaded]) => use(loaded),
      () => this.store.warn((words) => words.page.failures.download),
    );
  }
}
