// Holds the current session and the position that follows from it, and tells listeners when they change.
import type { Message } from "../../common/words/index.ts";
import { isEqual } from "./edit.ts";
import type { Moment } from "./moment.ts";
import type { CommonAction, Notice, Outcome, Pointed, Position, Puzzle, State } from "./puzzle.ts";
import { Results } from "./results.ts";
import { whyFailed } from "../jobs/runner.ts";
import { type Session, apply, begin, positionOf, redo, seek, stateOf, undo } from "./session.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Store {
  readonly results = new Results(() => this.refresh());
  session: Session;
  position!: Position;
  private listeners: (() => void)[] = [];

  constructor(readonly puzzles: [Puzzle, ...Puzzle[]]) {
    this.session = begin(puzzles[0]);
  }

  /** Whether the user has asked for reduced motion. */
  get isCalm(): boolean {
    return reducedMotion.matches;
  }

  /** The moment to draw. With reduced motion the knight is never in the air. */
  get time(): number {
    return reducedMotion.matches ? this.position.step : this.position.time;
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  set(session: Session): void {
    this.session = session;
    this.position = this.results.serve((sources) => positionOf(session, sources, reducedMotion.matches));
    for (const listener of this.listeners) listener();
  }

  /** Works out the position again, after a change outside the session such as a result or a setting. */
  refresh = (): void => this.set(this.session);

  /** What an action would do to the position on screen. */
  outcomeOf(action: CommonAction<State["problem"]>): Outcome {
    return this.session.puzzle.act(this.position, action);
  }

  point(pointed?: Pointed): void {
    if (!isEqual(pointed, this.session.pointed)) this.set({ ...this.session, pointed });
  }

  /** Performs an action. It does nothing during a drag, as the position on screen is then only a draft. */
  dispatch = (action: CommonAction<State["problem"]> | { type: string }): void => {
    if (!this.session.draft) this.apply(this.session.puzzle.act(this.position, action));
  };

  apply = (outcome: Outcome, puzzle?: Puzzle): void => this.set(apply(this.session, outcome, puzzle));
  show = (puzzle: Puzzle): void => this.apply({ state: stateOf(this.session, puzzle) }, puzzle);
  /** Moves along the timeline for the user. That also ends any pointing, and a notice that is marked not to stay. */
  seek = (moment: Moment): void => {
    const { notice } = this.session;
    this.set(
      seek({ ...this.session, pointed: undefined, notice: notice?.stays === false ? undefined : notice }, moment),
    );
  };
  /** Moves along the timeline for the clock. Unlike `seek`, it keeps the notice and what is pointed at. */
  advance = (moment: Moment): void => this.set(seek(this.session, moment));
  undo = (): void => this.set(undo(this.session));
  redo = (): void => this.set(redo(this.session));
  /** Shows the state that a drag would lead to. Without a `draft`, it shows the real state again. */
  preview = (draft?: State): void => this.set({ ...this.session, draft });
  notify = (notice?: Notice): void => this.set({ ...this.session, notice });
  warn = (say: Message): void => this.notify({ say, refused: true });
  fail = (error: unknown): void => this.warn(whyFailed(error));
  /** Drops whatever is transient, and any notice. */
  cancel = (): void => this.show(this.session.puzzle);
}
