// The user's code, and its test. Both go on while the dialog is closed.
import type { Finding, Task, Whole } from "#readers";
import { MAX_WHOLE_PROGRAM_SIDE, unknownPlaceholder } from "../../common/programs/attempts.ts";
import { MAX_CODE_LENGTH } from "../../common/programs/excerpts.ts";
import { lineOf } from "../../common/programs/input.ts";
import type { Language } from "../../common/programs/languages.ts";
import { linkTo } from "../../common/programs/link.ts";
import { type Source, findSources, likeliest } from "../../common/programs/source.ts";
import { parseSize } from "../../common/squares.ts";
import type { Message } from "../../common/words/index.ts";
import type { App } from "../wiring/app.ts";
import type { Link } from "../state/link.ts";
import { whyFailed } from "../jobs/runner.ts";
import { Editor } from "./editor.ts";
import { type Progress, type Tested, runsHere, testHere } from "./run.ts";
import { SandboxDidNotStart } from "./sandbox.ts";
import { keepVersion, readCode, writeCode } from "./saved-code.ts";
import { STARTERS, type Starter, isStarter } from "./starters.ts";
import { testerWords } from "./words.ts";

export type Outcome = Tested | { failure: Message };

/** Edits in a row that remove this many characters are more than a small mend, so the code before them is kept. */
const LARGE_REMOVAL_LENGTH = 40;

export class Tester {
  readonly editor: Editor;
  code: string;
  language: Language = "python";
  task: Task;
  /** The functions and programs in the code that could be tested, and the one that is chosen. */
  choices: Source[] = [];
  source: Source | undefined;
  /** For a whole program: its problem, the template of its input and its board's size, as they were typed. */
  told = { task: "tour" as Task, template: "", size: "" };
  /** Whether the fields for `told` are unfolded. */
  readsInput = false;
  /** The code that the last change replaced. */
  replaced: string | undefined;
  running: { progress: Progress; stop: AbortController } | undefined;
  outcome: Outcome | undefined;
  /** The code before the latest run of deletions, and how many characters those have removed. */
  private removal: { from: string; count: number } | undefined;
  /** Takes the verdict off the board. */
  private retract: (() => void) | undefined;

  constructor(private readonly app: App) {
    this.task = app.store.session.puzzle.name === "tour" ? "tour" : "capture";
    this.code = readCode("code") || STARTERS.python[this.task];
    this.editor = new Editor(this.code, {
      onChange: (code, removed) => this.write(code, removed),
      replaces: (pasted) => isStarter(this.code) && pasted.length <= MAX_CODE_LENGTH && findSources(pasted).length > 0,
      onTooLong: () => this.conclude({ failure: () => testerWords(this.app).tooLong }),
      onRun: () => void this.run(),
    });
    this.read();
  }

  /** Each problem and language keeps its own code. */
  switchTo(task: Task, language: Starter): void {
    const code = readCode(`code.${task}.${language}`) || STARTERS[language][task];
    this.putAside();
    this.task = task;
    this.language = language;
    this.restore(code);
  }

  /** Puts code in the editor at the user's own request, and so without the notice that the old code was replaced. */
  restore(code: string): void {
    this.editor.replace(code);
    this.replaced = undefined;
  }

  receive(code: string): void {
    this.putAside();
    this.editor.replace(code);
    // Scroll to the code, which in an article lies far down. That waits a frame, as the editor has no size until its
    // dialog is open.
    requestAnimationFrame(() => this.editor.reveal(this.source?.lines[0] ?? 1));
  }

  /** Changes what is to be tested. That stops any test and clears the verdict, which was about something else. */
  change(fields: Partial<Pick<Tester, "source" | "told">>): void {
    Object.assign(this, fields);
    this.stop();
    // The mark is cleared later, as this may be called during an update of CodeMirror's, which allows no other.
    queueMicrotask(() => this.editor.mark(undefined));
    this.retract?.();
    this.retract = undefined;
    this.conclude(undefined);
  }

  /** The input and the board for a whole program, from `told`. Undefined if the template or the size is mistyped. */
  get whole(): Whole | undefined {
    const { task, template, size } = this.told;
    if (this.source?.ground !== "whole" || task === "capture" || !template) return { template: "" };
    if (!size.trim()) return unknownPlaceholder(template) ? undefined : { template };
    const { rows = 0, cols = 0 } = parseSize(size) ?? {};
    const fits = [rows, cols].every((side) => side >= 1 && side <= MAX_WHOLE_PROGRAM_SIDE);
    return fits && !unknownPlaceholder(template) ? { template, size: [rows, cols] } : undefined;
  }

