// Which levels have been won, and with how much help. It is kept in this browser, one entry for each level, so that two
// tabs do not overwrite each other's.
import { type Challenge, idOf } from "./levels.ts";
import type { Attempt } from "./puzzle.ts";
import { recall, remember } from "./storage.ts";

const VERSION = 1;

export interface Help {
  hints: number;
  /** Starting again counts as one. */
  takeBacks: number;
}

export interface LevelRecord {
  /** The help taken since the last win. */
  sinceWin: Help;
  lastWin?: Help;
  bestWin?: Help;
}

const NO_HELP: Help = { hints: 0, takeBacks: 0 };

export const amountOf = ({ hints, takeBacks }: Help): number => hints + takeBacks;

const nameOf = (puzzle: string, challenge: Challenge): string => `progress.${puzzle}.${idOf(challenge)}`;

const isHelp = (value: Partial<Help> | undefined): boolean =>
  Number.isInteger(value?.hints) && Number.isInteger(value?.takeBacks);

/** An entry that is damaged, or of a version that is not known here, is `undefined`. */
function parse(text: string | undefined): LevelRecord | undefined {
  try {
    const { version, ...record } = JSON.parse(text ?? "");
    return version === VERSION && isHelp(record.sinceWin) && Object.values<Help>(record).every(isHelp)
      ? record
      : undefined;
  } catch {
    return undefined;
  }
}

export class Progress {
  /** What could not be stored, as in a private window, lasts for this visit. */
  private unstored = new Map<string, LevelRecord>();
  /** The attempt as it was last seen, and whether a move of it was made on this page. */
  private last: { name: string; attempt: Attempt; hasMoved: boolean } | undefined;
  /** The position of the last hint. Another look at the same one tells nothing new, and does not count. */
  private lastHinted: string | undefined;

  of(puzzle: string, challenge: Challenge): LevelRecord {
    const name = nameOf(puzzle, challenge);
    return this.unstored.get(name) ?? parse(recall(name)) ?? { sinceWin: NO_HELP };
  }

  /** The first level that has not been won, or the last if all have. */
  nextLevel(puzzle: string, count: number): number {
    const levels = Array.from({ length: count }, (_, index) => index + 1);
    return levels.find((level) => !this.of(puzzle, { level }).bestWin) ?? count;
  }

  /**
   * Notes what has changed in an attempt since it was last seen. Watching the game, and not the buttons, counts every way
   * of going back, such as Undo. A game that is won already in the link that opens it is nobody's win.
   */
  observe(puzzle: string, attempt: Attempt | undefined): void {
    if (!attempt) return;
    const name = nameOf(puzzle, attempt.challenge);
    const before = this.last?.name === name ? this.last.attempt : undefined;
    const goesOn = before?.moves.every((move, at) => move === attempt.moves[at]) ?? true;
    const hasMoved = Boolean(before && (this.last!.hasMoved || attempt.moves.length > before.moves.length));
    this.last = { name, attempt, hasMoved };
    if (!before) return;

    const isTakeBack = !goesOn && !before.isWon;
    const position = `${name} ${attempt.moves.join(" ")}`;
    const isHint = attempt.isHelped && !before.isHelped && !attempt.isWon && position !== this.lastHinted;
    if (isHint) this.lastHinted = position;
    const isWin = attempt.isWon && !before.isWon && hasMoved;
    if (!isTakeBack && !isHint && !isWin) return;
    const record = this.of(puzzle, attempt.challenge);
    const { hints, takeBacks } = record.sinceWin;
    const help = { hints: hints + Number(isHint), takeBacks: takeBacks + Number(isTakeBack) };
    if (!isWin) return this.write(name, { ...record, sinceWin: help });
    const bestWin = record.bestWin && amountOf(record.bestWin) <= amountOf(help) ? record.bestWin : help;
    this.write(name, { sinceWin: NO_HELP, lastWin: help, bestWin });
    this.last.hasMoved = false;
    this.lastHinted = undefined;
  }

  private write(name: string, record: LevelRecord): void {
    const text = JSON.stringify({ version: VERSION, ...record });
    // An entry that cannot be read here may be a later release's, and is left alone.
    const stored = recall(name);
    if (stored === undefined || parse(stored)) remember(name, text);
    if (recall(name) === text) this.unstored.delete(name);
    else this.unstored.set(name, record);
  }
}
