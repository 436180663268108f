// The user's code, and its test. Both go on while the dialog is closed.
import type { Finding, Task, Whole } from "#readers";
import type { Language } from "../../common/programs/languages.ts";
import { linkTo } from "../../common/programs/link.ts";
import { LONGEST_SIDE, obstacleTo, planFor, unknownKey } from "../../common/programs/program.ts";
import { LONGEST_CODE, type Source, findSources, likeliest, readsInput } from "../../common/programs/source.ts";
import { sentences } from "../../common/words/format.ts";
import type { Message } from "../../common/words/index.ts";
import type { App } from "../app/app.ts";
import type { Link } from "../shell/link.ts";
import { whyFailed } from "../shell/runner.ts";
import { recall, remember } from "../shell/storage.ts";
import { Editor } from "./editor.ts";
import { type Progress, runsHere, testHere } from "./run.ts";
import { STARTERS, type Starter } from "./starters.ts";
import { testerWords } from "./words.ts";

export type Outcome = { finding: Finding; source: Source } | { trouble: Message };

const isStarter = (code: string): boolean =>
  Object.values(STARTERS).some((starters) => Object.values(starters).includes(code));

export class Tester {
  readonly editor: Editor;
  code: string;
  language: Language = "python";
  task: Task;
  /** What the code offers, and the one of those that is to be tested. */
  choices: Source[] = [];
  source: Source | undefined;
  /** What a whole program is told, as it was typed. */
  told = { template: "", size: "8" };
  running: { progress: Progress; stop: AbortController } | undefined;
  outcome: Outcome | undefined;
  /** Takes the verdict off the board. */
  private retract: (() => void) | undefined;

  constructor(private readonly app: App) {
    this.task = app.store.session.puzzle.name === "tour" ? "tour" : "capture";
    this.code = recall("code") || STARTERS.python[this.task];
    this.editor = new Editor(this.code, {
      onChange: (code) => this.write(code),
      replaces: (pasted) => isStarter(this.code) && pasted.length <= LONGEST_CODE && findSources(pasted).length > 0,
      onTooLong: () => this.conclude({ trouble: () => testerWords(this.app).tooLong }),
      onRun: () => void this.run(),
    });
    this.read();
  }

  /** Each problem and language keeps its own code. */
  switchTo(task: Task, language: Starter): void {
    const code = recall(`code.${task}.${language}`) || STARTERS[language][task];
    this.putAside();
    [this.task, this.language] = [task, language];
    this.editor.replace(code);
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

  get asksInput(): boolean {
    return this.source?.ground === "whole" && readsInput(this.source);
  }

  /** Undefined if it is mistyped. */
  get whole(): Whole | undefined {
    const { template, size } = this.told;
    if (!this.asksInput || !template) return { template: "" };
    const [rows = 0, cols = rows] =
      /^\s*(\d+)(?:\s*[x×]\s*(\d+))?\s*$/i.exec(size)?.slice(1).filter(Boolean).map(Number) ?? [];
    const fits = [rows, cols].every((side) => side >= 1 && side <= LONGEST_SIDE);
    return fits && !unknownKey(template) ? { template, size: [rows, cols] } : undefined;
  }

  async run(): Promise<void> {
    const { source, whole } = this;
    if (!source || !whole || !runsHere(source) || this.running) return;
    this.change({});
    const [stop, plan] = [new AbortController(), planFor(source, whole)];
    const report = (progress: Progress): void => {
      if (!stop.signal.aborted) this.running = { progress, stop };
      this.app.store.refresh();
    };
    report({ kind: "starting" });
    try {
      const finding = await testHere(source, plan, stop.signal, report);
      stop.signal.throwIfAborted();
      const obstacle = obstacleTo(finding, plan, source);
      const runner = source.language === "python" ? "Python" : "JavaScript";
      const reply = finding.failure?.reply;
      this.editor.mark(reply && "line" in reply && obstacle?.kind !== "needs-input" ? reply.line : undefined);
      this.stop();
      if (!obstacle) return this.conclude({ finding, source });
      const trouble = (): string => {
        const words = testerWords(this.app);
        return sentences(words.obstacle(obstacle, runner), obstacle.kind === "needs-input" && words.fillTemplate);
      };
      this.conclude({ trouble });
    } catch (error) {
      if (stop.signal.aborted) return;
      this.stop();
      this.conclude({ trouble: whyFailed(error) });
    }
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
    remember(`code.${this.task}.${this.language}`, this.code);
  }

  private write(code: string): void {
    remember("code", (this.code = code));
    if (!code) this.putAside();
    this.read();
    this.change({});
  }

  private read(): void {
    const guessed = findSources(this.code);
    const all = guessed.length ? guessed : findSources(this.code, this.language);
    const likely = likeliest(all);
    const wholes = all.filter(
      (it) => it.ground === "whole" && likely.some(({ lenient, code }) => lenient && code === it.code),
    );
    this.choices = [...likely, ...wholes];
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
