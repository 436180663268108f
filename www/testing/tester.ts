// The user's code, and its test. Both go on while the dialog is closed.
import type { Finding, Task, Whole } from "#readers";
import { MAX_SIDE, unknownKey } from "../../common/programs/attempts.ts";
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

/** Changes in a row that remove this many characters are more than the mending of a word. */
const LARGE_REMOVAL = 40;

export class Tester {
  readonly editor: Editor;
  code: string;
  language: Language = "python";
  task: Task;
  /** What the code offers, and the one of those that is to be tested. */
  choices: Source[] = [];
  source: Source | undefined;
  /** What a whole program is told, as it was typed. */
  told = { task: "tour" as Task, template: "", size: "" };
  /** Whether the fields for that are unfolded. */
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
    [this.task, this.language] = [task, language];
    this.restore(code);
  }

  /** Puts code in the editor that the user asked for, so that its coming needs no notice. */
  restore(code: string): void {
    this.editor.replace(code);
    this.replaced = undefined;
  }

  receive(code: string): void {
    this.putAside();
    this.editor.replace(code);
    // In an article, the code lies far down. The editor has no size until its dialog is open.
    requestAnimationFrame(() => this.editor.reveal(this.source?.lines[0] ?? 1));
  }

  /** Whatever is changed, the verdict was about something else. */
  change(fields: Partial<Pick<Tester, "source" | "told">>): void {
    Object.assign(this, fields);
    this.stop();
    // The editor takes no change in the middle of its own.
    queueMicrotask(() => this.editor.mark(undefined));
    this.retract?.();
    this.retract = undefined;
    this.conclude(undefined);
  }

  /** Undefined if it is mistyped. */
  get whole(): Whole | undefined {
    const { task, template, size } = this.told;
    if (this.source?.ground !== "whole" || task === "capture" || !template) return { template: "" };
    if (!size.trim()) return unknownKey(template) ? undefined : { template };
    const { rows = 0, cols = 0 } = parseSize(size) ?? {};
    const fits = [rows, cols].every((side) => side >= 1 && side <= MAX_SIDE);
    return fits && !unknownKey(template) ? { template, size: [rows, cols] } : undefined;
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
    // A function that turned out to be a helper gives way to its program.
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
    const [{ address, store }, opened] = [this.app, this.leaveFor(link)];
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
    // A key that is held down removes the code a letter at a time.
    const removal = removed ? (this.removal ?? { from: before, count: 0 }) : undefined;
    if (removal) removal.count += removed;
    if (removal && removal.count >= Math.min(LARGE_REMOVAL, removal.from.length)) keepVersion(removal.from);
    this.removal = code.length === before.length - removed ? removal : undefined;

    const isReplaced = removed > before.length / 2 && removed >= LARGE_REMOVAL && !isStarter(before) && code !== before;
    this.replaced = isReplaced ? before : undefined;
    writeCode("code", (this.code = code));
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
    this.source = [same, likely, likely.filter(runsHere)].find(({ length }) => length === 1)?.[0];
    ({ language: this.language, task: this.task } = this.source ?? likely[0] ?? this);
    void this.editor.colour(this.language);
  }

  private conclude(outcome: Outcome | undefined): void {
    this.outcome = outcome;
    this.app.store.refresh();
  }
}
