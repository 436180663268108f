// How the command ends.
export const STATUS = { right: 0, wrong: 1, unsettled: 2 } as const;
export type Status = (typeof STATUS)[keyof typeof STATUS];

/** The status of a run with several results. One that is wrong outweighs one that was not settled. */
export const worstOf = (statuses: Status[]): Status =>
  [STATUS.wrong, STATUS.unsettled].find((status) => statuses.includes(status)) ?? STATUS.right;

export const TOUR_STATUS = { found: STATUS.right, impossible: STATUS.wrong, undecided: STATUS.unsettled } as const;

/** The command cannot do what was asked, and the message says why. */
export class Refusal extends Error {}

export class BadUsage extends Refusal {}

/** The solvers' errors and the system's have a code, and a message that is fit to show. Any other is a bug. */
export const isRefusal = (error: unknown): error is Error =>
  error instanceof Refusal || (error instanceof Error && "code" in error);