  async run(): Promise<void> {
    const { source, whole } = this;
    if (!source || !whole || !runsHere(source) || this.running) return;
    this.replaced = undefined;
    this.change({});
    const stop = new AbortController();
    const report = (progress: Progress): void => {
      if (!stop.signal.aborted) this.running = { progress, stop };
      this.app.store.refresh();
    };
    report({ kind: "starting" });
    try {
      const chosen = source.ground === "whole" ? { ...source, task: this.told.task } : source;
      const tested = await testHere(chosen, whole, stop.signal, report);
      stop.signal.throwIfAborted();
      this.stop();
      this.accept(tested);
    } catch (error) {
      if (stop.signal.aborted) return;
      this.stop();
      const noSandbox = (): string => testerWords(this.app).noSandbox;
      this.conclude({ failure: error instanceof SandboxDidNotStart ? noSandbox : whyFailed(error) });
    }
  }

  private accept(tested: Tested): void {
    const { verdict, failure } = tested.finding;
    // If the function turned out to be a helper, its whole program was tested, and becomes the choice.
    if (tested.source.ground === "whole") this.source = this.source?.otherwise ?? this.source;
    if (verdict.kind !== "none") this.editor.mark(lineOf(failure?.seen.reply));
    else if (verdict.doubt === "needs-input") this.readsInput = true;
    this.conclude(tested);
  }

  stop(): void {
    this.running?.stop.abort();
    this.running = undefined;
    this.app.store.refresh();
  }

  leaveFor(link: string): Link | undefined {
    const { address, dialogs, store } = this.app;
    dialogs.close();
    const opened = address.open(link);
    if (opened) store.notify({ say: () => testerWords(this.app).backToCode });
    return opened;
  }

  /** Puts a failure on the board, until the code changes. */
  show(link: string, { failure }: Finding): void {
    const { address, store } = this.app;
    const opened = this.leaveFor(link);
    if (!opened) return;
    this.retract = () => {
      const isShown = store.position.state.problem === opened.state.problem;
      if (isShown && !failure?.textbook) address.open(linkTo(failure!.input) ?? "#tour");
    };
  }

  private putAside(): void {
    writeCode(`code.${this.task}.${this.language}`, this.code);
  }

  private write(code: string, removed: number): void {
    const before = this.code;
    // Deletions in a row are added up, as a key that is held down removes the code a letter at a time.
    const removal = removed ? (this.removal ?? { from: before, count: 0 }) : undefined;
    if (removal) removal.count += removed;
    if (removal && removal.count >= Math.min(LARGE_REMOVAL_LENGTH, removal.from.length)) keepVersion(removal.from);
    this.removal = code.length === before.length - removed ? removal : undefined;

    const isReplaced =
      removed > before.length / 2 && removed >= LARGE_REMOVAL_LENGTH && !isStarter(before) && code !== before;
    this.replaced = isReplaced ? before : undefined;
    this.code = code;
    writeCode("code", code);
    if (!code) this.putAside();
    this.read();
    this.change({});
  }

  private read(): void {
    const guessed = findSources(this.code);
    const all = guessed.length ? guessed : findSources(this.code, this.language);
    const likely = likeliest(all);
    // Where a program both runs whole and has functions that could be solutions, the user may pick either.
    const alternatives = all.filter(
      (it) => it.ground === "rival" && likely.some(({ ground, code }) => ground === "whole" && code === it.code),
    );
    this.choices = [...likely, ...likely.flatMap(({ otherwise }) => otherwise ?? []), ...alternatives];
    const isSame = ({ name, owners }: Source): boolean =>
      name === this.source?.name && `${owners}` === `${this.source.owners}`;
    const same = this.choices.filter(isSame);
    // Keep the user's choice if it is still there. Otherwise choose only where there is a single candidate.
    this.source = [same, likely, likely.filter(runsHere)].find(({ length }) => length === 1)?.[0];
    const { language, task } = this.source ?? likely[0] ?? this;
    this.language = language;
    this.task = task;
    void this.editor.colour(this.language);
  }

  private conclude(outcome: Outcome | undefined): void {
    this.outcome = outcome;
    this.app.store.refresh();
  }
}
