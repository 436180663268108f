// Which dialog is open. Each is loaded on first use.
import type { JSX } from "preact";
import type { Store } from "../state/store.ts";

export type DialogContent = () => JSX.Element;
export type DialogName = "examples" | "help" | "levels" | "paste" | "testCode" | "share";

export class Dialogs {
  current: DialogContent | undefined;

  constructor(
    private store: Store,
    private loaders: Record<DialogName, () => Promise<DialogContent>>,
  ) {}

  show(name: DialogName): Promise<void> {
    return this.load(this.loaders[name](), (content) => this.open(content));
  }

  open(content: DialogContent): void {
    this.current = content;
    this.store.refresh();
  }

  close = (): void => {
    this.current = undefined;
    this.store.refresh();
  };

  /** Uses a part of the page that is fetched on first use, or says that its download failed. */
  load<T>(part: Promise<T>, use: (loaded: T) => void): Promise<void> {
    return part.then(use, () => this.store.warn((words) => words.page.failures.download));
  }
}
