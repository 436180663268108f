// The code editor. It outlasts its dialog, and so does what can be undone in it.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Language } from "../../common/programs/languages.ts";
import { MAX_CODE_LENGTH } from "../../common/programs/excerpts.ts";

const cpp = async (): Promise<Extension> => (await import("@codemirror/lang-cpp")).cpp();
const GRAMMARS: Partial<Record<Language, () => Promise<Extension>>> = {
  python: async () => (await import("@codemirror/lang-python")).python(),
  javascript: async () => (await import("@codemirror/lang-javascript")).javascript(),
  typescript: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
  cpp,
  c: cpp,
  java: async () => (await import("@codemirror/lang-java")).java(),
  rust: async () => (await import("@codemirror/lang-rust")).rust(),
};

/** Where the cursor starts: in a starter's empty body, or else at the end. */
const initialCursor = (code: string): { anchor: number } => ({
  anchor: /^[^]{0,200}?\n +(?=\n)/.exec(code)?.[0].length ?? code.length,
});

interface Listeners {
  /** `removed` is how many characters of the code the change took away. */
  onChange(code: string, removed: number): void;
  /** Whether a pasted text is to take the place of all the code. */
  replaces(pasted: string): boolean;
  onTooLong(): void;
  onRun(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly parts = { grammar: new Compartment(), mark: new Compartment(), label: new Compartment() };
  private language: Language | undefined;

  constructor(code: string, { onChange, replaces, onTooLong, onRun }: Listeners) {
    // Tab indents, so Escape is the keyboard's way out.
    const leave = (): void => this.view.dom.closest("dialog")?.querySelector<HTMLElement>("footer button")?.focus();
    const keys = Object.entries({ "Mod-Enter": onRun, Escape: leave }).map(([key, act]) => ({
      key,
      run() {
        act();
        return true;
      },
    }));
    const paste = ({ clipboardData }: ClipboardEvent): boolean => {
      const text = clipboardData?.getData("text/plain") ?? "";
      if (!replaces(text)) return false;
      this.replace(text);
      return true;
    };
    const extensions = [
      EditorView.domEventHandlers({ paste }),
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    ")],
      syntaxHighlighting(classHighlighter),
      keymap.of([...keys, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      Object.values(this.parts).map((part) => part.of([])),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= MAX_CODE_LENGTH) return change;
        onTooLong();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, state, changes }) => {
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        if (docChanged) onChange(state.doc.toString(), removed);
      }),
    ];
    this.view = new EditorView({ doc: code, selection: initialCursor(code), extensions });
  }

  attach(parent: HTMLElement, label: string): void {
    parent.append(this.view.dom);
    this.set("label", EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }));
  }

  focus(): void {
    this.view.focus();
  }

  /** Replaces all the code as one change, which can be undone. */
  replace(text: string): void {
    const code = text.replace(/\r\n?/g, "\n");
    const changes = { from: 0, to: this.view.state.doc.length, insert: code };
    this.view.dispatch({ changes, selection: initialCursor(code), effects: EditorView.scrollIntoView(0) });
  }

  /** Loads a language's syntax colouring. If that fails, as when the network is gone, the code just stays plain. */
  async colour(language: Language): Promise<void> {
    if (language === this.language) return;
    this.language = language;
    const grammar = await GRAMMARS[language]?.().catch(() => undefined);
    if (language === this.language) this.set("grammar", grammar ?? []);
  }

  mark(line: number | undefined): void {
    const { doc } = this.view.state;
    if (!line) return this.set("mark", []);
    const { from } = doc.line(Math.min(line, doc.lines));
    this.set("mark", EditorView.decorations.of(Decoration.set(Decoration.line({ class: "blamed" }).range(from))));
    this.reveal(line, "center");
  }

  reveal(line: number, y: "start" | "center" = "start"): void {
    const { doc } = this.view.state;
    this.view.dispatch({ effects: EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from, { y }) });
  }

  private set(part: keyof Editor["parts"], extension: Extension): void {
    this.view.dispatch({ effects: this.parts[part].reconfigure(extension) });
  }
}
